// Courses of 20 tasks, and a class's hand-ins for each. No two have the same code.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { filesToJson } from "../web/core/work/files-json.ts";
import { writeHandIn } from "../web/core/work/hand-in-file.ts";
import { type TaskRecord, untouched } from "../web/core/work/task-record.ts";
import { paths } from "../web/node/paths.ts";

type Skill = "right" | "wrong" | "endless";

export interface Exercise {
  /** As in tasks.yaml. */
  task: object;
  /** `student` is a number, which goes into any code. */
  answer(skill: Skill, student: number): Partial<TaskRecord>;
}

function prediction(frames: number): Exercise {
  const question = `The ball starts at 20 and moves 0.5 a frame. Where is it after ${frames} frames?`;
  return {
    task: { kind: "predict", setup: "dx=0.5", watch: `until=${frames}`, readout: "x", question },
    answer: (skill) => ({ answer: String(frames / 2 + (skill === "right" ? 20 : 0)) }),
  };
}

function choice(dx: number): Exercise {
  const options = [
    { text: "Nothing.", why: "The fraction is cut off.", correct: true },
    { text: "It becomes 1.", why: "C does not round. It cuts the fraction off." },
  ];
  const question = `What does an \`int\` keep of $dx = ${dx}$?`;
  return {
    task: { kind: "choose", setup: "number=int", options, question },
    answer: (skill) => ({ answer: skill === "right" ? "0" : "1" }),
  };
}

function goal(frame: number): Exercise {
  const x = 20 + 2 * frame;
  const conditions = [{ readout: "x", is: x, unmet: `x is not ${x}.` }];
  const question = `Choose dx so that the ball is at x = ${x} after ${frame} frames.`;
  const states = { setup: "dx=1", answer: "dx=2", wrong: "dx=1.5" };
  return {
    task: { kind: "goal", ...states, frame, keep: ["x0"], conditions, question },
    answer: (skill) => ({ answer: `dx=${skill === "right" ? 2 : 3}&frame=${frame}` }),
  };
}

function written(head: string, right: string, wrong: string, task: object): Exercise {
  const codeOf = (skill: Skill, student: number): string => {
    const loop = skill === "endless" ? `  while (mine${student} == 0) {}\n` : "";
    const result = skill === "right" ? right : wrong;
    return `${head} {\n  int mine${student} = 0;\n${loop}  return mine${student} + (${result});\n}\n`;
  };
  const pieces = { starter: `${head} { return 0; }`, answer: `${head} { return ${right}; }` };
  return {
    task: { kind: "write", ...pieces, question: `Write \`${head}\`.`, ...task },
    answer: (skill, student) => ({ code: codeOf(skill, student) }),
  };
}

function wrapping(name: string): Exercise {
  const head = `int ${name}(int x, int width)`;
  const cases = { cases: ["5, 240", "245, 240"], private: ["-1, 240", "-481, 240"] };
  const task = { function: head, ...cases, points: 2 };
  return written(head, "(x % width + width) % width", "x % width", task);
}

function rounding(): Exercise {
  const task = { exercise: "round", setup: "lab=fixed&op=mul-rounded" };
  return written("int round_fix(int value)", "(value + 128) >> 8", "value >> 8", task);
}

const game = `#include "gba.h"
int racket = 100;
int moved(int x, int keys);
static void draw(u16 color) {
  for (int y = 150; y < 154; y++)
    for (int x = 0; x < 32; x++) ((u16*)0x06000000)[y * 240 + (racket + x + 2400) % 240] = color;
}
int main(void) {
  REG_DISPCNT = 0x403;
  for (;;) {
    while (REG_VCOUNT >= 160) {}
    while (REG_VCOUNT < 160) {}
    draw(0);
    racket = moved(racket, ~REG_KEYINPUT);
    draw(0x7FFF);
  }
}
`;

/** Its checks play 400 frames. */
function program(speed: number): Exercise {
  const moving = (ending: string, mine = ""): string =>
    `int moved(int x, int keys) {\n${mine}  if (keys & 16) x += ${speed};\n  if (keys & 32) x -= ${speed};\n  ${ending}\n}\n`;
  const endings = {
    right: "return x < 0 ? 0 : x > 208 ? 208 : x;",
    wrong: "return x > 208 ? 208 : x;",
    endless: "while (x > 150) {}\n  return x;",
  };
  const stopsAt = (key: string, is: number): object => ({
    title: `The racket stops at the ${key.toLowerCase()} wall`,
    steps: [`hold ${key} for 200 frames`, { variable: "racket", is }],
  });
  return {
    task: {
      kind: "program",
      points: 3,
      question: "Keep the racket on the screen.",
      starter: { "main.c": game, "racket.c": moving("return x;") },
      readOnly: "main.c",
      answer: { "racket.c": moving(endings.right) },
      checks: [stopsAt("Right", 208)],
      private: [stopsAt("Left", 0)],
    },
    answer(skill, student) {
      const code = moving(endings[skill], `  int mine${student} = 0;\n  x += mine${student};\n`);
      return { files: filesToJson(new Map([["racket.c", code]])) };
    },
  };
}

/** The one that `subpixel init` writes. */
function newCoursesProgram(number: number): Exercise {
  const read = (path: string): string =>
    readFileSync(join(paths.root, "locales/en/new-course/first-lesson", path), "utf8");
  const tasks = parse(read("tasks.yaml")) as { kind: string; checks: unknown }[];
  const { checks } = tasks.find(({ kind }) => kind === "program") ?? {};
  const ended = (ending: string): string => read("racket/racket.c").replace(/\/\/.*/, ending);
  const leftWall = "if (racket.x < 0) racket.x = 0;";
  const endings = {
    right: `${leftWall} if (racket.x > 208) racket.x = 208;`,
    wrong: leftWall,
    endless: `${leftWall} while (racket.x > 208) {}`,
  };
  const given = ["main.c", "racket.h", "racket.c"].map((name) => [name, read(`racket/${name}`)]);
  return {
    task: {
      kind: "program",
      question: "Keep the racket on the screen.",
      starter: Object.fromEntries(given) as object,
      readOnly: ["main.c", "racket.h"],
      answer: { "racket.c": ended(endings.right) },
      checks,
    },
    answer(skill, student) {
      const code = `${ended(endings[skill])}int mine${student} = ${number};\n`;
      return { files: filesToJson(new Map([["racket.c", code]])) };
    },
  };
}

export const onlyPrograms = Array.from({ length: 20 }, (_, number) => newCoursesProgram(number));

export const everyKind = [
  ...[20, 40, 60, 80, 100].map(prediction),
  ...[0.5, 0.7, 0.9].map(choice),
  ...[20, 40, 60, 80].map(goal),
  ...["wrap_x", "wrap_y", "wrap_angle", "wrap_tile"].map(wrapping),
  ...[rounding(), rounding()],
  ...[2, 4].map(program),
];

export function writeCourse(folder: string, exercises: Exercise[]): void {
  const help = { hints: ["Try a small case."], solution: "See the lesson." };
  const tasks = exercises.map(({ task }, index) => ({ id: `task-${index + 1}`, ...task, ...help }));
  const places = tasks.map(({ id }) => `{{task ${id}}}\n`).join("\n");
  const files = {
    "course.yaml": "title: Games\nid: games\nparts: [{ title: Week 1, lessons: [week] }]\n",
    "week/lesson.yaml": "start: lab=motion&x0=20\nminutes: 90\n",
    "week/en.md": `---\ntitle: Moving things\nsummary: Twenty tasks.\n---\n\n${places}`,
    "week/tasks.yaml": stringify(tasks, { aliasDuplicateObjects: false }),
  };
  mkdirSync(join(folder, "week"), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
}

/** Of every twenty answers to a task, four are wrong, and one more never ends if it is code. */
function skillOf(student: number, task: number): Skill {
  const draw = (7 * student + 3 * task) % 20;
  return draw === 0 ? "endless" : draw <= 4 ? "wrong" : "right";
}

export function writeClass(folder: string, exercises: Exercise[], size: number): void {
  const course = { id: "games", title: "Games", tasks: [], exercises: {} };
  mkdirSync(folder, { recursive: true });
  for (let student = 1; student <= size; student++) {
    const records = exercises.map((exercise, index): [string, TaskRecord] => [
      `games-week/task-${index + 1}`,
      { ...untouched, ...exercise.answer(skillOf(student, index), student) },
    ]);
    const who = { id: `s${1000 + student}`, name: `Student ${student}` };
    const file = writeHandIn(course, { tasks: new Map(records), drafts: [] }, who);
    writeFileSync(join(folder, `${who.id}.json`), file);
  }
}
