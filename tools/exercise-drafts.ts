// Our exercises for the C++ tests, which have no WebAssembly to make them with. Each is a definition
// whose cases want nothing yet, and the reference answer from which tests/support fills them in.

import { definitionOf, draftCases } from "../web/node/site/exercises/definition.ts";
import { harnessOf } from "../web/node/site/exercises/harness.ts";
import { ourExercises } from "../web/node/site/exercises/ours.ts";

const draws = 30;

export function exerciseDrafts(): [path: string, text: string][] {
  return [...ourExercises()].flatMap(([name, exercise]): [string, string][] => {
    const harness = harnessOf(exercise);
    const cases = exercise.spread ? [] : draftCases(harness, exercise.random ? draws : 0);
    return [
      [`exercises/${name}.txt`, definitionOf(exercise, harness, cases)],
      [`exercises/${name}.c`, exercise.answer],
    ];
  });
}
