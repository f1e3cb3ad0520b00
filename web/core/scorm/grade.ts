// What the LMS holds and what this browser holds, made into one. Neither is trusted to be the newer:
// the LMS's values are as of this window's opening, and a commit may have been lost.

import { sumOf } from "../grading/points.ts";
import { timeAfter } from "../work/entries.ts";
import type { Work } from "../work/work.ts";
import type { Lms } from "./lms.ts";
import { readSuspendData, type SuspendData, writeSuspendData } from "./suspend-data.ts";

export const cmi = {
  suspendData: "cmi.suspend_data",
  score: "cmi.core.score.raw",
  status: "cmi.core.lesson_status",
  location: "cmi.core.lesson_location",
  exit: "cmi.core.exit",
};

export type Values = Record<string, string>;

/** Undefined if it cannot be read. */
export function heldBy(lms: Lms, work: Work): SuspendData | undefined {
  return readSuspendData(lms.get(cmi.suspendData), work.course.tasks);
}

/**
 * Whether the student has pressed Reset and the LMS has yet to hear of it. A Reset from before
 * `opened`, when this visit began, counts only if the LMS is known to have nothing later.
 */
export function isResetDue(held: SuspendData, work: Work, opened: number): boolean {
  const reset = work.progress.lastReset();
  return reset > held.reset && (reset > opened || (held.saved > 0 && held.saved < reset));
}

export function addHeld(held: SuspendData, work: Work): void {
  const { progress } = work;
  if (held.reset > progress.lastReset()) progress.reset(held.reset);
  progress.add(
    [...held.tasks].map(([task, record]) => {
      const isNews = record.answer !== "" && record.answer !== progress.get(task).answer;
      return [task, isNews ? { ...record, answered: held.saved } : { ...record, answer: "" }];
    }),
  );
}

export function doneCount({ course, progress }: Work): number {
  return course.tasks.filter((task) => progress.get(task).done).length;
}

/** By the tasks' points. If none has any, they weigh the same. */
export function scoreOf(work: Work): number {
  const { tasks, points } = work.course;
  const weightOf = (some: string[]): number => sumOf(some.map((task) => points?.[task] ?? 1));
  const done = tasks.filter((task) => work.progress.get(task).done);
  const [earned, possible] = [weightOf(done), weightOf(tasks)];
  // The margin is for decimals that a double cannot hold.
  if (possible > 0) return Math.floor((100 * earned) / possible + 1e-9);
  return Math.floor((100 * done.length) / Math.max(tasks.length, 1));
}

/** With a new time if `restamps`, and otherwise undefined where it would say nothing new. */
export function newSuspendData(
  held: SuspendData,
  work: Work,
  isReset: boolean,
  restamps: boolean,
): string | undefined {
  const all = work.progress.all();
  const tasks = work.course.tasks.flatMap((task) => {
    const record = all.get(task);
    return record ? [[task, record] as const] : [];
  });
  const data: SuspendData = {
    tasks: new Map(tasks),
    others: isReset ? new Map<string, never>() : held.others,
    saved: held.saved,
    reset: work.progress.lastReset(),
  };
  if (!restamps && writeSuspendData(data) === writeSuspendData(held)) return undefined;
  return writeSuspendData({ ...data, saved: timeAfter(Math.max(held.saved, data.reset)) });
}

export function hasBegun(lms: Lms): boolean {
  return !["", "not attempted"].includes(lms.get(cmi.status));
}

/** The score and the status, where they should change. Only a Reset lowers either. */
export function newGrade(lms: Lms, work: Work, isReset: boolean): Values {
  const values: Values = {};
  const [score, heldScore] = [scoreOf(work), Number(lms.get(cmi.score))];
  if (isReset ? score !== heldScore : score > heldScore) {
    values["cmi.core.score.min"] = "0";
    values["cmi.core.score.max"] = "100";
    values[cmi.score] = String(score);
  }

  const heldStatus = lms.get(cmi.status);
  if (doneCount(work) === work.course.tasks.length) {
    if (!["completed", "passed"].includes(heldStatus)) values[cmi.status] = "completed";
  } else if (
    !hasBegun(lms) ||
    heldStatus === "browsed" ||
    (isReset && heldStatus !== "incomplete")
  ) {
    values[cmi.status] = "incomplete";
  }
  return values;
}
