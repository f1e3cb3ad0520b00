// A function that removes elements in place, and returns how many are left, leaves old ones behind
// them. Which those are depends on how it goes about it, so they are no part of the result.

import type { ObservedCase, ObservedVariable } from "../../../core/bridge/shapes.ts";

/** Of the element of `array` that a value is in, as 2 for `balls[2].x`. */
function indexIn(array: string, path: string): number {
  return path.startsWith(`${array}[`) ? parseInt(path.slice(array.length + 1), 10) : NaN;
}

/** Each as one text. */
function elementsOf(variables: readonly ObservedVariable[], array: string): string[] {
  const elements: string[] = [];
  for (const { path, value } of variables.find(({ name }) => name === array)?.values ?? []) {
    const index = indexIn(array, path);
    if (index >= 0) elements[index] = `${elements[index] ?? ""}${value}\t`;
  }
  return elements;
}

function resultOf({ after }: ObservedCase): number {
  const values = after.flatMap((variable) => variable.values);
  return Number(values.find(({ path }) => path === "return")?.value);
}

type Change = "other" | "none" | "closed up";

function changeTo(array: string, seen: ObservedCase): Change {
  const [before, after] = [elementsOf(seen.before, array), elementsOf(seen.after, array)];
  const count = resultOf(seen);
  if (!Number.isInteger(count) || count < 0 || count > after.length) return "other";
  const earlier = new Set(before);
  const isRestAlone = after.slice(count).every((each, index) => each === before[count + index]);
  if (!isRestAlone || !after.every((each) => earlier.has(each))) return "other";
  const front = (elements: string[]): string => elements.slice(0, count).sort().join("\n");
  return front(before) === front(after) ? "none" : "closed up";
}

/** Whether a value of a case is a leftover, judging by what the reference does in all of them. */
export function leftoversOf(
  cases: readonly ObservedCase[],
): (seen: ObservedCase) => (path: string) => boolean {
  const names = cases[0]?.before.map(({ name }) => name) ?? [];
  const arrays = names.filter((name) => {
    const changes = cases.map((seen) => changeTo(name, seen));
    return changes.includes("closed up") && !changes.includes("other");
  });
  return (seen) => {
    const count = resultOf(seen);
    return (path) => arrays.some((array) => indexIn(array, path) >= count);
  };
}
