// Makes an exercise's definition, by running its reference answer.

import type { ObservedCase } from "../../../core/bridge/shapes.ts";
import { definitionOf, draftCases } from "./definition.ts";
import { expectationsOf } from "./expectations.ts";
import { harnessOf, type Needs } from "./harness.ts";
import { type Bench, compiles, observe } from "./reference.ts";
import { type Exercise, ExerciseError, operations } from "./schema.ts";
import { colorPaths } from "./wanted-pixels.ts";

export interface Defined {
  definition: string;
  /** Its pixels are compared. */
  draws: boolean;
}

const usualDraws = 300;
// A case on the GBA's screen takes far longer.
const drawsOnScreen = 30;
const largestDefinition = 2_000_000; // characters

function run(
  bench: Bench,
  exercise: Exercise,
  key: "answer" | "either",
  { needs, draws, startsAfresh }: { needs?: Needs; draws: number; startsAfresh: boolean },
): ObservedCase[] {
  const harness = harnessOf(exercise, needs);
  const draft = definitionOf(exercise, harness, draftCases(harness, draws), startsAfresh);
  return observe(bench, { exercise, harness, draft }, key);
}

/** From a first try. */
function needsOf(bench: Bench, exercise: Exercise): Needs {
  const draws = exercise.random ? Math.min(exercise.draws ?? drawsOnScreen, drawsOnScreen) : 0;
  const cases = run(bench, exercise, "answer", { draws, startsAfresh: true });
  const globals = cases[0]?.before.filter(({ isGlobal }) => isGlobal) ?? [];
  return {
    usesScreen: cases.some(({ usesHardware }) => usesHardware),
    globals: globals.map(({ name }) => name),
  };
}

function checkRules({ workbench }: Bench, { forbid = [] }: Exercise): void {
  if (forbid.length === 0) return;
  const functions = workbench.definitions().filter(({ kind }) => kind === "function");
  const known = [
    ...operations,
    ...functions.filter(({ line }) => line === 0).map(({ name }) => name),
  ];
  const stray = forbid.find((rule) => !known.includes(rule));
  if (stray === undefined) return;
  const problem = `forbid takes ${operations.join(", ")}, or the name of a library function, such as sqrt. “${stray}” is none of those.`;
  throw new ExerciseError("forbid:", problem);
}

/** Braces inside braces are read in the way that fits the parameters' types. */
function withNesting(bench: Bench, exercise: Exercise): Exercise {
  const hasNesting = /\{\s*\{/.test(
    JSON.stringify([exercise.cases, exercise.private, exercise.random]),
  );
  const readings = hasNesting ? [exercise, { ...exercise, nestsArrays: true }] : [];
  return readings.find((each) => compiles(bench, each, harnessOf(each))) ?? exercise;
}

/** Throws an `ExerciseError`. It leaves the lab with code of its own. */
export function defineExercise(bench: Bench, given: Exercise): Defined {
  const exercise = withNesting(bench, given);
  const plain = harnessOf(exercise);
  if (exercise.spread !== undefined)
    return { definition: definitionOf(exercise, plain, []), draws: false };
  if (plain.chosen.length === 0 && !exercise.random)
    throw new ExerciseError("function:", "give cases, random or both.");

  // The functions that labs call have no globals and no screen.
  const needs = exercise.lab === undefined ? needsOf(bench, exercise) : undefined;
  const startsAfresh = needs !== undefined && (needs.usesScreen || needs.globals.length > 0);
  const usual = needs?.usesScreen ? drawsOnScreen : usualDraws;
  const settings = { needs, startsAfresh, draws: exercise.random ? (exercise.draws ?? usual) : 0 };
  const seen = run(bench, exercise, "answer", settings);
  checkRules(bench, exercise);
  const others = exercise.either === undefined ? [] : run(bench, exercise, "either", settings);

  const wanted = expectationsOf(exercise, seen, others);
  const harness = harnessOf(exercise, needs);
  const cases = draftCases(harness, settings.draws).map(({ kind }, index) => ({
    kind,
    records: wanted[index] ?? [],
  }));
  const definition = definitionOf(
    { ...exercise, colors: colorPaths(seen) },
    harness,
    cases,
    startsAfresh,
  );
  if (definition.length > largestDefinition) {
    const problem = "the cases’ results are over the limit of 2 MB. Give fewer cases or draws.";
    throw new ExerciseError("function:", problem);
  }
  const draws = wanted[0]?.some(([key, value]) => key === "pixels" && value !== undefined);
  return { definition, draws: draws ?? false };
}
