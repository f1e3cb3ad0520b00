// Holds what was read from YAML to a schema, and says in an author's words what does not fit.

import { z } from "zod";
import { isObject } from "../../core/stored/json-file.ts";
import { sourceLanguage } from "../../core/text/language.ts";
import { mostMistakes } from "./mistakes.ts";
import { nearestName } from "./spelling.ts";
import { quotingAdvice } from "./yaml-traps.ts";

export type YamlPath = readonly PropertyKey[];

export interface Misfit {
  path: YamlPath;
  problem: string;
}

const shapes: Partial<Record<string, string>> = {
  array: "a list, with “- ” before each entry",
  object: "keys with values, as in “key: value”",
  string: `a text. ${quotingAdvice.slice(0, -1)}`,
};

/** What other tools call our keys. */
const otherWords = Object.entries({
  within: ["tolerance", "epsilon", "delta", "margin"],
  is: ["equals", "equal", "value", "expect", "expected"],
  cases: ["tests", "inputs"],
  checks: ["tests", "cases"],
  private: ["hidden", "secret"],
  points: ["score", "marks", "weight"],
  function: ["signature", "prototype"],
  question: ["prompt", "description"],
  starter: ["template", "skeleton"],
  solution: ["explanation"],
  title: ["name"],
});

function keyMeant(key: string, known: readonly string[]): string | undefined {
  const [synonym] =
    otherWords.find(([ours, others]) => known.includes(ours) && others.includes(key)) ?? [];
  return synonym ?? nearestName(key, known);
}

function adviceOn(key: string, known: readonly string[]): string {
  const meant = keyMeant(key, known);
  if (meant !== undefined) return `Did you mean “${meant}”?`;
  // YAML takes the words before a colon, or after a comma in braces, for a key.
  const isProse = known.includes(sourceLanguage) || /[\s.?!。]/.test(key);
  return `Check its indent. The keys are: ${known.join(", ")}.${isProse ? ` ${quotingAdvice}` : ""}`;
}

/** The last key on the path that the author wrote or left out. A schema may add its own after that. */
function writtenKey(value: unknown, path: YamlPath): string | undefined {
  let key: string | undefined;
  let inner = value;
  for (const step of path) {
    if (typeof inner !== "object" || inner === null) break;
    if (typeof step === "string") key = step;
    inner = Reflect.get(inner, step);
  }
  return key;
}

function missingFrom(value: unknown): string {
  const id = isObject(value) ? value.id : undefined;
  return typeof id === "string" ? `this is missing from the task “${id}”.` : "this is missing.";
}

export function fitSchema<Data>(
  value: unknown,
  schema: z.ZodType<Data>,
): { data: Data } | { misfits: Misfit[] } {
  // By an issue's list of stray keys, which outlives the schema that it names.
  const knownKeys = new Map<string[], string[]>();
  const isTask = isObject(value) && "kind" in value;
  const result = schema.safeParse(value, {
    error(issue) {
      if (issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject)
        knownKeys.set(issue.keys, Object.keys(issue.inst.shape));
      if (issue.input === undefined) return missingFrom(isTask ? value : undefined);
      if (issue.code === "invalid_type")
        return `this must be ${shapes[issue.expected] ?? issue.expected}.`;
      const isShort = issue.code === "too_small" && issue.origin === "array";
      return isShort ? `give at least ${issue.minimum}.` : undefined;
    },
  });
  if (result.success) return { data: result.data };

  const misfits: Misfit[] = [];
  const add = (path: YamlPath, words: string, place = path): void => {
    const key = writtenKey(value, path);
    misfits.push({ path: place, problem: key === undefined ? words : `${key}: ${words}` });
  };
  // A misspelt key also leaves another missing, and is the better thing to name.
  const explained = new Set<string>();
  for (const issue of result.error.issues) {
    if (issue.code !== "unrecognized_keys") continue;
    const { path, keys } = issue;
    const known = knownKeys.get(keys) ?? [];
    for (const key of keys) {
      add(path, `there is no key “${key}” here. ${adviceOn(key, known)}`, [...path, key]);
      explained.add(path.join()).add([...path, keyMeant(key, known)].join());
    }
  }
  for (const { path, message } of result.error.issues) {
    if (!explained.has(path.join())) add(path, message);
  }
  // Finding a line takes time, and only so many are listed.
  return { misfits: misfits.slice(0, 10 * mostMistakes) };
}
