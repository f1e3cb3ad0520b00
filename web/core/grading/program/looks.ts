// Compares what a program shows at one frame with what a check wants.

import type { Translate } from "../../text/messages.ts";
import { asSeen } from "../task-check.ts";
import type { ProgramRun } from "./bench.ts";
import type { Expectation, NumberExpectation, Region } from "./check.ts";
import { colorsInWords, inHex, read, type Readings } from "./quantities.ts";
import { colorAt, colorInC, differingPart, fits, hashesOf } from "./screen.ts";
import { sourceProblem } from "./source-rules.ts";

export interface Miss {
  /** What was seen, and what was wanted. */
  message: string;
  /** The same in every language. */
  seen: string;
  place?: Region;
  /** It is in how the program is written, so the frame has no part in it. */
  isInSource?: boolean;
}

const longestQuote = 120;
// A float holds about seven digits, and a teacher writes 0.1.
const floatError = 1e-6;

function isInRange(value: number, { min = -Infinity, max = Infinity }: NumberExpectation): boolean {
  const margin = Number.isInteger(value) ? 0 : floatError * Math.abs(value);
  return value >= min - margin && value <= max + margin;
}

function rangeInWords(
  { min, max }: NumberExpectation,
  write: (value: number) => string,
  t: Translate,
): string {
  if (min === undefined) return t("program.atMost", { max: write(max ?? 0) });
  if (max === undefined) return t("program.atLeast", { min: write(min) });
  return min === max ? write(min) : t("program.between", { min: write(min), max: write(max) });
}

function numberMiss(
  run: ProgramRun,
  look: NumberExpectation,
  before: Readings,
  t: Translate,
): Miss | undefined {
  const { quantity, since } = look;
  const now = read(run, quantity, t);
  if (typeof now === "string") {
    if (quantity.of !== "pixels" || since !== undefined || run.isDisplayOff())
      return { message: now, seen: "none" };
    const name = t(`program.measures.${quantity.measure}`, { pixels: t("program.suchPixels") });
    const wanted = rangeInWords(look, String, t);
    return { message: t("program.noneToMeasure", { miss: now, name, wanted }), seen: "none" };
  }
  if (typeof before === "string") return { message: before, seen: "none" };
  const isBits = quantity.of === "memory" && since === undefined;
  const write = (value: number): string => {
    if (quantity.of === "cycles") return value.toLocaleString(run.bench.session.locale.language);
    return isBits ? inHex(value) : String(+value.toPrecision(12));
  };
  for (const [index, { name, value, place }] of now.entries()) {
    const amount = value - (before[index]?.value ?? 0);
    if (isInRange(amount, look)) continue;
    const words = { name, seen: write(amount), wanted: rangeInWords(look, write, t) };
    const message =
      since === undefined
        ? t("program.wrongNumber", words)
        : t("program.wrongChange", { ...words, since });
    return { message, seen: words.seen, place };
  }
  return undefined;
}

function quoted(line: string): string {
  const characters = Array.from(line.slice(0, 2 * longestQuote + 1));
  return characters.length > longestQuote ? `${characters.slice(0, longestQuote).join("")}…` : line;
}

function outputMiss(
  output: string,
  text: string,
  isWhole: boolean,
  t: Translate,
): Miss | undefined {
  const [seen, wanted] = [asSeen(output), asSeen(text)];
  if (isWhole ? seen === wanted : seen.includes(wanted)) return undefined;
  const looksRight = asSeen(seen.normalize("NFKC")).includes(asSeen(wanted.normalize("NFKC")));
  const aside = looksRight && !seen.includes(wanted) ? t("program.lookAlike") : "";
  if (!isWhole)
    return { message: t("program.notPrinted", { wanted: quoted(wanted) }) + aside, seen: "" };
  const linesOf = (all: string): string[] => (all === "" ? [] : all.split("\n"));
  const [lines, wantedLines] = [linesOf(seen), linesOf(wanted)];
  const differing = wantedLines.findIndex((line, index) => line !== lines[index]);
  const index = differing < 0 ? wantedLines.length : differing;
  const words = {
    line: index + 1,
    seen: quoted(lines[index] ?? ""),
    wanted: quoted(wantedLines[index] ?? ""),
  };
  let message = t("program.wrongLine", words);
  if (index >= lines.length) message = t("program.missingLine", words);
  if (differing < 0) message = t("program.extraLine", words);
  return { message: message + aside, seen: words.seen };
}

/** `before` is what was read at the look's `since`. Undefined if the expectation holds. */
export function missOf(
  run: ProgramRun,
  look: Expectation,
  before: Readings,
  t: Translate,
): Miss | undefined {
  const problem = sourceProblem(run, look, t);
  if (problem !== undefined) return { message: problem, seen: "source", isInSource: true };
  if ((look.kind === "pixel" || look.kind === "screen") && run.isDisplayOff())
    return { message: t("program.displayOff"), seen: "none" };
  switch (look.kind) {
    case "number":
      return numberMiss(run, look, before, t);
    case "warnings":
      return undefined;
    case "output":
      return outputMiss(run.report.output, look.text, look.isWhole, t);
    case "pixel": {
      const { x, y, colors } = look;
      const color = colorAt(run.pixels(), x, y);
      if (fits(color, colors)) return undefined;
      const [seen, wanted] = [colorsInWords({ color }, t), colorsInWords(colors, t)];
      return {
        message: t("program.wrongPixel", { x, y, seen, wanted }),
        seen: colorInC(color),
        place: [x, y, 1, 1],
      };
    }
    case "screen": {
      const hashes = hashesOf(run.pixels(), look.region);
      const place = differingPart(hashes, look.hashes, look.region);
      if (!place) return undefined;
      const [x, y, width, height] = place;
      const corners = { x, y, right: x + width - 1, bottom: y + height - 1 };
      return { message: t("program.wrongScreen", corners), seen: hashes.join(), place };
    }
  }
}
