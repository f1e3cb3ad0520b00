// The keys of a task. docs/teachers/writing-a-lesson.md describes them.

import { z } from "zod";
import { exerciseKeys } from "../exercises/schema.ts";
import { plainName, translated, typedNumber as number } from "../schemas.ts";
import { programFields } from "./program/schema.ts";

const points = number.refine(
  (value) => value >= 0 && value <= 10_000 && Number(value.toFixed(3)) === value,
  "points are from 0 to 10000, with at most three decimals",
);

const common = {
  id: plainName,
  points: points.default(1),
  setup: z.string(),
  question: translated,
  hints: z.array(translated).default([]),
  solution: translated.optional(),
};

const margin = number.pipe(z.number().nonnegative());

const predict = z.strictObject({
  ...common,
  kind: z.literal("predict"),
  watch: z.string(),
  readout: z.string(),
  within: margin.default(0),
  slips: z
    .array(z.strictObject({ answer: number, within: margin.optional(), why: translated }))
    .default([]),
});

const choose = z.strictObject({
  ...common,
  kind: z.literal("choose"),
  options: z
    .array(
      z.strictObject({ text: translated, why: translated, correct: z.stringbool().default(false) }),
    )
    .min(2)
    .refine(
      (options) => options.filter(({ correct }) => correct).length === 1,
      "exactly one option must be correct",
    ),
});

const condition = z
  .strictObject({
    readout: z.string(),
    is: z.string().optional(),
    min: number.optional(),
    max: number.optional(),
    drawn: z.stringbool().optional(),
    unmet: translated,
  })
  .refine(
    ({ is, min, max }) => (is === undefined) !== ((min ?? max) === undefined),
    "give either is, or min or max",
  );

/** A place on the screen, in its pixels: a ring, or with a width and a height a box. */
const mark = z
  .strictObject({
    x: number,
    y: number,
    radius: margin.default(6),
    width: margin.optional(),
    height: margin.optional(),
    label: translated.optional(),
  })
  .refine(
    ({ width, height }) => (width === undefined) === (height === undefined),
    "give both width and height, or neither",
  )
  .refine(
    ({ x, y }) => x >= 0 && x <= 240 && y >= 0 && y <= 160,
    "the screen runs from x = 0 to 240, and from y = 0 to 160",
  );

const goal = z.strictObject({
  ...common,
  kind: z.literal("goal"),
  keep: z.array(z.string()).default([]),
  shows: z.array(z.string()).default([]),
  frame: number.pipe(z.number().int().nonnegative()).optional(),
  conditions: z.array(condition).min(1),
  marks: z.array(mark).default([]),
  answer: z.string(),
  wrong: z.string(),
});

const ownKeys = z.object(exerciseKeys).omit({ private: true }).keyof().options;

const write = z
  .strictObject({
    ...common,
    ...exerciseKeys,
    kind: z.literal("write"),
    setup: z.string().default(""),
    /** One of ours. A teacher's own has `function` in its place. */
    exercise: z.string().optional(),
    function: z.string().optional(),
    /** Types that the starter and every answer begin with. */
    given: z.string().optional(),
    starter: z.string(),
    answer: z.string(),
    also: z.array(z.string()).default([]),
    slips: z.array(z.strictObject({ code: z.string(), why: translated })).default([]),
  })
  .superRefine((task, report) => {
    const stray = ownKeys.find((key) => task[key] !== undefined);
    if (task.exercise !== undefined && stray !== undefined) {
      const message = "this is for an exercise of your own, and exercise names one of ours.";
      report.addIssue({ code: "custom", path: [stray], message });
    } else if (task.exercise === undefined && task.function === undefined) {
      const message = "give function, the first line of your own, or exercise, for one of ours.";
      report.addIssue({ code: "custom", path: ["kind"], message });
    }
  });

const program = z.strictObject({ ...common, ...programFields });

export const taskSchema = z.discriminatedUnion(
  "kind",
  [predict, choose, goal, write, program],
  "a task’s kind is predict, choose, goal, write or program.",
);

export type PredictTask = z.infer<typeof predict>;
export type ChooseTask = z.infer<typeof choose>;
export type GoalTask = z.infer<typeof goal>;
export type WriteTask = z.infer<typeof write>;
export type ProgramTask = z.infer<typeof program>;
export type Task = PredictTask | ChooseTask | GoalTask | WriteTask | ProgramTask;

export function withGiven({ given }: WriteTask, code: string): string {
  return `${given === undefined ? "" : `${given.trimEnd()}\n\n`}${code.trimEnd()}\n`;
}
