// What each answer earns.

import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { untouched } from "../../web/core/work/task-record.ts";
import { attemptsAt } from "../../web/node/grade/attempts.ts";
import { ExaminerPool } from "../../web/node/grade/examiner-pool.ts";
import { enginesFor, examiner } from "../../web/node/grade/examiner.ts";
import { marksCsv } from "../../web/node/grade/output/csv.ts";
import { openScheme } from "../../web/node/grade/scheme.ts";
import { paths } from "../../web/node/paths.ts";
import { readCourse } from "../../web/node/site/course.ts";
import { renderLessons } from "../../web/node/site/site.ts";
import { releasedBytes } from "../core/released.ts";
import { predictions } from "../support/predictions.ts";
import { scratchFolder } from "../support/scratch.ts";
import {
  course,
  courseFiles,
  handIn,
  keeping,
  markOf,
  nearlyRight,
  rightAnswers,
  rounding,
  rowsIn,
  rowsOf,
  scheme,
  wrapping,
} from "./course.ts";

const earned = (row) => row.work.marks.filter(({ result }) => result === "right");
const labels = (marks) => marks.map(({ of }) => of.label);

test("right answers earn their points, though none is recorded as done", async () => {
  const { "ball/where": where, "ball/int": int } = rightAnswers;
  const [all, two] = await rowsOf({
    "a.json": handIn("1", "Ann", rightAnswers),
    "b.json": handIn("2", "Bo", { "ball/where": where, "ball/int": int }),
  });
  assert.deepEqual([all.status, all.notes, all.work.total], ["marked", [], scheme.possible]);
  assert.equal(two.work.total, 0.3);
});

test("tasks show their points only in a course that gives some, and bad points stop the build", async () => {
  const labelsWith = async (change) => {
    const files = Object.entries(courseFiles).map(([path, text]) => [path, change(text)]);
    const [first] = await renderLessons(readCourse(scratchFolder(Object.fromEntries(files))), "en");
    return first.body.text.match(/(?<=class="points">)[^<]*/g);
  };
  const labels = ["0.1 points", "0.2 points", "1 point", "0 points"];
  assert.deepEqual(
    await labelsWith((text) => text.replace("points: 0.1", "points: ０．１")),
    labels,
  );
  assert.equal(await labelsWith((text) => text.replace(/points: [\d.]+/g, "points: 1")), null);
  for (const points of ["-1", "0.0001", "two"]) {
    const changed = labelsWith((text) => text.replace("points: 0.1", `points: ${points}`));
    await assert.rejects(changed, /tasks\.yaml:2: /);
  }
});

test("a typed done earns nothing, and is named", async () => {
  const claims = Object.keys(rightAnswers).map((task) => [task, { done: true }]);
  const wrong = {
    "ball/where": { done: true, answer: "30" },
    "ball/int": { done: true, answer: "1" },
    "ball/arrive": { done: true, answer: "dx=2&frame=40", run: "lab=motion&x0=60&dx=1&frame=40" },
    "code/round": { done: true, code: rounding.wrong },
  };
  const rows = await rowsOf({
    "a.json": handIn("1", "Ann", Object.fromEntries(claims)),
    "b.json": handIn("2", "Bo", wrong),
  });
  for (const { status, work, notes } of rows) {
    assert.deepEqual([status, work.total], ["check", 0]);
    assert.match(notes.join(), /Recorded as done.*ball\/where, ball\/int, .*code\/round/);
  }
  assert.match(rows[0].notes.join(), /ball\/arrive could not be judged again/);
});

test("a prediction is read as the page reads it, and a choice must be an option", async () => {
  for (const answer of ["５０", "x = 50 px", "100/2", "0x32"])
    assert.equal((await markOf("ball/where", { answer })).earned, 0.1, answer);
  assert.equal((await markOf("ball/where", { answer: "30" })).failure.explanation, 0);
  assert.match((await markOf("ball/where", { answer: "?" })).failure.words, /not a number/);
  for (const answer of [" ", "7", "length", "-1"])
    assert.equal((await markOf("ball/int", { answer })).earned, 0, answer);
});

test("code counts if it passed earlier, was mended later, or was never checked", async () => {
  const { right, wrong, endless } = rounding;
  for (const [record, drafts] of [
    [{ done: true, code: right }, ["int broken("]],
    [{ code: wrong }, [right]],
    [undefined, [right, endless]],
  ]) {
    const mark = await markOf("code/round", record, drafts);
    assert.deepEqual([mark.earned, mark.code], [2, right]);
  }
  assert.equal((await markOf("code/round", { code: endless }, [wrong])).code, wrong);
});

test("only a function's ten latest drafts are tried", async () => {
  const later = (count) => Array.from({ length: count }, (_, at) => `${rounding.wrong} // ${at}`);
  assert.equal((await markOf("code/round", undefined, [rounding.right, ...later(9)])).earned, 2);
  assert.equal((await markOf("code/round", undefined, [rounding.right, ...later(10)])).earned, 0);
});

test("a private case fails what the page passed, and a later draft can mend it", async () => {
  for (const [task, record] of Object.entries(nearlyRight)) {
    const { earned, failure, isClaimFalse, row } = await markOf(task, record, ["int broken("]);
    assert.deepEqual([earned, failure.isPrivate, isClaimFalse], [0, true, false], task);
    assert.equal(row.status, "check");
    const { code, files } = rightAnswers[task];
    assert.equal((await markOf(task, record, [code ?? files])).result, "right", task);
  }
});

test("a case that students can see is named before a private one, with its slip", async () => {
  const { failure } = await markOf("code/wrap", { done: true, code: wrapping("x") });
  assert.deepEqual(
    [failure.case, failure.isPrivate, failure.explanation],
    ["wrap_x(x = 245, width = 240)", undefined, 0],
  );
  const program = await markOf("code/racket", { files: keeping("return v;") });
  assert.deepEqual(
    [program.failure.case, program.alsoFails[0].case],
    ["Right wall", "Secret wall"],
  );
  const slip = await markOf("code/racket", { files: keeping("return v < 22 ? v : 21;") });
  assert.match(slip.of.explanations[slip.failure.explanation].text, /One too far/);
});

test("a project is judged with the teacher's read-only files, and code that runs away is named", async () => {
  const main = "int x = 20; int main(void) { for (;;) x = REG_KEYINPUT & 32 ? 20 : 0; }";
  const files = { ...keeping("return v;"), "main.c": main };
  assert.equal((await markOf("code/racket", { done: true, files })).failure.case, "Right wall");
  for (const body of ["for (;;) {}", "while (v > 12) {} return v;", "return kept(v) + 1;"]) {
    const { earned, row } = await markOf("code/racket", { files: keeping(body) });
    assert.equal(earned, 0);
    assert.match(row.notes.join(), /^code\/racket was stopped.*kept\.c/);
  }
});

test("help and the solution's own code are shown, and cost nothing", async () => {
  const code = "// mine\nint round_fix(int value)\n{\n\treturn (value+128)>>8;\n}";
  const record = { done: true, code, hints: 99, solutionOpened: 5, firstDone: 9 };
  const { earned, hints, solution, isSolutionsCode, row } = await markOf("code/round", record);
  assert.deepEqual([earned, hints, solution, isSolutionsCode], [2, 1, "before", true]);
  assert.deepEqual(row.notes, ["Same code as the worked solution: code/round."]);
  const after = await markOf("code/round", { ...record, code: rounding.right, firstDone: 1 });
  assert.deepEqual([after.solution, after.isSolutionsCode], ["after", false]);
});

test("code that runs away costs its own task, and marks are the same in any order", async () => {
  const runaways = [
    rounding.endless,
    "int round_fix(int v) { return round_fix(v) + 1; }",
    'int round_fix(int v) { for (;;) printf("%d", v); }',
    "int round_fix(int v) { int* p = 0; for (;;) *p++ = 1; }",
    `int round_fix(int v) { return ${"(".repeat(9000)}v${")".repeat(9000)}; }`,
  ];
  const files = [rounding.right, ...runaways, rounding.right].map((code, id) =>
    handIn(String(id), "S", { ...rightAnswers, "code/round": { code } }),
  );
  const named = (some) => Object.fromEntries(some.map((file, at) => [`${at}.json`, file]));
  const rows = await rowsOf(named(files));
  const lost = rows.map(({ work }) => Math.round(scheme.possible - work.total));
  assert.deepEqual(lost, [0, 2, 2, 2, 2, 2, 0]);
  assert.match(rows[1].notes[0], /^code\/round was stopped.*Is a loop endless\?/);

  const csvOf = (some) => marksCsv(some.map((row) => ({ ...row, file: "" })), scheme); // prettier-ignore
  assert.equal(csvOf((await rowsOf(named(files.toReversed()))).toReversed()), csvOf(rows));
});

const attemptsOf = (answers) =>
  scheme.tasks.map((task) => attemptsAt(task, { ...untouched, ...answers[task.label] }, []));

test("an engine that aborts costs one answer, and no engine serves two students", async () => {
  const newEngine = await enginesFor(scheme.exam);
  let engines = 0;
  const examine = examiner(scheme.exam, async () => {
    const engine = await newEngine();
    if (++engines > 1) return engine;
    engine.session.open = () => {
      throw new WebAssembly.RuntimeError("Aborted(OOM)");
    };
    return engine;
  });
  const wrongOnes = async () =>
    (await examine(attemptsOf(rightAnswers))).filter(({ result }) => result !== "right");
  const [stopped, ...others] = await wrongOnes();
  assert.deepEqual([stopped.result, others], ["unjudged", []]);
  assert.match(stopped.failure.words, /Aborted\(OOM\)/);
  assert.deepEqual([await wrongOnes(), engines], [[], 3]);
});

const hasOneCore = availableParallelism() === 1;

test(
  "threads judge as the command's own does, which takes over if they die",
  { skip: hasOneCore },
  async () => {
    const here = examiner(scheme.exam, await enginesFor(scheme.exam));
    const students = [rightAnswers, nearlyRight, { "code/round": { code: rounding.endless } }];
    const allBy = (examine) => Promise.all(students.map(attemptsOf).map(examine));
    const expected = await allBy(here);
    for (const pool of [
      new ExaminerPool(scheme.exam, () => assert.fail("No thread judged it."), 0),
      new ExaminerPool({ ...scheme.exam, exercises: undefined }, here, 0),
    ]) {
      const judged = await allBy((attempts) => pool.examine(attempts)).finally(() => pool.close());
      assert.deepEqual(judged, expected);
    }
  },
);

test("some lessons are chosen by name, by number or by their part", async () => {
  const lessonsOf = async (...wanted) => {
    const { tasks } = await openScheme(readCourse(course), "en", wanted);
    return [...new Set(tasks.map(({ lesson }) => lesson.name))];
  };
  assert.deepEqual(await lessonsOf("week １"), ["ball"]);
  assert.deepEqual(await lessonsOf("2, ball/", "code"), ["ball", "code"]);
  await assert.rejects(lessonsOf("bal"), /no lesson or part “bal”.*ball \(1\), code \(2\)/);
});

const ours = await openScheme(readCourse(paths.lessons), "en");

test("the progress files of every release are marked", async () => {
  const files = [1, 2, 3].map((release) => [
    `s10${release}.json`,
    releasedBytes("progress.json", release),
  ]);
  const rows = await rowsIn(scratchFolder(Object.fromEntries(files)), {}, ours);
  // The first two record dda/write-step as done, with code that does not do it.
  assert.deepEqual(
    rows.map((row) => [row.id, labels(earned(row))]),
    [
      ["s101", ["any-angle/where", "lines/half"]],
      ["s102", ["dda/remainder"]],
      ["s103", []],
    ],
  );
});

test("a version 1 file earns every task of our lessons, but for runs that it did not keep", async () => {
  const [tasks, code, played] = [{}, {}, []];
  // Version 1 could hold neither a project nor a function that a lesson sets.
  const later = ours.tasks.filter(({ task }) => task.kind === "program" || task.function);
  for (const { name, task, check } of ours.tasks.filter((each) => !later.includes(each))) {
    const answer = { predict: predictions[name], choose: check.correct, goal: task.answer };
    tasks[name] = { done: true, answer: String(answer[task.kind] ?? ""), hints: 0 };
    if (task.kind === "write") code[`${check.exercise}/1`] = { source: check.answer, opened: 1 };
    if (!check.replay) continue;
    tasks[name].answer = "frame=0";
    played.push(name);
  }
  const file = JSON.stringify({ format: "subpixel-progress", version: 1, tasks, code });
  const [row] = await rowsIn(scratchFolder({ "Ann.json": file }), {}, ours);
  const others = row.work.marks.filter(
    ({ of, result }) => result !== "right" && !later.includes(of),
  );
  assert.ok(played.length > 0);
  assert.deepEqual(
    others.map(({ of, result }) => [of.name, result]),
    played.map((name) => [name, "unjudged"]),
  );
  for (const name of played) assert.ok(row.notes.some((note) => note.startsWith(name)));
});
