// The exercises of exercises/, which labs call in place of a kernel.

import { globSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { paths } from "../../paths.ts";
import { SourceFile } from "../../source-file.ts";
import { readYaml } from "../read-yaml.ts";
import { plainName, typedNumber } from "../schemas.ts";
import { listingOf, readSnippets } from "../snippets.ts";
import { defineExercise } from "./define.ts";
import type { Bench } from "./reference.ts";
import { type Exercise, exerciseKeys } from "./schema.ts";

const fileSchema = z.array(
  z.strictObject({
    ...exerciseKeys,
    name: plainName,
    kernels: z.array(z.string()).default([]),
    answer: z.string().default(""),
    lab: z.string(),
    library: z.string().optional(),
    spread: z.enum(["disc", "sphere"]).optional(),
    allowance: typedNumber.optional(),
  }),
);

let exercises: Map<string, Exercise> | undefined;
let definitions: Map<string, string> | undefined;

export function ourExercises(): ReadonlyMap<string, Exercise> {
  if (exercises) return exercises;
  const snippets = readSnippets(paths.kernels);
  const files = globSync("*.yaml", { cwd: paths.exercises }).sort();
  const all = files.flatMap(
    (name) => readYaml(new SourceFile(join(paths.exercises, name)), fileSchema).data,
  );
  exercises = new Map(
    all.map(({ name, kernels, answer, ...exercise }) => [
      name,
      { ...exercise, answer: `${listingOf(snippets, kernels)}\n${answer}` },
    ]),
  );
  return exercises;
}

/** By name. They are the same in every language, and so are made once. */
export function ourDefinitions(bench: Bench): ReadonlyMap<string, string> {
  definitions ??= new Map(
    [...ourExercises()].map(([name, each]) => [name, defineExercise(bench, each).definition]),
  );
  return definitions;
}
