// The exported file: {"format": "subpixel-progress", "version": 1, "tasks": {"lines/trace": …}}.

import { type FileFault, isObject, readJsonFile, writeJsonFile } from "../shared/json-file.ts";
import { progressVersion, recordOf, type TaskRecord } from "./record.ts";
import type { TaskStrings } from "./strings.ts";

const format = "subpixel-progress";
const mostTasks = 2000;
const taskName = /^[\w-]{1,40}\/[\w-]{1,40}$/;

/** Why a file cannot be imported, in words for the user. */
export class BadProgressFile extends Error {}

export function writeProgressFile(records: ReadonlyMap<string, TaskRecord>): string {
  return writeJsonFile(format, progressVersion, { tasks: Object.fromEntries(records) });
}

function reasonFor(fault: FileFault, say: TaskStrings): string {
  if (fault.kind === "newer") return say.fileNewer(fault.version);
  const reasons = {
    "too-large": say.fileTooLarge,
    damaged: say.fileDamaged,
    "other-format": say.fileNotProgress,
  };
  return reasons[fault.kind];
}

/** All or nothing. Tasks that this course does not have are kept, for one that does. */
export async function readProgressFile(
  file: File,
  say: TaskStrings,
): Promise<Map<string, TaskRecord>> {
  const refusal = (reason: string): Error =>
    new BadProgressFile(say.notImported(file.name, reason));
  const { tasks } = await readJsonFile(file, format, progressVersion, (fault) =>
    refusal(reasonFor(fault, say)),
  );
  if (!isObject(tasks)) throw refusal(say.fileDamaged);
  if (Object.keys(tasks).length > mostTasks) throw refusal(say.fileTooLarge);

  const records = new Map<string, TaskRecord>();
  for (const [task, value] of Object.entries(tasks)) {
    const record = recordOf(value);
    if (!record || !taskName.test(task)) throw refusal(say.entryDamaged(task.slice(0, 81)));
    records.set(task, record);
  }
  return records;
}
