// A step of a check: keys to play, or one thing to look at.

import { z } from "zod";
import {
  type Expectation,
  type KeyStretch,
  type Measure,
  measures,
  type Quantity,
} from "../../../../core/grading/program/check.ts";
import type { Translated } from "../../../../core/text/language.ts";
import { translated, typedNumber } from "../../schemas.ts";
import { readKeyScript } from "./key-script.ts";
import {
  colorTest,
  numberOrTruth,
  point,
  region,
  variablePath,
  wholeNumber,
} from "./step-values.ts";

export interface LookStep {
  expectation: Expectation;
  /** It is about the change during the keys of the step before. */
  isChange: boolean;
  unmet?: Translated<string>;
}

export type Step = { keys: KeyStretch[] } | LookStep;

const keyScript = z.string().transform((script, report) => {
  const read = readKeyScript(script);
  if (typeof read !== "string") return read;
  report.addIssue(read);
  return z.NEVER;
});

const measureFields = Object.fromEntries(measures.map((name) => [name, colorTest]));

const written = z
  .strictObject({
    keys: keyScript,
    variable: variablePath,
    ...(measureFields as Record<Measure, typeof colorTest>),
    address: wholeNumber.refine((address) => address % 2 === 0, "this must be an even address"),
    readout: z.literal("cycles", "the readout that a check can read is cycles."),
    pixel: point,
    screen: z.literal("answer", "write “screen: answer”, for the same screen as the answer’s."),
    warnings: z.literal(
      "none",
      "write “warnings: none”, for a project that the compiler does not warn of.",
    ),
    output: z.string(),
    prints: z.string().regex(/\S/, "give the text that the program must print"),
    is: numberOrTruth,
    min: typedNumber,
    max: typedNumber,
    change: z.stringbool(),
    color: colorTest,
    region,
    mask: wholeNumber,
    name: z.string(),
    global: z.stringbool(),
    volatile: z.stringbool(),
    unmet: translated,
  })
  .partial();

type Written = z.infer<typeof written>;

const range = ["is", "min", "max", "change", "unmet"];

/** The keys that say what a step is about, and the others that go with each. */
const companions = new Map<string, string[]>([
  ["keys", []],
  ["variable", [...range, "global", "volatile"]],
  ...measures.map((name): [string, string[]] => [name, [...range, "region"]]),
  ["address", [...range, "mask", "name"]],
  ["readout", range],
  ["pixel", ["color", "unmet"]],
  ["screen", ["region", "unmet"]],
  ["warnings", []],
  ["output", ["unmet"]],
  ["prints", ["unmet"]],
]);

function problemOf(step: Written): string | undefined {
  const given = Object.keys(step);
  const [subject, second] = given.filter((key) => companions.has(key));
  if (subject === undefined)
    return `a step is keys to play, or has one of: ${[...companions.keys()].slice(1).join(", ")}.`;
  if (second !== undefined)
    return `“${subject}” and “${second}” are two steps. Begin each with “- ”.`;
  const allowed = companions.get(subject) ?? [];
  const stray = given.find((key) => key !== subject && !allowed.includes(key));
  if (stray !== undefined)
    return `“${stray}” does not go with “${subject}”, which takes: ${allowed.join(", ") || "nothing else"}.`;
  if (subject === "pixel" && !step.color) return "“pixel” needs a color.";

  const { is, min, max } = step;
  if (allowed.includes("is") && (is === undefined) === ((min ?? max) === undefined))
    return `“${subject}” needs either is, or min or max.`;
  return (min ?? -Infinity) > (max ?? Infinity) ? "min is greater than max." : undefined;
}

function quantityOf(step: Written): Quantity {
  const { variable, address, mask, name } = step;
  if (variable !== undefined)
    return { of: "variable", path: variable, isGlobal: step.global, isVolatile: step.volatile };
  if (address !== undefined) return { of: "memory", address, mask, name };
  for (const measure of measures) {
    const colors = step[measure];
    if (colors) return { of: "pixels", measure, colors, region: step.region };
  }
  return { of: "cycles" };
}

function expectationOf(step: Written): Expectation {
  const { pixel: [x = 0, y = 0] = [], color, output, prints, is, min, max } = step;
  const text = output ?? prints;
  if (color) return { kind: "pixel", x, y, colors: color };
  if (text !== undefined) return { kind: "output", text, isWhole: output !== undefined };
  if (step.warnings) return { kind: "warnings" };
  // The hashes come when the answer has been run.
  if (step.screen) return { kind: "screen", region: step.region, hashes: [] };
  return { kind: "number", quantity: quantityOf(step), min: is ?? min, max: is ?? max };
}

export const step = z.preprocess(
  (value) => (typeof value === "string" ? { keys: value } : value),
  written.transform((given, report): Step => {
    const problem = problemOf(given);
    if (problem !== undefined) report.addIssue(problem);
    const { keys, change: isChange = false, unmet } = given;
    return keys ? { keys } : { expectation: expectationOf(given), isChange, unmet };
  }),
);
