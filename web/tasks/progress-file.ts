// The exported file: {"format": "subpixel-progress", "version": 1, "tasks": {"lines/trace": …}}.

import { isObject, progressVersion, recordOf, type TaskRecord } from "./record.ts";
import type { TaskStrings } from "./strings.ts";

const format = "subpixel-progress";
const largestFile = 1_000_000; // bytes
const mostTasks = 2000;
const taskName = /^[\w-]{1,40}\/[\w-]{1,40}$/;

/** Why a file cannot be imported, in words for the user. */
export class BadProgressFile extends Error {}

export function writeProgressFile(records: ReadonlyMap<string, TaskRecord>): string {
  const file = { format, version: progressVersion, tasks: Object.fromEntries(records) };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

/** Notepad's "Unicode" is UTF-16. The decoder drops a byte order mark. */
function decode(bytes: Uint8Array): string {
  const encodings: Partial<Record<number, string>> = { 0xff: "utf-16le", 0xfe: "utf-16be" };
  return new TextDecoder(encodings[bytes[0] ?? 0] ?? "utf-8", { fatal: true }).decode(bytes);
}

/** All or nothing. Tasks that this course does not have are kept, for one that does. */
export async function readProgressFile(
  file: File,
  say: TaskStrings,
): Promise<Map<string, TaskRecord>> {
  const refusal = (reason: string): Error =>
    new BadProgressFile(say.notImported(file.name, reason));
  if (file.size > largestFile) throw refusal(say.fileTooLarge);

  let content: unknown;
  try {
    content = JSON.parse(decode(new Uint8Array(await file.arrayBuffer())));
  } catch {
    throw refusal(say.fileDamaged);
  }
  if (!isObject(content) || content.format !== format) throw refusal(say.fileNotProgress);
  const { version, tasks } = content;
  if (typeof version === "number" && version > progressVersion)
    throw refusal(say.fileNewer(version));
  if (version !== progressVersion || !isObject(tasks)) throw refusal(say.fileDamaged);
  if (Object.keys(tasks).length > mostTasks) throw refusal(say.fileTooLarge);

  const records = new Map<string, TaskRecord>();
  for (const [task, value] of Object.entries(tasks)) {
    const record = recordOf(value);
    if (!record || !taskName.test(task)) throw refusal(say.entryDamaged(task.slice(0, 81)));
    records.set(task, record);
  }
  return records;
}
