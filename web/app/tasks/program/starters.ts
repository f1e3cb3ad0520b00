// The projects that a student can begin a task with.

import type { ProgramCheck } from "../../../core/grading/program/check.ts";
import type { TaskFiles } from "../../../core/grading/program/task-files.ts";
import { type Files, isSameProgram, programOf } from "../../../core/project/files.ts";
import { projectsOf } from "../../../core/work/task-projects.ts";
import type { Work } from "../../../core/work/work.ts";
import { t } from "../../common/locale.ts";
import type { Starter } from "../../editor/code-task.ts";

export interface Starters {
  ours: Starter;
  /** The student's own, of the task that this one carries on from. */
  latest?: Starter;
  /** The same as it passed that task, if it has been changed since. */
  passed?: Starter;
}

function carriedOn(task: TaskFiles, earlier: Files, name: string): Starter {
  const files = task.carriedOn(earlier);
  const kept = [...files.keys()].filter((path) => !earlier.has(path) && !task.starter.has(path));
  const aside = kept.length > 0 ? t("program.keptAside", { names: kept.join(", ") }) : "";
  return { name, note: t("program.carriedNote") + aside, source: programOf(files) };
}

export function startersOf({ from, answer }: ProgramCheck, task: TaskFiles, work: Work): Starters {
  const laterName = answer ? t("program.ourProject") : t("program.unsolvedProject");
  const ours = {
    name: from ? laterName : t("editor.startingCode"),
    source: programOf(task.own(task.starter)),
  };
  const { latest, passed } = from ? projectsOf(work, from.task) : {};
  const isChanged = latest && passed && !isSameProgram(latest, passed);
  return {
    ours,
    latest: latest && carriedOn(task, latest, t("program.earlierProject")),
    passed: isChanged ? carriedOn(task, passed, t("program.earlierPassed")) : undefined,
  };
}
