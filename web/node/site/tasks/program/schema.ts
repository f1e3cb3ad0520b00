// The keys of a program task in tasks.yaml. docs/teachers/program-tasks.md describes them.

import { z } from "zod";
import { translated } from "../../schemas.ts";
import { type Step, step } from "./steps.ts";

const mostChecks = 20;
const mostSteps = 100;
/** A minute. */
const longestCheck = 3600;
export const mostFramesInAll = 10_800;

export function framesIn(steps: readonly Step[]): number {
  const stretches = steps.flatMap((each) => ("keys" in each ? each.keys : []));
  return stretches.reduce((sum, [, frames]) => sum + frames, 0);
}

const steps = z
  .array(step)
  .min(1)
  .max(mostSteps, `a check has at most ${mostSteps} steps.`)
  .superRefine((all, report) => {
    const complain = (index: number, message: string): void => {
      report.addIssue({ code: "custom", path: [index], message });
    };
    all.forEach((each, index) => {
      const frames = framesIn(all.slice(0, index + 1));
      if (frames > longestCheck)
        complain(index, `a check plays at most ${longestCheck} frames, and this makes ${frames}.`);
      if ("keys" in each && index === all.length - 1)
        complain(index, "a check must end by looking at something, such as a variable or a pixel.");
      if ("isChange" in each && each.isChange && frames === 0)
        complain(index, "a change needs keys or a wait before it.");
    });
  });

const check = z.strictObject({ title: translated, steps, unmet: translated.optional() });
const checks = z.array(check).max(mostChecks, `give at most ${mostChecks}.`);

const projectShapes =
  "name a folder or a .c file beside the lesson, or give each file as “main.c: |” with its C under it.";
const oneProject = z.union([z.string(), z.record(z.string(), z.string())]);
const edit = z.strictObject({ file: z.string(), old: z.string().optional(), new: z.string() });
/** Each is laid over those before it. */
const layers = z.array(z.union([z.string(), edit], "an edit has file, new, and optionally old."));
/** The keys of a record are paths, or else languages, each with a project of its own. */
const project = z.union([z.string(), z.record(z.string(), oneProject), layers], projectShapes);

/** One name needs no list. */
const paths = z
  .preprocess((value) => (typeof value === "string" ? [value] : value), z.array(z.string()))
  .default([]);

/** In a lesson that unfolds, the screen has the room unless a control is asked for. */
function withDefaults(state: string): string {
  const missing = ["lab=code", "controls=none"].filter(
    (pair) => !new RegExp(`(^|[&#])${pair.replace(/=.*/, "=")}`).test(state),
  );
  return [state, ...missing].join("&");
}

export const programFields = {
  kind: z.literal("program"),
  setup: z.string().default("").transform(withDefaults),
  from: z.string().optional(),
  starter: project.optional(),
  answer: project,
  readOnly: paths,
  editable: paths,
  checks: checks.min(1),
  private: checks.default([]),
  also: z.array(project).default([]),
  slips: z.array(z.strictObject({ code: project, why: translated })).default([]),
};

export type WrittenProject = z.infer<typeof project>;
export type WrittenEdit = z.infer<typeof edit>;
export type WrittenCheck = z.infer<typeof check>;
