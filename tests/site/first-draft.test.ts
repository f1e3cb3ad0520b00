// What the build says to a teacher's first draft.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/node/paths.ts";
import { adviceOn } from "../../web/node/site/advice.ts";
import { readCourse } from "../../web/node/site/course.ts";
import { mistakenRangeIn } from "../../web/node/site/exercises/mistaken-ranges.ts";
import { renderLessons } from "../../web/node/site/site.ts";
import { buildExercise } from "../support/one-task.ts";
import { scratchFolder } from "../support/scratch.ts";

function courseOf(tasks: string, others = {}) {
  const places = [...tasks.matchAll(/id: ([\w-]+)/g)].map(([, id]) => `{{task ${id}}}`);
  const files = {
    "course.yaml": "parts: [{ title: Part, lessons: [one] }]",
    "one/lesson.yaml": "minutes: 5\nstart: lab=motion\n",
    // Not in the order of tasks.yaml.
    "one/en.md": `---\ntitle: T\nsummary: S\n---\n${places.reverse().join("\n\n")}\n`,
    "one/tasks.yaml": tasks,
  };
  return readCourse(scratchFolder({ ...files, ...others }));
}

async function mistakesIn(tasks: string): Promise<string[]> {
  const build = async () => renderLessons(courseOf(tasks), "en");
  const error = await build().catch((thrown) => thrown);
  return error.message.split("\n").map((line) => line.replace(/^.*?tasks\.yaml:/, ""));
}

const twice = (random: string) => `
  function: int twice(int x)
  random: { x: ${random} }
  starter: "int twice(int x) { return 0; }"
  answer: "int twice(int x) { return 2 * x; }"`;

const program = (
  id: string,
  steps: string,
  more = "starter: { main.c: 'int score; int main(void) {}' }",
) => `
- id: ${id}
  kind: program
  question: Score.
  ${more}
  answer: { main.c: "int score = 1; int main(void) {}" }
  checks: [{ title: One, steps: [${steps}] }]`;

test("a range in another form is refused, and arithmetic is not", async () => {
  const ranges = ["0-120", "0 - 120", "-5-5", "1-n", "0.5-1.5", "０－９", "1 to 9", "1...9", "1:9"];
  for (const text of [...ranges, "1から9まで", "-speed-speed", "{1-100, true}", "{.hp = 1-9}"])
    assert.match(mistakenRangeIn(text), /Write \S+\.\.\S+, which/, text);
  const plain = ["-120", "n-1", "240-16", "240-w", "1 - t", "(0-120)", "0..n-1", "1e-3", "1e-3f"];
  for (const text of [...plain, '"1-9"', "a ? 1:9", "~0", "{[0 ... 3] = 1}"])
    assert.equal(mistakenRangeIn(text), undefined, text);
  await assert.rejects(buildExercise(twice("0-120")), /yaml:7: x: .*Write 0\.\.120/);
  await assert.rejects(buildExercise(`${twice("1..9")}\n  cases: [1-9]`), /yaml:10: .*1\.\.9/);
});

test("a range that can mean nothing else is taken", async () => {
  const definition = async (random) =>
    (await buildExercise(twice(random))).exercises.get("trial/own");
  const plain = await definition("1..100");
  for (const random of ["1〜100", "１～１００", "1~100", "[1, 100]", "{ min: 1, max: 100 }"])
    assert.equal(await definition(random), plain, random);
  await assert.rejects(definition("~1..~100"), /ends below where it begins/);
  const ofArray = twice("[1, 9]").replace("int x)", "int x[])");
  await assert.rejects(buildExercise(ofArray), /“x” is an array or a pointer/);
});

test("one build names the mistakes of every task, in the order of the file", async () => {
  const found = await mistakesIn(`- id: max
  kind: write
  cases:
    - {3, 1, 2}, 3
- id: keys
  kind: write
  function: int f(int x)
  hint: Think.
  tolerance: 1
  banana: yellow
  starter: x
  anwser: y
- id: semicolon
  kind: write
  question: Q
  function: int f(int x)
  cases: [1]
  given: |
    typedef int number;
  starter: int f(int x) { return 0; }
  answer: |
    int f(int x) {
      return y;
    }
- id: slip
  kind: write
  question: Q
  function: int f(int x)
  cases: [1]
  starter: int f(int x) { return 0; }
  answer: int f(int x) { return x; }
  slips:
    - why: No.
      code: |
        int f(int x) {
          u16 y;
        }${program("steps", "jump about, { variable: score, equals: 1 }")}${program("name", "wait 1 frame, { variable: Score, is: 1 }")}${program("later", "{ variable: score, is: 1 }", "from: steps")}`);
  const expected = [
    /^4: put it in quotes.*- "\{3, 1, 2\}, 3"$/,
    /^5: question: this is missing from the task “keys”\.$/,
    /^8: there is no key “hint” here\. Did you mean “hints”\?$/,
    /^9: .*“tolerance” here\. Did you mean “within”\?$/,
    /^10: .*“banana”.* The keys are: id, points, [\w, ]+\.$/,
    /^12: .*Did you mean “answer”\?$/,
    /^23: answer does not compile\. .*“y”/,
    /^36: this code does not compile\. .*#include <gba\.h>/,
    /^43: steps: .*“equals” here\. Did you mean “is”\?$/,
    /^43: steps: .*jump/,
    /^49: answer fails .* Did you mean “score”\?$/,
  ];
  assert.equal(found.length, expected.length, found.join("\n"));
  expected.forEach((pattern, index) => assert.match(found[index], pattern));
});

test("the list of mistakes has an end", async () => {
  for (const rest of ["kind: riddle", "question: a: b"]) {
    const tasks = Array.from({ length: 50 }, (_, index) => `- id: t${index}\n  ${rest}\n`);
    const found = await mistakesIn(tasks.join(""));
    assert.deepEqual(found.slice(20), ["These are the first 20 mistakes."]);
  }
});

test("a task with no hints or solution has no button for them", async () => {
  const options = "[{ text: A, why: Yes., correct: true }, { text: B, why: No. }]";
  const choice = `- { id: pick, kind: choose, setup: dx=1, question: Q, options: ${options} }`;
  const [{ body }] = await renderLessons(courseOf(choice), "en");
  assert.match(body.text, /id="task-pick"/);
  assert.doesNotMatch(body.text, /task-help|hint-button|<details/);
});

test("the manual's tasks that print and draw build, and their solution is the answer", async () => {
  const manual = readFileSync(join(paths.root, "docs/teachers/exercises.md"), "utf8");
  const [, tasks] = /## Printing and drawing[^]*?```yaml\n([^]*?)```/.exec(manual);
  const [{ body }] = await renderLessons(courseOf(tasks), "en");
  assert.equal(body.text.match(/show-answer/g).length, 2);
  assert.doesNotMatch(body.text, /hint-button/);
});

test("the build tells of a lesson in another language, and of a project that is left unsolved", () => {
  const look = "{ variable: score, is: 1 }";
  const tasks = program("first", look) + program("next", look, "from: first");
  assert.deepEqual(adviceOn(courseOf(tasks), "full"), []);
  assert.match(adviceOn(courseOf(tasks), "no-solutions").join("\n"), /^one\/next .*unsolved.*$/);

  const parts = "parts: [{ title: Part, lessons: [one, two] }]";
  const two = {
    "two/lesson.yaml": "minutes: 5\nstart: lab=motion\n",
    "two/ja.md": "---\ntitle: 題\nsummary: 要約\n---\n",
  };
  const [advice] = adviceOn(courseOf(tasks, { ...two, "course.yaml": parts }));
  assert.match(advice, /^two has no en\.md.*“languages: \[ja, en\]”/);
  const chosen = courseOf(tasks, { ...two, "course.yaml": `languages: [en, ja]\n${parts}` });
  assert.deepEqual(adviceOn(chosen), []);
});
