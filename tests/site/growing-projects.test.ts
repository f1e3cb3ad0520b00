// What a lesson needs to grow one program: edits, macros that a button sets, and translated comments.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { judgeProgram } from "../../web/core/grading/program/judge.ts";
import { unpack } from "../../web/core/project/packed.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { paths } from "../../web/node/paths.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { openSiteTools, renderLessons } from "../../web/node/site/site.ts";
import { readState } from "../../web/node/site/state.ts";
import { withCommentsIn } from "../../web/node/site/translated-comments.ts";
import { SourceFile } from "../../web/node/source-file.ts";
import { scratchFolder } from "../support/scratch.ts";

const counter = `int count;
int main(void) {
  for (int i = 0; i < 3; i++) {
    count += 1; // One. // ja: ひとつ。
  }
}
`;

function courseWith(tasks: string, text = "") {
  const places = [...tasks.matchAll(/^- id: (\w+)/gm)].map(([, id]) => `{{task ${id}}}`);
  return readCourse(
    scratchFolder({
      "course.yaml": "parts:\n  - title: Part\n    lessons: [one]\n",
      "one/lesson.yaml": "minutes: 5\n",
      "one/en.md": `---\ntitle: T\nsummary: S\n---\n\n${[text, ...places].join("\n\n")}\n`,
      "one/counter.c": counter.replaceAll("\n", "\r\n"),
      "one/tasks.yaml": tasks,
    }),
  );
}

function task(id: string, wanted: number, keys: string) {
  return `- id: ${id}
  kind: program
  question: Count.
  checks: [{ title: It counts, steps: [wait 1 frame, { variable: count, is: ${wanted} }] }]
  ${keys}
`;
}

const edit = (old: string, replacement: string) =>
  JSON.stringify({ file: "main.c", old, new: replacement });
const byTwo = edit("count += 1; // One. // ja: ひとつ。", "count++;\ncount++;");
const first = (answer = byTwo, more = "") =>
  task("first", 6, `starter: counter.c\n  answer: [${answer}]\n  ${more}`);

const bench = await openSiteTools(courseWith(first()), "en");

async function build(tasks: string, language = "en") {
  const course = courseWith(tasks);
  const checks = [];
  const onTask = ({ check }) => checks.push(check);
  const tools = { ...bench, lessons: writtenLessons(course), onTask };
  const [{ body }] = await renderLessons(course, language, tools);
  return { checks, page: body.text };
}

test("an edit takes the indent of what it replaces, and the solution marks its lines", async () => {
  const { checks, page } = await build(first());
  assert.match(checks[0].answer["main.c"], /\{\n {4}count\+\+;\n {4}count\+\+;\n {2}\}/);
  assert.equal(page.match(/class="line changed"/g).length, 2);
});

test("a slip's edit is made in the answer, and a later task's in the earlier answer", async () => {
  const slip = `slips: [{ code: [${edit("count++;\ncount++;", "count--;")}], why: Down. }]`;
  const later = task(
    "later",
    7,
    `from: first\n  answer: [${edit("int count;", "int count = 1;")}]`,
  );
  const { checks } = await build(first(byTwo, slip) + later);
  assert.equal(checks[0].slips.length, 1);
  assert.match(checks[1].answer["main.c"], /count = 1;[^]*count\+\+/);
});

test("an edit that cannot be made, or does not compile, stops the build at its line", async () => {
  for (const [answer, words] of [
    [edit("count += 2;", ""), /tasks\.yaml:6: .*does not have these lines/],
    [edit("}", ""), /has these lines 2 times/],
    ['{ file: other.c, new: "" }', /no text file “other\.c”.*main\.c/],
    [edit("int count;", "int count = nothing;"), /tasks\.yaml:6: .*line 1: int count = nothing;/],
  ])
    await assert.rejects(build(first(answer)), words);
});

test("a starter cannot edit the student's earlier work", async () => {
  const keys = `from: first\n  starter: [${edit("int count;", "int count = 5;")}]\n  answer: counter.c`;
  await assert.rejects(build(first() + task("later", 3, keys)), /holds the student’s earlier work/);
});

test("a check can insist on a global, which a later task's files could use", async () => {
  const { checks } = await build(
    first().replace("variable: count,", "variable: count, global: true,"),
  );
  const verdictOn = (source) => judgeProgram(checks[0], new Map([["main.c", source]]), bench);
  const main = (inside) => `int main(void) { ${inside} while (1) {} }`;
  assert.ok(verdictOn(`int count = 6; ${main("")}`).passed);
  for (const source of [main("int count = 6;"), `static int count = 6; ${main("")}`])
    assert.match(verdictOn(source).message, /count must be a global\. .*static\.$/);
});

test("a check can insist on volatile, however it is spelt", async () => {
  const wanting = first().replace("variable: count,", "variable: count, volatile: true,");
  const { checks } = await build(
    wanting.replace("answer: [", `answer: [${edit("int count;", "volatile int count;")}, `),
  );
  const verdictOn = (top) =>
    judgeProgram(checks[0], new Map([["main.c", `${top} count = 6; int main(void) {}`]]), bench);
  for (const top of [
    "volatile int",
    "static int volatile",
    "#include <gba.h>\nvu32",
    "#define SHARED volatile\nSHARED int",
    "typedef volatile int Shared; typedef Shared Count; Count",
  ])
    assert.ok(verdictOn(top).passed, top);
  for (const top of ["int", "#include <gba.h>\nu32", "volatile int other; int"])
    assert.match(verdictOn(top).message, /count must be volatile/, top);
});

test("a check can insist that the compiler has no warnings", async () => {
  const { checks } = await build(first().replace("wait 1 frame,", "wait 1 frame, warnings: none,"));
  const source = "int count;\nint main(void) { count = six(); }\nint six(void) { return 6; }";
  const verdictOn = (text) => judgeProgram(checks[0], new Map([["main.c", text]]), bench);
  assert.ok(verdictOn(`int six(void); ${source}`).passed);
  assert.match(
    verdictOn(source).message,
    /fails\. The compiler warns about line 2 of main\.c: “six”/,
  );
});

test("each language has its own comments, on the same lines", async () => {
  const { checks } = await build(first(), "ja");
  assert.equal(checks[0].starter["main.c"], counter.replace("One. // ja: ", ""));
  assert.equal(withCommentsIn("en", counter), counter.replace(" // ja: ひとつ。", ""));
  const others = 'puts("a // b"); // Only English.\nx++; // ja: 日本語だけ';
  for (const language of ["en", "ja"]) assert.equal(withCommentsIn(language, others), others);
});

test("a state sets a program's macros, and takes a folder", () => {
  const folder = scratchFolder({
    "en.md": "",
    "move.c": "#define ERASE 1 // On. // ja: オン\n#define ERASE_ALL 1\n# define  SPEED (1 + 1)\n",
    "two/main.c": "// A. // ja: あ\n",
    "two/gfx/b.h": "int b;\n",
  });
  const place = { file: new SourceFile(join(folder, "en.md")), line: 1, language: "ja" };
  const set = readState("source=@move.c&define=ERASE:0,SPEED:3", place);
  const wanted = "#define ERASE 0 // オン\n#define ERASE_ALL 1\n# define  SPEED 3\n";
  assert.deepEqual(set.parameters, [["source", wanted]]);
  assert.match(readState("define=ERASE:2", place, set).parameters[0][1], /ERASE 2.*SPEED 3/s);
  assert.throws(() => readState("source=@move.c&define=ERAS:0", place), /no line “#define ERAS …”/);
  assert.throws(() => readState("source=@move.c&define=ERASE", place), /macro and its value/);

  const { files } = unpack(readState("source=@two", place).reserved.project, catalogueOf("en").t);
  assert.deepEqual(Object.fromEntries(files), { "main.c": "// あ\n", "gfx/b.h": "int b;\n" });
});

test("the ten-week plan is a course, whose weeks take the minutes that it says", () => {
  const plan = readFileSync(join(paths.root, "docs/teachers/ten-weeks.md"), "utf8");
  const { parts } = readCourse(scratchFolder({ "course.yaml": /```yaml\n([^`]*)/.exec(plan)[1] }));
  const said = [...plan.matchAll(/^\| \d+ +\| (.*?) +\| (\d+)/gm)];
  assert.deepEqual(
    parts.map(({ lessons }) => [
      lessons.map(({ texts }) => texts.en.title).join("; "),
      lessons.reduce((sum, { minutes }) => sum + minutes, 0),
    ]),
    said.map(([, titles, minutes]) => [titles, Number(minutes)]),
  );
  assert.equal(parts.length, 10);
});
