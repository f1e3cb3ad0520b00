// A teacher's course with a task of every kind, and students' files for it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { grade } from "../../web/node/cli/grade.ts";
import { filesIn } from "../../web/node/grade/input/folders.ts";
import { markClass } from "../../web/node/grade/mark-class.ts";
import { openScheme } from "../../web/node/grade/scheme.ts";
import { readCourse } from "../../web/node/site/course.ts";
import { scratchFolder } from "../support/scratch.ts";

const help = "hints: [One., Two.], solution: So.";

const firstTasks = `
- { id: where, kind: predict, setup: dx=0.5, watch: until=60, readout: x, points: 0.1, ${help},
    question: 'Where is $x_0 + n$ when dx is {{dx}}?', slips: [{ answer: 30, why: Not from 0. }] }
- { id: int, kind: choose, setup: number=int, points: 0.2, question: What is kept?, ${help},
    options: [{ text: Nothing., why: Yes., correct: true }, { text: One., why: C cuts it off. }] }
- { id: arrive, kind: goal, setup: dx=1, frame: 40, keep: [x0], question: Reach 100., ${help},
    conditions: [{ readout: x, is: 100, unmet: x is not 100. }], answer: dx=2, wrong: dx=1.5 }
- { id: survey, kind: choose, setup: dx=1, points: 0, question: Ready?, ${help},
    options: [{ text: Yes., why: Good., correct: true }, { text: No., why: Read on. }] }
`;

const secondTasks = `
- id: round
  kind: write
  exercise: round
  points: 2
  setup: lab=fixed&op=mul-rounded
  question: Write \`round_fix\`.
  starter: int round_fix(int value) { return 0; }
  answer: int round_fix(int value) { return (value + 128) >> 8; }
  hints: [Add a half.]
  solution: A half is 128.

- id: wrap
  kind: write
  function: int wrap_x(int x, int width)
  cases: ["5, 240", "245, 240"]
  private: ["-7777, 240"]
  question: Wrap x.
  starter: "int wrap_x(int x, int width) { return 0; }"
  answer: "int wrap_x(int x, int width) { return (x % width + width) % width; }"
  slips: [{ code: "int wrap_x(int x, int width) { return x; }", why: That never wraps. }]
  hints: [Use a remainder.]
  solution: Add the width.

- id: racket
  kind: program
  points: 3
  question: Keep the racket on the screen.
  starter:
    main.c: |
      #include "gba.h"
      int x = 10;
      int kept(int x);
      int main(void) {
        for (;;) {
          while (REG_VCOUNT >= 160) {}
          while (REG_VCOUNT < 160) {}
          x = kept(x + 4 * (!(REG_KEYINPUT & 16) - !(REG_KEYINPUT & 32)));
        }
      }
    kept.c: "int kept(int x) { return x; }"
  readOnly: main.c
  answer: { kept.c: "int kept(int x) { return x < 0 ? 0 : x > 20 ? 20 : x; }" }
  checks: [{ title: Right wall, steps: [hold Right for 30 frames, { variable: x, is: 20 }] }]
  private: [{ title: Secret wall, steps: [hold Left for 8 frames, { variable: x, is: 0 }] }]
  slips: [{ code: { kept.c: "int kept(int x) { return x > 21 ? 21 : x; }" }, why: One too far. }]
  hints: [Compare.]
  solution: Put it back.
`;

function lesson(name: string, tasks: string) {
  const ids = [...tasks.matchAll(/^- (?:\{ )?id: ([\w-]+)/gm)].map(([, id]) => `{{task ${id}}}`);
  return {
    [`${name}/lesson.yaml`]: "start: lab=motion&x0=20\nminutes: 10\n",
    [`${name}/en.md`]: `---\ntitle: About ${name}\nsummary: S.\n---\n\n${ids.join("\n\n")}\n`,
    [`${name}/tasks.yaml`]: tasks,
  };
}

export const courseFiles = {
  "course.yaml": `title: Games\nid: games\nparts:
  - { title: Week 1, lessons: [ball] }
  - { title: Week 2, lessons: [code] }\n`,
  ...lesson("ball", firstTasks),
  ...lesson("code", secondTasks),
};
export const course = scratchFolder(courseFiles);
export const scheme = await openScheme(readCourse(course), "en");

export const rounding = {
  right: "int round_fix(int v) { return (v + 0x80) >> 8; }",
  wrong: "int round_fix(int v) { return v >> 8; }",
  endless: "int round_fix(int v) { while (1) {} }",
};

export const wrapping = (result: string) => `int wrap_x(int x, int w) { return ${result}; }`;
export const keeping = (body: string) => ({ "kept.c": `int kept(int v) { ${body} }` });

export const rightAnswers = {
  "ball/where": { answer: "50" },
  "ball/int": { answer: "0" },
  "ball/arrive": { answer: "dx=2&frame=40" },
  "ball/survey": { answer: "0" },
  "code/round": { code: rounding.right },
  "code/wrap": { code: wrapping("x % w < 0 ? x % w + w : x % w") },
  "code/racket": { files: keeping("return v > 20 ? 20 : v < 0 ? 0 : v;") },
};

/** The page passes these. */
export const nearlyRight = {
  "code/wrap": { done: true, code: wrapping("x % w") },
  "code/racket": { done: true, files: keeping("return v > 20 ? 20 : v;") },
};

let clock = 1_800_000_000_000;

/** Written as docs/contributing/stored-data.md says, and not by the page's own writer. */
export function handIn(id: string, name: string, answers = {}, { drafts = {}, ...rest } = {}) {
  const records = Object.entries(answers).map(([task, record]) => [
    `games-${task}`,
    { done: false, answer: "", hints: 0, answered: ++clock, ...record },
  ]);
  const code = Object.entries(drafts).flatMap(([task, sources]) =>
    sources.map((source, index) => [
      `games-${task}/${index + 1}`,
      { [typeof source === "string" ? "source" : "files"]: source, edited: ++clock },
    ]),
  );
  return JSON.stringify({
    format: "subpixel-hand-in",
    version: 1,
    student: { name, id },
    saved: ++clock,
    course: { id: "games", title: "Games" },
    tasks: Object.fromEntries(records),
    code: Object.fromEntries(code),
    ...rest,
  });
}

export function progressFile(answers = {}) {
  const nameless = { format: "subpixel-progress", version: 2, student: undefined };
  return handIn("", "", answers, { ...nameless, saved: undefined });
}

export function rowsIn(source: string, options = {}, against = scheme) {
  return markClass(
    filesIn(source, () => false),
    against,
    options,
  );
}

export const rowsOf = (files, options?) => rowsIn(scratchFolder(files), options);

/** The mark of one task, for a student who has answered only that. */
export async function markOf(task: string, record?: object, drafts: unknown[] = []) {
  const file = handIn("1", "Ann", record && { [task]: record }, { drafts: { [task]: drafts } });
  const [row] = await rowsOf({ "a.json": file });
  return { ...row.work.marks.find(({ of }) => of.label === task), row };
}

/** By another library than the one that wrote it. */
export function parsedCsv(text: string) {
  return Papa.parse(text, { header: true, delimiter: ",", skipEmptyLines: true }).data;
}

/** The whole command, but for its command line. */
export async function graded(files, options = {}, courseFolder = course) {
  const out = scratchFolder();
  const csv = join(out, "marks.csv");
  const lines = await grade(courseFolder, scratchFolder(files), { csv, ...options });
  const read = (path: string) => readFileSync(join(out, path), "utf8");
  return { out, lines, read, rows: parsedCsv(read("marks.csv")) };
}
