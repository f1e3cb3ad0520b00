import assert from "node:assert/strict";
import { test } from "node:test";
import type { ProgramCheck } from "../../web/core/grading/program/check.ts";
import { judgeProgram, symptomOf } from "../../web/core/grading/program/judge.ts";
import { TaskFiles } from "../../web/core/grading/program/task-files.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { openSiteTools, renderLessons } from "../../web/node/site/site.ts";
import { readKeyScript } from "../../web/node/site/tasks/program/key-script.ts";
import {
  bothWalls,
  courseFiles,
  header,
  jump,
  jumpTask,
  leftWall,
  main,
  racket,
  task,
  wallChecks,
  wallTask,
} from "../support/racket-course.ts";
import { scratchFolder } from "../support/scratch.ts";

const bench = await openSiteTools(readCourse(scratchFolder(courseFiles(wallTask()))), "en");

async function build(tasks: string, others = {}, edition = "full", language = "en") {
  const course = readCourse(scratchFolder(courseFiles(tasks, others)));
  const tools = { ...bench, edition, lessons: writtenLessons(course) };
  const page = (await renderLessons(course, language, tools)).map(({ body }) => body.text).join();
  const checks = [...page.matchAll(/data-check="([^"]*)"/g)].map(
    ([, text]) =>
      JSON.parse(
        text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)).replaceAll("&amp;", "&"),
      ) as ProgramCheck,
  );
  return { page, checks };
}

const judge = (check, files) => judgeProgram(check, new Map(Object.entries(files)), bench);
const stepsOf = (...steps) =>
  `\n    - title: Looks\n      steps:${steps.map((step) => `\n        - ${step}`).join("")}`;

const [wall] = (await build(wallTask())).checks;

test("keys are read as people write them", () => {
  const [a, right, up] = [1, 16, 64];
  const wanted = [
    [right, 200],
    [a, 1],
    [0, 1],
    [0, 5],
    [right | up, 1],
  ];
  for (const script of [
    "hold Right for 200 frames, then A, then wait 5 frames and then hold Up and Right for 1 frame.",
    "right 200; press a; wait for 5; up+right 1",
    "Ｒｉｇｈｔ　２００、Ａ、wait ５、Up ＋ Right １",
  ])
    assert.deepEqual(readKeyScript(script), wanted, script);
  assert.match(readKeyScript("hold Rihgt for 3 frames"), /no key “rihgt”.*Select, Start/);
  assert.match(readKeyScript("hold Right"), /needs a number of frames/);
  assert.match(readKeyScript("wait -1"), /cannot be read/);
});

test("each check says what it saw and what it wanted", () => {
  const { passed, results } = judge(wall, { "racket.c": racket() });
  assert.equal(passed, false);
  // 104 - 3 × 60, and a racket that is past x = 239.
  assert.equal(results[0].failure.message, "At frame 60: racket.x is -76, and should be 0.");
  assert.match(
    results[1].failure.message,
    /no pixels of white \(RGB15\(31, 31, 31\)\)\. The check wants some, and the width .* should be 32/,
  );

  const half = judge(wall, {
    "racket.c": racket(`${leftWall} if (racket.x > 230) racket.x = 230;`),
  });
  assert.deepEqual(
    half.results.map((each) => each.passed),
    [true, false],
  );
  assert.deepEqual(half.results[1].failure.place, [230, 148, 10, 4]);
  assert.equal(judge(wall, { "racket.c": racket(bothWalls) }).passed, true);
});

test("every kind of look holds for the answer, and names what is wrong with another program", async () => {
  const looks = [
    ["{ variable: racket.x, min: 208 }", /racket\.x is 200, and should be at least 208/],
    ["{ variable: racket.x, change: true, is: 104 }", /changed by 96 since frame 0.* 104/],
    ["{ pixel: [239, 150], color: white }", /\(239, 150\) is black \(RGB15\(0, 0, 0\)\)/],
    ["{ pixel: '(207, 150)', color: not 0x7FFF }", /should be any colour but white \(RGB15\(31, /],
    ["{ count: not black, region: [224, 0, 16, 160], is: 64 }", /\(239, 159\) is 32, and/],
    ["{ leftmost: 'RGB15(31, 31, 31)', min: 205, max: 210 }", /is 200, .* from 205 to 210/],
    ["{ screen: answer }", /between \(192, 144\) and \(239, 159\)/],
    ["{ output: A at 208 }", /line 1 of the output is “A at 200”, and should be “A at 208”/],
    ["{ prints: at 208 }", /has not printed “at 208”/],
    ["{ screen: answer, region: [0, 0, 190, 160] }"],
    ["{ variable: 'blocks[*].alive', max: 1 }"],
    ["{ variable: 'blocks[0].height', is: 0.1 }"],
    ["{ variable: 'blocks[2].alive', is: false }"],
    ["{ address: 0x04000000, mask: 7, is: 3 }"],
    ["{ readout: cycles, min: 256, max: 280896 }"],
  ];
  const checks = looks.map(([look]) => stepsOf("hold Right for 60 frames, then A", look)).join("");
  const [check] = (await build(wallTask(checks))).checks;
  const { results } = judge(check, { "racket.c": racket("if (racket.x > 200) racket.x = 200;") });
  looks.forEach(([look, message], index) => {
    if (message) assert.match(results[index].failure?.message ?? "", message, look);
    else assert.equal(results[index].passed, true, look);
  });
});

test("a check looks several times in one run, and stops at the first that fails", async () => {
  const looks = ["Left 10", "{ variable: racket.x, is: 74 }", "Left 50, Right 2"];
  const [check] = (await build(wallTask(stepsOf(...looks, "{ variable: racket.x, is: 6 }"))))
    .checks;
  const frameOf = (ending) =>
    judge(check, { "racket.c": racket(ending) }).results[0].failure?.frame;
  assert.deepEqual([frameOf("racket.x++;"), frameOf(""), frameOf(leftWall)], [10, 62, undefined]);
});

test("a program that cannot be judged is told the cause", async () => {
  const lone = task(
    "lone",
    `  starter: "int x; int main(void) { return 0; }"
  answer: "int x; int main(void) { x = 1; return 0; }"
  checks:${stepsOf("wait 3000", "{ variable: x, is: 1 }")}`,
  );
  const [check] = (await build(lone)).checks;
  const display = "*(volatile short*)0x04000000 = 0x403;";
  for (const [source, cause] of [
    ["int x;\nint main(void) { x = ; }", /does not compile\. Line 2 of main\.c/],
    ["int x, a[2];\nint main(void) {\n x = 1;\n a[x + 1] = 0; }", /stops at line 4 of main\.c/],
    ["int y = 1, *x = &y; int main(void) { return 0; }", /x is not a number/],
    ["int y = 1; int main(void) { return 0; }", /there is no variable x/],
    ["int x[2]; int main(void) { return 0; }", /x has no number x\. Its first is x\[0\]/],
    ["unsigned x; int main(void) {\n for (;;) x += 2; }", /never waits.* line 2 of main\.c/],
    [`unsigned x; int main(void) { ${display}\n for (;;) x += 2; }`, /never waits.* line 2 /],
    ["int x; int main(void) {\n while (1) {}\n x = 1; }", /endless loop, at line 2 of main\.c/],
    ["int x; int main(void) {\n while (1) {}\n}\nint y;", /should be 1\.$/],
  ])
    assert.match(judge(check, { "main.c": source }).message, cause, source);
  assert.match(judge(check, {}).problem, /does not compile/);
});

test("a program that hangs fails, though it leaves the right value behind", async () => {
  const steps = stepsOf("hold Right for 36 frames", "{ variable: racket.x, min: 208, max: 210 }");
  const [check] = (await build(wallTask(steps))).checks;
  const handler = "void handler(void) { REG_IF = 1; }";
  const interruptsOn =
    "void handler(void); *(void (**)(void))0x03007FFC = handler; REG_DISPSTAT = 8; REG_IME = REG_IE = 1;";
  for (const hang of [
    "while (racket.x > 208) {}",
    "for (unsigned turns = 0; racket.x > 208; turns++) {}",
    "volatile int x = racket.x; while (x > 208) {}",
    "if (racket.x > 208) for (;;) {}",
    `${interruptsOn} while (racket.x > 208) {}`,
  ]) {
    const { passed, message, results } = judge(check, { "racket.c": racket(hang) + handler });
    assert.equal(passed, false, hang);
    assert.match(message, /has hung.* line 5 of racket\.c/, hang);
    assert.equal(results[0].failure.isFault, true);
  }
});

test("a program that is slow, paced by a delay loop or at rest has not hung", async () => {
  const game = (loop) => `#include <gba.h>
int x;
static void delay(int turns) { for (volatile int i = 0; i < turns; i++) {} }
static void step(void) { if (~REG_KEYINPUT & KEY_RIGHT) x = 1; }
int main(void) { REG_DISPCNT = MODE_3 | BG2_ENABLE; ${loop} }`;
  const checkOf = async (answer) => {
    const keys = `  starter: ${JSON.stringify(game("return 0;"))}
  answer: ${JSON.stringify(game(answer))}
  checks:${stepsOf("hold Right for 200 frames", "{ variable: x, is: 1 }")}`;
    return (await build(task("lone", keys))).checks[0];
  };
  const [playing, resting, still] = [
    await checkOf("for (;;) { vsync(); step(); }"),
    await checkOf("while (!x) { vsync(); step(); } for (;;) {}"),
    await checkOf("while (!x) { vsync(); step(); } for (;;) vsync();"),
  ];
  for (const [check, loop] of [
    [playing, "for (;;) { step(); delay(5000); }"],
    [playing, "vsync(); for (;;) { step(); delay(100000); }"],
    [playing, "for (;;) { vsync(); step(); delay(1500000); }"],
    [resting, "while (!x) { vsync(); step(); } while (1);"],
    [resting, "while (!x) { vsync(); step(); } while (x) {}"],
    [still, "while (!x) { vsync(); step(); } while (1);"],
  ])
    assert.equal(judge(check, { "main.c": game(loop) }).message, "", loop);
});

test("an array of plain char has numbers to index", async () => {
  const program = (body) =>
    `char alive[10]; struct { char rows[2][3]; } wall; int main(void) { ${body} return 0; }`;
  const looks = [
    "{ variable: 'alive[3]', is: 1 }",
    "{ variable: 'alive[*]', max: 1 }",
    "{ variable: 'wall.rows[1][2]', is: 65 }",
  ];
  const keys = `  starter: "${program("")}"
  answer: "${program("alive[3] = 1; wall.rows[1][2] = 'A';")}"
  checks:${stepsOf("wait 1", ...looks)}`;
  const [check] = (await build(task("blocks", keys))).checks;
  const { message } = judge(check, { "main.c": program("alive[3] = 1; alive[9] = 2;") });
  assert.match(message, /alive\[9] is 2, and should be at most 1/);
});

test("a display that is off has no pixels to count", async () => {
  const tasks = wallTask(stepsOf("wait 2", "{ count: not black, min: 1 }"));
  const dark = { "one/game/main.c": main.replace("REG_DISPCNT = MODE_3 | BG2_ENABLE;", "") };
  await assert.rejects(build(tasks, dark), /has not turned the display on/);
});

test("nothing that a student's files do takes the place of a read-only one", () => {
  const cheat = main.replace("move_racket(held);", `move_racket(held); ${bothWalls}`);
  const unsolved = { "racket.c": racket() };
  const honest = judge(wall, unsolved);
  for (const files of [
    { "main.c": cheat },
    { "src/MAIN.C": cheat },
    { "gba.h": "#error mine" },
    { "lib/racket.h": "#error mine" },
    { "Makefile.txt": "CFLAGS = -Dracket=other" },
  ])
    assert.deepEqual(judge(wall, { ...unsolved, ...files }), honest, Object.keys(files)[0]);
  assert.equal(judge(wall, { ...unsolved, "a.c": cheat }).passed, false);
  const including = `#define main theirs\n#include "main.c"\n#undef main\nint main(void) { return 0; }`;
  assert.match(judge(wall, { ...unsolved, "a.c": including }).problem, /a\.c includes main\.c/);
  const hidden = including.replace('#include "main.c"', '#define IT "main.c"\n#include IT');
  assert.match(judge(wall, { ...unsolved, "a.c": hidden }).problem, /a\.c has a main function/);
  assert.equal(judge(wall, { "racket.c": racket(bothWalls), "main.c": "" }).passed, true);
});

test("a project is judged under the task's own parameters", async () => {
  const stray = {
    "racket.c": racket(`${bothWalls} static int a[2]; int n = 2; (void)*(volatile int*)&a[n];`),
  };
  const [lenient] = (await build(wallTask(wallChecks, "  setup: faults=warn"))).checks;
  assert.equal(judge(lenient, stray).passed, true);
  assert.match(judge(wall, stray).message, /stops at line 5 of racket\.c/);
});

test("a slip is known by how it fails", async () => {
  const slips = "  slips: [{ code: slip.c, why: That is its left edge. }]";
  const slip = racket(`${leftWall} if (racket.x > 239) racket.x = 239;`);
  const [check] = (await build(wallTask(wallChecks, slips), { "one/slip.c": slip })).checks;
  const slipOf = (ending) =>
    check.slips.indexOf(symptomOf(judge(check, { "racket.c": racket(ending) })));
  assert.equal(slipOf(`racket.x = racket.x >= 240 ? 239 : racket.x; ${leftWall}`), 0);
  assert.equal(slipOf(leftWall), -1);
});

test("a mistake in a task stops the build at its own file and line", async () => {
  const secret = `  private:${stepsOf("Left 1", "{ variable: racket.x, is: 7 }")}`;
  const look = "{ variable: racket.x, is: 0 }";
  for (const [tasks, problem, others] of [
    [
      wallTask(),
      /tasks\.yaml:18: answer fails the check “Stops on the right”.*no pixels/,
      { "one/wall.c": racket(leftWall) },
    ],
    [
      wallTask(),
      /wall\.c:5: the answer of “wall” does not compile/,
      { "one/wall.c": racket("oops;") },
    ],
    [wallTask(), /game.racket\.c:5: the starter of/, { "one/game/racket.c": racket("oops;") }],
    [wallTask(), /yaml:6: the starter passes/, { "one/game/racket.c": racket(bothWalls) }],
    [wallTask(wallChecks, secret), /yaml:25: answer fails.*racket\.x is 101, and should be 7/],
    [
      wallTask(wallChecks, "  also: [game]"),
      /yaml:21: this project fails the check “Stops on the left”/,
    ],
    [
      wallTask(wallChecks, "  also:\n    - racket.c: |\n        int a;\n        oops;x"),
      /yaml:24: .* not compile/,
    ],
    [wallTask(wallChecks, "  also: [{ main.c: 'int a;' }]"), /yaml:21: this changes main\.c/],
    [wallTask(wallChecks, "  setup: lab=motion"), /yaml:21: setup: this takes the code lab’s/],
    [
      wallTask().replace("racket.h]", "raket.h]"),
      /yaml:7: readOnly: .* no “raket\.h”\. It has: main\.c/,
    ],
    [wallTask().replace(": game", ": gmae"), /yaml:6: there is no folder or file “gmae”/],
    [wallTask(stepsOf("Left 3601", look)), /yaml:12: .*at most 3600 frames/],
    [wallTask(stepsOf("Left 3000", look).repeat(4)), /at most 10800 frames in all/],
    [wallTask(stepsOf("hold Lefy for 3", look)), /yaml:12: .*no key “lefy”/],
    [wallTask(stepsOf(look, "Left 3")), /yaml:13: .*must end by looking/],
    [wallTask(stepsOf("{ variable: racket.x }")), /yaml:12: .*needs either is, or min or max/],
    [wallTask(stepsOf("{ variable: racket.x, color: red }")), /“color” does not go with/],
    [wallTask(stepsOf("{ pixel: [240, 0], color: red }")), /x = 0 to 239/],
    [wallTask(stepsOf("pixel: 1, 2\n          color: #fff")), /yaml:13: .*(not a colour|#fff)/],
    [jumpTask() + wallTask(), /yaml:6: from: “wall” must come before/],
    [wallTask() + jumpTask().replace(": wall", ": wal"), /no program task “wal”\. It has: wall/],
  ])
    await assert.rejects(build(tasks, others), problem);
});

test("a project reads the same however its files were saved", async () => {
  const text = `// 壁\n${header}#include "table.dat"\n`;
  const shiftJis = (each) => {
    const [before, after] = each.split("壁").map((piece) => Buffer.from(piece));
    return Buffer.concat([before, Buffer.of(0x95, 0xc7), after]);
  };
  const picture = Buffer.of(0x89, 0x50, 0x0d, 0x0a, 0, 0xff);
  const saved = async (save, litter = {}) => {
    const files = { "one/game/racket.h": save(text), "one/game/table.dat": save("// 壁\n") };
    return (await build(wallTask(), { ...files, "one/game/ball.png": picture, ...litter })).checks;
  };
  const clean = await saved((each) => each);
  assert.deepEqual(Buffer.from(new TaskFiles(clean[0]).starter.get("ball.png")), picture);
  const litter = { "one/game/.DS_Store": "\0", "one/game/main.o": "\0", "one/game/.git/a": "" };
  for (const save of [
    (each) => `\uFEFF${each.replaceAll("\n", "\r\n")}`,
    (each) => Buffer.from(`\uFEFF${each}`, "utf16le"),
    shiftJis,
  ])
    assert.deepEqual(await saved(save, litter), clean);
});

test("a project may be given for each language", async () => {
  const tasks = wallTask().replace("answer: wall.c", "answer: { en: wall.c, ja: kabe.c }");
  const others = { "one/kabe.c": racket(`${bothWalls} // 壁`) };
  for (const language of ["en", "ja"]) {
    const [check] = (await build(tasks, others, "full", language)).checks;
    assert.equal(check.answer["racket.c"].includes("壁"), language === "ja");
  }
});

test("a later task carries on from the student's project, and loses none of it", async () => {
  const [, later] = (await build(wallTask() + jumpTask("  editable: racket.h"))).checks;
  const files = new TaskFiles(later);
  assert.equal(later.from.task, "games-one/wall");
  assert.equal(files.starter.get("racket.c"), racket(bothWalls));
  assert.deepEqual([...files.readOnly.keys()], ["main.c"]);

  const own = { "mine.c": racket(jump), "sound.c": "int beep;" };
  const carried = Object.fromEntries(files.carriedOn(new Map(Object.entries(own))));
  assert.deepEqual(carried, {
    "mine.c": racket(jump),
    "racket.h": header,
    "sound.c": "int volume = 7;",
    "my-sound.c.txt": "int beep;",
  });
  assert.equal(judge(later, carried).passed, true);
});

test("a task carries on from another lesson", async () => {
  const { checks } = await build(wallTask(), {
    "course.yaml": "parts:\n  - title: Part\n    lessons: [one, two]\n",
    "two/lesson.yaml": "minutes: 5\nstart: lab=code\n",
    "two/en.md": "---\ntitle: Two\nsummary: More.\n---\n{{task jump}}\n",
    "two/tasks.yaml": jumpTask().replace("from: wall", "from: one/wall"),
    "two/jump/racket.c": racket(jump),
  }).catch((error) => assert.fail(error.message));
  assert.deepEqual(checks[1].from, { task: "one/wall", adds: ["sound.c"] });
});

test("only marking has the private checks, and a site without solutions has nothing of an answer", async () => {
  const secret = `  private:${stepsOf("Left 77", "{ variable: racket.x, is: 0 }")}`.replace(
    "Looks",
    "Secret",
  );
  const tasks = wallTask(wallChecks, secret) + jumpTask();
  const has = async (edition) => {
    const { page } = await build(tasks, {}, edition);
    return [/Secret|32,77/, /208/, /KEY_UP/].map((words) => words.test(page));
  };
  assert.deepEqual(await has("marking"), [true, true, true]);
  assert.deepEqual(await has("full"), [false, true, true]);
  assert.deepEqual(await has("no-solutions"), [false, false, false]);

  const locking = task(
    "more",
    `  from: wall\n  readOnly: racket.c\n  answer: { b.c: "int b;" }\n  checks:${stepsOf("{ variable: b, is: 0 }")}`,
  );
  await build(wallTask() + locking);
  await assert.rejects(
    build(wallTask() + locking, {}, "no-solutions"),
    /racket\.c is read-only here/,
  );
});
