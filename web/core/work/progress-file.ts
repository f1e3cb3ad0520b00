// The exported file. docs/contributing/stored-data.md has its format.

import { programOf } from "../project/files.ts";
import { type FileFault, isObject, parseJsonFile, writeJsonFile } from "../stored/json-file.ts";
import type { TextFile } from "../text/text-file.ts";
import type { CourseOutline } from "./course-outline.ts";
import type { ArrivingDraft } from "./drafts.ts";
import { detailsOf, versionOf, workVersion } from "./entries.ts";
import { filesFromJson, filesToJson } from "./files-json.ts";
import { isTime, recordOf } from "./task-record.ts";
import { draftOfVersion1, givenToTasks } from "./version-1.ts";
import type { Snapshot, Work } from "./work.ts";

const format = "subpixel-progress";
/** A hand-in is a progress file with the student's name, so either can be read as the other. */
export const handInFormat = "subpixel-hand-in";
export const handInVersion = 1;
const newest = new Map([
  [format, workVersion],
  [handInFormat, handInVersion],
]);

export const largestFile = 100_000_000; // bytes
const taskName = /^[\w-]{1,81}\/[\w-]{1,40}$/;
const draftName = /^((?:[\w-]{1,81}\/)?[\w-]{1,40})\/([1-9]\d{0,8})$/;

export type ProgressFault = FileFault | { kind: "entry"; name: string };

export class BadProgressFile extends Error {
  constructor(readonly fault: ProgressFault) {
    super(fault.kind);
  }
}

export interface ProgressFile extends Snapshot {
  /** The title of the course that it is from, if that is not this one. */
  otherCourse?: string;
}

type Item = [section: "tasks" | "code", name: string, value: object];

function sectionsOf({ id, title }: CourseOutline, items: Item[]): object {
  const section = (wanted: string): object =>
    Object.fromEntries(
      items.filter(([each]) => each === wanted).map(([, name, value]) => [name, value]),
    );
  return { course: { id, title }, tasks: section("tasks"), code: section("code") };
}

function itemsOf({ tasks, drafts }: Snapshot): Item[] {
  return [
    ...[...tasks].map(([name, record]): Item => ["tasks", name, record]),
    ...drafts.map(({ name, number, source, time: edited, from, title }): Item => [
      "code",
      `${name}/${number}`,
      {
        title,
        ...(typeof source === "string" ? { source } : { files: filesToJson(source) }),
        edited,
        from,
      },
    ]),
  ];
}

/** What a file says of the work, which is all but its format and version. */
export function workToJson(course: CourseOutline, snapshot: Snapshot): object {
  return sectionsOf(course, itemsOf(snapshot));
}

function fileOf(course: CourseOutline, version: number, items: Item[]): string {
  return writeJsonFile(format, version, sectionsOf(course, items));
}

/** One file, unless the work is more than a file may hold. Each can be imported by itself. */
export function writeProgressFiles(work: Work, largest = largestFile): string[] {
  const snapshot = work.snapshot();
  const version = versionOf(snapshot.drafts);
  const items = itemsOf(snapshot);

  let part: Item[] = [];
  let size = 0;
  const parts = [part];
  for (const item of items) {
    // As a file of its own, an item is larger than its share of any other.
    const itemSize = new TextEncoder().encode(fileOf(work.course, version, [item])).length;
    if (size > 0 && size + itemSize > largest) {
      part = [];
      size = 0;
      parts.push(part);
    }
    part.push(item);
    size += itemSize;
  }
  return parts.map((each) => fileOf(work.course, version, each));
}

function draftOf(name: string, value: unknown): ArrivingDraft | undefined {
  const [, group, number] = draftName.exec(name) ?? [];
  if (group === undefined || !isObject(value)) return undefined;
  const files = filesFromJson(value.files);
  const source = typeof value.source === "string" ? value.source : files && programOf(files);
  if (source === undefined || !isTime(value.edited)) return undefined;
  return { name: group, number: Number(number), time: value.edited, source, ...detailsOf(value) };
}

function entriesOf<Value>(
  section: unknown,
  read: (name: string, value: unknown) => Value | undefined,
): Map<string, Value> {
  if (!isObject(section)) throw new BadProgressFile({ kind: "damaged" });
  const entries = new Map<string, Value>();
  for (const [name, stored] of Object.entries(section)) {
    const value = read(name, stored);
    if (!value) throw new BadProgressFile({ kind: "entry", name: name.slice(0, 81) });
    entries.set(name, value);
  }
  return entries;
}

function otherCourseIn(named: unknown, course: CourseOutline): string | undefined {
  if (!isObject(named) || typeof named.title !== "string")
    throw new BadProgressFile({ kind: "damaged" });
  const isSame =
    named.id === undefined && course.id === undefined
      ? named.title === course.title
      : named.id === course.id;
  return isSame ? undefined : named.title.slice(0, 200);
}

/** The JSON of a progress file or of a hand-in. */
export function parseProgressFile(text: string): Record<string, unknown> {
  return parseJsonFile(text, newest, (fault) => new BadProgressFile(fault));
}

/** All or nothing. `known` are the tasks that have a record where this work is going. */
export function workFromJson(
  content: Record<string, unknown>,
  course: CourseOutline,
  known: Iterable<string> = [],
): ProgressFile {
  const { code = {} } = content;
  // Tasks that this course does not have are kept, for one that does.
  const tasks = entriesOf(content.tasks, (name, value) =>
    taskName.test(name) ? recordOf(value) : undefined,
  );
  if (content.format === format && content.version === 1) {
    const drafts = [...entriesOf(code, draftOfVersion1).values()];
    return { tasks, drafts: givenToTasks(drafts, new Set([...tasks.keys(), ...known]), course) };
  }
  const drafts = [...entriesOf(code, draftOf).values()];
  return { tasks, drafts, otherCourse: otherCourseIn(content.course, course) };
}

/** It changes nothing: `work` says whose file it should be. */
export async function readProgressFile(file: TextFile, work: Work): Promise<ProgressFile> {
  if (file.size > largestFile) throw new BadProgressFile({ kind: "too-large" });
  const content = parseProgressFile(await file.read());
  return workFromJson(content, work.course, work.progress.all().keys());
}
