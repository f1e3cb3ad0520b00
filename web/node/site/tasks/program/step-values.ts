// The values that a check's steps take: colours, places on the screen and paths of variables.

import { z } from "zod";
import type { ColorTest, Region } from "../../../../core/grading/program/check.ts";
import { namedColors, wholeScreen } from "../../../../core/grading/program/screen.ts";
import { typedNumber } from "../../schemas.ts";

const [, , screenWidth, screenHeight] = wholeScreen;

function colorIn(text: string): number | undefined {
  const parts = /^rgb15\((\d+),(\d+),(\d+)\)$/.exec(text)?.slice(1).map(Number);
  if (parts?.every((part) => part <= 31))
    return parts.reduce((color, part, index) => color | (part << (5 * index)), 0);
  const isNumber = /^(0x[\da-f]+|\d+)$/.test(text) && Number(text) <= 0x7fff;
  return isNumber ? Number(text) : [...namedColors].find(([name]) => name === text)?.[1];
}

export const colorTest = z.string().transform((text, report): ColorTest => {
  const plain = text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  const isNot = plain.startsWith("not");
  const color = colorIn(plain.replace(/^not/, ""));
  if (color !== undefined) return isNot ? { color, isNot } : { color };
  report.addIssue(
    `“${text}” is not a colour. Write RGB15(31, 0, 0) with parts from 0 to 31, a number up to 0x7FFF, or one of: ${[...namedColors.keys()].join(", ")}. “not black” is every colour but black.`,
  );
  return z.NEVER;
});

export const wholeNumber = typedNumber.refine(
  (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 32,
  "this must be a whole number, from 0 up",
);

/** As `[1, 2]`, `(1, 2)` or `1, 2`. */
function wholeNumbers(count: number, shape: string): z.ZodType<number[]> {
  const split = (value: unknown): unknown =>
    typeof value === "string" ? value.normalize("NFKC").replace(/[()]/g, "").split(/[,、]/) : value;
  const list = z.array(wholeNumber).refine(({ length }) => length === count, `write ${shape}`);
  return z.preprocess(split, list);
}

const screenLimits = `the screen runs from x = 0 to ${screenWidth - 1}, and from y = 0 to ${screenHeight - 1}`;

export const point = wholeNumbers(2, "[x, y]").refine(
  ([x = 0, y = 0]) => x < screenWidth && y < screenHeight,
  screenLimits,
);

export const region = wholeNumbers(4, "[x, y, width, height]")
  .refine(
    ([x = 0, y = 0, width = 1, height = 1]) =>
      width > 0 && height > 0 && x + width <= screenWidth && y + height <= screenHeight,
    `write [x, y, width, height] of a part of the screen: ${screenLimits}`,
  )
  .transform((numbers) => numbers as Region);

export const variablePath = z
  .string()
  .transform((text) => text.normalize("NFKC").replace(/\s/g, ""))
  .refine(
    (path) => /^[A-Za-z_]\w*((\.|->)[A-Za-z_]\w*|\[(\d+|\*)\])*$/.test(path),
    "name a variable or a part of one, such as score, racket.x, blocks[3].alive or blocks[*].alive",
  );

/** C's true and false are numbers too. */
export const numberOrTruth = z.preprocess(
  (value) => (value === "true" ? "1" : value === "false" ? "0" : value),
  typedNumber,
);
