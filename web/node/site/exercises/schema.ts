// The keys of an exercise. docs/teachers/exercises.md describes them.

import { z } from "zod";
import { typedNumber } from "../schemas.ts";

export const mostCases = 1000;

export const operations = ["floating-point", "division", "multiplication", "loops"] as const;

const wholeNumber = (least: number, most: number): z.ZodType<number, string> => {
  const message = `give a whole number from ${least} to ${most}.`;
  return typedNumber.pipe(z.int(message).min(least, message).max(most, message));
};

const caseAdvice = 'a case is its arguments in C, in quotes, as in "5, 240".';

/** A case may also be a list, with an entry for each argument. */
export const caseList = z.array(
  z.union([z.string(), z.array(z.string()).transform((list) => list.join(", "))], caseAdvice),
);

const randomValue = z.union(
  [z.string(), z.strictObject({ length: z.string(), each: z.string() })],
  'give C with ranges in it, such as 1..240 or "{0..9, 0..9}", or else length and each.',
);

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
  ) {
    super(message);
  }
}
