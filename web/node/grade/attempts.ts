// Which of a student's answers to a task are judged. The task is earned if any of them passes.

import { isSameProgram, type Program } from "../../core/project/files.ts";
import type { ArrivingDraft } from "../../core/work/drafts.ts";
import { filesFromJson } from "../../core/work/files-json.ts";
import type { TaskRecord } from "../../core/work/task-record.ts";
import type { MarkedTask } from "./scheme.ts";

export interface Attempt {
  record: TaskRecord;
  /** In place of the record's own. */
  code?: Program;
  /** 0 if the file does not say. */
  time: number;
}

/** However many a file holds, so that none can keep the class waiting. A function is quick to judge. */
function mostDrafts({ check }: MarkedTask): number {
  return check.kind === "write" ? 10 : 3;
}

function takesCode({ check }: MarkedTask, code: Program): boolean {
  if (check.kind === "program") return true;
  if (typeof code !== "string") return false;
  if (check.kind !== "goal") return check.kind === "write";
  return "source" in check.start && !check.keep.some(([name]) => name === "source");
}

/** The answer that the page checked comes first, and then the latest drafts, checked or not. */
export function attemptsAt(
  task: MarkedTask,
  record: TaskRecord,
  drafts: ArrivingDraft[],
): Attempt[] {
  const stored = filesFromJson(record.files) ?? record.code;
  const checked = stored !== undefined && takesCode(task, stored) ? stored : undefined;
  const latest = drafts
    .filter(({ source }) => takesCode(task, source))
    .sort((one, other) => other.time - one.time)
    .slice(0, mostDrafts(task))
    .filter(({ source }) => checked === undefined || !isSameProgram(source, checked));
  return [
    { record, code: checked, time: record.firstDone ?? record.answered ?? 0 },
    ...latest.map(({ source: code, time }) => ({ record: { ...record, done: false }, code, time })),
  ];
}
