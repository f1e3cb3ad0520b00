// A student's work is a set of entries, which are never changed. To change something is to add a
// new entry and remove the one that it replaces. A page can therefore remove only what it has read,
// and two tabs that replace the same entry both keep their work.

import { cleanTitle, type Files, type Program } from "../project/files.ts";
import { isObject } from "../stored/json-file.ts";
import { isTime, recordOf, type TaskRecord } from "./task-record.ts";

/** Version 3 adds projects and their names. */
export const workVersion = 3;
/** Those that IndexedDB has held. */
export const versions = [2, workVersion];

interface Common {
  id: string;
  /** What it belongs to. */
  name: string;
  /** When it was written, in milliseconds since 1970. */
  time: number;
}

/** Its name is LESSON/TASK. If a task has several, its record is all of them merged. */
export interface TaskEntry extends Common {
  kind: "task";
  record: TaskRecord;
}

/** Code of the student's own. Its name is its group: a task, an exercise or the playground. */
export interface Draft extends Common {
  kind: "draft";
  /** As in "My code 2". */
  number: number;
  source: Program;
  /** The name that the student has given it, or that its folder had. */
  title?: string;
  /** If it began as code from a link: the `fingerprint` of that. */
  from?: string;
}

/** Says that something has happened, such as a Reset. */
export interface Mark extends Common {
  kind: "mark";
}

export type Entry = TaskEntry | Draft | Mark;

export interface Change {
  add: readonly Entry[];
  /** By id. */
  remove: readonly string[];
}

export function newId(): string {
  // Not randomUUID, which a page that is served without https does not have.
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(36)).join("-");
}

/** Now, or just after `time` if a clock has been ahead: what replaces something must be later. */
export function timeAfter(time = 0): number {
  return Math.max(Date.now(), time + 1);
}

/** Undefined unless it is a draft that has other files than one main.c. */
export function filesIn(entry: Entry): Files | undefined {
  return entry.kind === "draft" && typeof entry.source !== "string" ? entry.source : undefined;
}

/** The oldest version that can hold these, so that an older Subpixel reads all that it can. */
export function versionOf(items: readonly (Entry | Pick<Draft, "source" | "title">)[]): number {
  const isProject = (item: (typeof items)[number]): boolean =>
    "source" in item && (typeof item.source !== "string" || item.title !== undefined);
  return items.some(isProject) ? workVersion : 2;
}

/** A draft's fields that may be left out. */
export function detailsOf({ from, title }: Record<string, unknown>): Pick<Draft, "from" | "title"> {
  return {
    ...(typeof from === "string" && { from }),
    ...(typeof title === "string" && { title: cleanTitle(title) }),
  };
}

/** Undefined if `value` is not an entry. A project's `files` are stored apart from it. */
export function entryOf(value: unknown, files?: Files): Entry | undefined {
  if (!isObject(value)) return undefined;
  const { kind, id, name, time, number } = value;
  const source = typeof value.source === "string" ? value.source : files;
  if (typeof id !== "string" || typeof name !== "string" || !isTime(time)) return undefined;
  if (kind === "mark") return { kind, id, name, time };
  if (kind === "draft" && typeof number === "number" && source !== undefined) {
    return { kind, id, name, time, number, source, ...detailsOf(value) };
  }
  const record = kind === "task" ? recordOf(value.record) : undefined;
  return record && { kind: "task", id, name, time, record };
}
