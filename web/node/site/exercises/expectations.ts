// From what the reference answer has done, what a student's code must do.

import type { NamedValue, ObservedCase, ObservedVariable } from "../../../core/bridge/shapes.ts";
import type { DefinitionRecord } from "./definition.ts";
import { leftoversOf } from "./leftovers.ts";
import { type Exercise, ExerciseError } from "./schema.ts";
import { hasDrawn, pairedPixels, wantedPixels, withAnyBlack } from "./wanted-pixels.ts";

const unset = "?";
const nul = "␀";
// As in src/vm/leaves.hpp.
const mostValues = 10_000;

function isWithin(path: string, ignored: string): boolean {
  const name = ignored.replace(/^result\b/, "return");
  return [ignored, name].some(
    (start) => path.startsWith(start) && !/\w/.test(path[start.length] ?? ""),
  );
}

/** What is left of an older text, after the 0 that ends the new one, is no part of the result. */
function withoutLeftovers(value: string, before = ""): string {
  const end = value.indexOf(nul);
  const rest = value.slice(value.lastIndexOf(nul) + 1);
  const isLeftover = end >= 0 && !before.includes(nul) && (before === "" || before.endsWith(rest));
  return isLeftover ? `${value.slice(0, end)}"` : value;
}

function byPath(variables: readonly ObservedVariable[]): Map<string, string> {
  return new Map(variables.flatMap(({ values }) => values.map(({ path, value }) => [path, value])));
}

function wantedValues(
  { before, after }: ObservedCase,
  other: ObservedCase | undefined,
  isLeftOut: (path: string) => boolean,
): DefinitionRecord[] {
  const [earlier, others] = [byPath(before), byPath(other?.after ?? [])];
  const isIgnored = ({ path }: NamedValue): boolean => isLeftOut(path);
  return after.flatMap(({ name, isGlobal, values }): DefinitionRecord[] => {
    const was = before.find((each) => each.name === name)?.values;
    const isSame = ({ path, value }: NamedValue): boolean =>
      value === earlier.get(path) && value === (others.get(path) ?? value);
    if (was?.length === values.length && values.every(isSame) && !values.some(isIgnored)) {
      const isCopy = !isGlobal && values.length === 1 && !values[0]?.value.startsWith('"');
      return isCopy ? [] : [["kept", name]];
    }
    const compared = values.filter((each) => each.value !== unset && !isIgnored(each));
    return compared.map(({ path, value }) => {
      const right = [value, others.get(path) ?? value].map((each) =>
        withoutLeftovers(each, earlier.get(path)),
      );
      return ["value", [path, ...new Set(right)].join("\t")];
    });
  });
}

/** `{name}` stands for that argument's value. */
function labStateOf(show: string, { before }: ObservedCase): string {
  const values = byPath(before);
  return show.replace(/\{([^{}]*)\}/g, (_, path: string) => {
    const value = values.get(path.trim());
    if (value !== undefined) return encodeURIComponent(value);
    const known = [...values.keys()].filter((each) => values.get(each) !== "").slice(0, 12);
    throw new ExerciseError("show:", `show names “${path}”. A case has: ${known.join(", ")}.`);
  });
}

function checkObservations({ ignore = [] }: Exercise, cases: readonly ObservedCase[]): void {
  const variables = cases.flatMap(({ after }) => after);
  const large = variables.find(({ values }) => values.length >= mostValues);
  if (large) {
    const problem = `“${large.name}” has ${mostValues} values or more, which is too many to compare. For a picture, draw on the screen.`;
    throw new ExerciseError("function:", problem);
  }
  const paths = [...byPath(variables).keys(), "output", "pixels", "black"];
  const stray = ignore.find((name) => !paths.some((path) => isWithin(path, name)));
  if (stray !== undefined) {
    const problem = `there is no “${stray}” to ignore. Give a parameter, a member such as ball->x, result, output, pixels or black.`;
    throw new ExerciseError("ignore:", problem);
  }
}

/** Output and pixels count only if the reference has some, so a student can print to find a fault. */
export function expectationsOf(
  exercise: Exercise,
  cases: readonly ObservedCase[],
  others: readonly ObservedCase[] = [],
): DefinitionRecord[][] {
  checkObservations(exercise, cases);
  const { ignore = [], show } = exercise;
  const hasOutput = !ignore.includes("output") && cases.some(({ output }) => output !== "");
  const hasPixels = !ignore.includes("pixels") && cases.some(hasDrawn);
  const pixelsOf = ignore.includes("black") ? withAnyBlack : wantedPixels;
  const leftoversIn = exercise.leftovers === "compare" ? undefined : leftoversOf(cases);
  return cases.map((seen, index) => {
    const other = others[index];
    const isLeftover = leftoversIn?.(seen);
    const isLeftOut = (path: string): boolean =>
      isLeftover?.(path) === true || ignore.some((name) => isWithin(path, name));
    return [
      ["state", show === undefined ? undefined : labStateOf(show, seen)],
      ...wantedValues(seen, other, isLeftOut),
      ["output", hasOutput ? seen.output : undefined],
      ["pixels", hasPixels ? pixelsOf(seen, other) : undefined],
      ["either", hasPixels && other ? pairedPixels(seen, other) : undefined],
    ];
  });
}
