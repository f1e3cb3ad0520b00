// An exercise as src/judge/exercise.cpp reads it. It is a list of records, each a key, a space and a
// value, with U+001E after it. Those that follow a `case` belong to that case.

import type { Harness } from "./harness.ts";
import { type Exercise, operations } from "./schema.ts";

export type DefinitionRecord = readonly [key: string, value: string | number | undefined];

export type CaseKind = "chosen" | "private" | "random";

export interface DefinedCase {
  kind: CaseKind;
  /** What is wanted of it. A draft, on which the reference is to be observed, has none. */
  records: DefinitionRecord[];
}

// In instructions. A call that takes more than the first is taken to be endless.
const mostForOneCall = 3_000_000;
const mostForAllCases = 100_000_000;
// However slow a function is, it gets this many.
const leastRandomCases = 30;

const dividing = "div ldiv lldiv imaxdiv fmod remainder remquo __swi".split(" ");

// Each row does one job.
const families = [
  "sprintf snprintf vsprintf vsnprintf",
  "strcpy strncpy",
  "strcat strncat",
  "strcmp strncmp",
  "strlen strnlen",
  "memcpy memmove",
  "abs labs llabs",
  "atoi atol atoll strtol strtoll strtoul strtoull",
].map((row) => row.split(" "));

/** A function is forbidden in each of its spellings, with the relatives that the answer does without. */
function forbiddenBy(rule: string, { answer }: Exercise): string[] {
  const spellings = (name: string): string[] =>
    ["", "f", "l"].flatMap((type) => [`${name}${type}`, `__builtin_${name}${type}`]);
  if (rule === "division") return [rule, ...dividing.flatMap(spellings)];
  if (operations.some((each) => each === rule)) return [rule];
  const family = families.find((names) => names.includes(rule)) ?? [rule];
  const used = new Set(answer.match(/\w+/g));
  return family.filter((name) => name === rule || !used.has(name)).flatMap(spellings);
}

export function draftCases(harness: Harness, draws: number): DefinedCase[] {
  const ofKind = (kind: CaseKind, length: number): DefinedCase[] =>
    Array.from({ length }, () => ({ kind, records: [] }));
  return [
    ...ofKind("chosen", harness.chosen.length),
    ...ofKind("private", harness.hidden.length),
    ...ofKind("random", draws),
  ];
}

export function definitionOf(
  exercise: Exercise,
  harness: Harness,
  cases: readonly DefinedCase[],
  startsAfresh = false,
): string {
  const share = Math.floor(mostForAllCases / (harness.chosen.length + leastRandomCases));
  const forbidden = (exercise.forbid ?? []).flatMap((rule) => forbiddenBy(rule, exercise));
  const records: DefinitionRecord[] = [
    ["library", harness.library],
    ["declarations", exercise.declarations],
    ["caller", harness.caller.map(({ code }) => code).join("\n")],
    ["function", harness.signature.name],
    ["prototype", harness.signature.text],
    ["called", harness.called.name],
    ["spread", exercise.spread],
    ["numbers", exercise.numbers],
    ["within", exercise.within],
    ["cycles", exercise.cycles],
    ["allowance", exercise.allowance ?? Math.min(mostForOneCall, share)],
    ["afresh", startsAfresh ? "" : undefined],
    ...(exercise.colors ?? []).map((path) => ["color", path] as const),
    ...forbidden.map((name) => ["forbid", name] as const),
    ...cases.flatMap(({ kind, records: wanted }) => [["case", kind] as const, ...wanted]),
  ];
  const given = records.filter(([, value]) => value !== undefined);
  return given
    .map(([key, value]) => `${key} ${String(value).replaceAll("\x1E", " ")}\x1E`)
    .join("");
}
