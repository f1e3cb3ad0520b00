// Turns a task's written checks into the runs that the judge plays.

import type { KeyStretch, Look, Trial } from "../../../../core/grading/program/check.ts";
import type { Language, Translated } from "../../../../core/text/language.ts";
import type { YamlPath } from "../../read-yaml.ts";
import type { ProgramTask } from "../read.ts";
import { framesIn, type WrittenCheck } from "./schema.ts";

/** The slips' first, so that a slip's number is that of its explanation. */
export function programExplanations({ slips, checks }: ProgramTask): Translated<string>[] {
  const unmet = checks.flatMap((check) => [
    check.unmet,
    ...check.steps.map((step) => ("unmet" in step ? step.unmet : undefined)),
  ]);
  return [...slips.map(({ why }) => why), ...unmet.filter((text) => text !== undefined)];
}

function trialOf(
  check: WrittenCheck,
  language: Language,
  explanations: readonly Translated<string>[],
): Trial {
  const keys: KeyStretch[] = [];
  const looks: Look[] = [];
  let [since, frame] = [0, 0];
  for (const step of check.steps) {
    if ("keys" in step) {
      keys.push(...step.keys);
      [since, frame] = [frame, frame + framesIn([step])];
      continue;
    }
    const index = explanations.findIndex((text) => text === (step.unmet ?? check.unmet));
    const explanation = index < 0 ? undefined : index;
    looks.push({ ...step.expectation, ...(step.isChange && { since }), frame, explanation });
  }
  return { title: check.title[language], keys, looks };
}

/** The private ones come last. */
export function trialsOf(task: ProgramTask, language: Language): Trial[] {
  const explanations = programExplanations(task);
  return [
    ...task.checks.map((check) => trialOf(check, language, explanations)),
    ...task.private.map((check) => ({ ...trialOf(check, language, []), isPrivate: true })),
  ];
}

/** Where in the task one of a trial's looks is written. */
export function keyOfLook(task: ProgramTask, trial: number, look: number): YamlPath {
  const list = trial < task.checks.length ? "checks" : "private";
  const index = list === "checks" ? trial : trial - task.checks.length;
  const steps = task[list][index]?.steps ?? [];
  const looks = [...steps.keys()].filter((at) => steps[at] && "expectation" in steps[at]);
  return [list, index, "steps", looks[look] ?? 0];
}
