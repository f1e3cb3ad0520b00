// The keys of an exercise. docs/teachers/exercises.md describes them.

import { z } from "zod";
import { isObject } from "../../../core/stored/json-file.ts";
import { typedNumber } from "../schemas.ts";
import { mistakenRangeIn } from "./mistaken-ranges.ts";

export const mostCases = 1000;

export const operations = ["floating-point", "division", "multiplication", "loops"] as const;

const wholeNumber = (least: number, most: number): z.ZodType<number, string> => {
  const message = `give a whole number from ${least} to ${most}.`;
  return typedNumber.pipe(z.int(message).min(least, message).max(most, message));
};

const caseAdvice = 'put each case in quotes. It is the arguments in C, as in "{3, 1, 2}, 3".';

function checkRanges(value: unknown, report: z.RefinementCtx): void {
  const texts: unknown[] = isObject(value) ? Object.values(value) : [value];
  for (const text of texts) {
    const problem = typeof text === "string" ? mistakenRangeIn(text) : undefined;
    if (problem !== undefined) report.addIssue(problem);
  }
}

/** A case may also be a list, with an entry for each argument. */
export const caseList = z.array(
  z
    .union([z.string(), z.array(z.string()).transform((list) => list.join(", "))], caseAdvice)
    .superRefine(checkRanges),
);

const minAndMax = z
  .strictObject({ min: z.string(), max: z.string() })
  .transform(({ min, max }) => `${min}..${max}`);
/** A range, unless it is for an array. */
const pair = z.tuple([z.string(), z.string()]);
const randomArray = z.strictObject({
  length: z.union([z.string(), minAndMax, pair.transform((ends) => ends.join(".."))]),
  each: z.union([z.string(), minAndMax]),
});

const randomValue = z
  .union(
    [z.string(), minAndMax, pair, randomArray],
    'give C with ranges in it, such as 1..240 or "{0..9, 0..9}", or else length and each.',
  )
  .superRefine(checkRanges);

export const exerciseKeys = {
  function: z.string(),
  declarations: z.string().optional(),
  driver: z.string().optional(),
  cases: caseList.optional(),
  private: caseList.optional(),
  random: z.record(z.string(), randomValue).optional(),
  draws: wholeNumber(1, mostCases).optional(),
  seed: wholeNumber(0, 2 ** 31 - 1).optional(),
  within: typedNumber.pipe(z.number().nonnegative("it cannot be below 0.")).optional(),
  either: z.string().optional(),
  ignore: z.array(z.string()).optional(),
  leftovers: z.literal("compare", "give compare, or leave this key out.").optional(),
  forbid: z.array(z.string()).optional(),
  cycles: wholeNumber(1, 1e9).optional(),
  numbers: z.enum(["decimal", "binary", "hex"], "give decimal, binary or hex.").optional(),
  show: z.string().optional(),
};

export interface Exercise extends z.infer<z.ZodObject<typeof exerciseKeys>> {
  /** The reference. */
  answer: string;
  /** The compiler decides this, which `Called` in arguments.ts describes. */
  nestsArrays?: boolean;
  /** The paths of the values that are shown as colours. What the reference draws decides this. */
  colors?: string[];
  /** These are for ours alone, which exercises/README.md describes. */
  lab?: string;
  library?: string;
  spread?: string;
  allowance?: number;
}

/** A mistake in an exercise. `quote` is text of the YAML, by which its line is found. */
export class ExerciseError extends Error {
  constructor(
    readonly quote: string,
    message: string,
    /** The line of a piece of C at which it is. */
    readonly place?: { key: string; line: number },
  ) {
    super(message);
  }
}
