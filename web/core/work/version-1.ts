// Version 1 kept work in localStorage, with no course and with code by exercise. A course takes a
// copy of all that it would have shown. The originals stay, for the other courses on the host.

import { fingerprint } from "../stored/fingerprint.ts";
import { isObject } from "../stored/json-file.ts";
import { LocalRecords } from "../stored/local-records.ts";
import { webStorage } from "../stored/web-storage.ts";
import type { CourseOutline } from "./course-outline.ts";
import type { ArrivingDraft } from "./drafts.ts";
import type { Mark } from "./entries.ts";
import { isTime, recordOf } from "./task-record.ts";
import type { Work } from "./work.ts";

const oldDraftName = /^([\w-]{1,40})\/([1-9]\d{0,5})$/;

interface OldDraft {
  source: string;
  opened: number;
  from?: string;
}

function oldDraftOf(value: unknown): OldDraft | undefined {
  if (!isObject(value)) return undefined;
  const { source, opened, from } = value;
  if (typeof source !== "string" || !isTime(opened)) return undefined;
  return typeof from === "string" ? { source, opened, from } : { source, opened };
}

/** Its group is still its exercise. Undefined if it is damaged. */
export function draftOfVersion1(name: string, value: unknown): ArrivingDraft | undefined {
  const [, group, number] = oldDraftName.exec(name) ?? [];
  const old = oldDraftOf(value);
  if (group === undefined || !old) return undefined;
  const { opened: time, ...rest } = old;
  return { name: group, number: Number(number), time, ...rest };
}

/**
 * An exercise's code goes to its tasks that the student has worked on, or else to all of them.
 * `touched` are the tasks that have a record.
 */
export function givenToTasks(
  drafts: readonly ArrivingDraft[],
  touched: ReadonlySet<string>,
  { exercises }: CourseOutline,
): ArrivingDraft[] {
  return drafts.flatMap((draft) => {
    const tasks = Object.keys(exercises).filter((task) => exercises[task] === draft.name);
    const workedOn = tasks.filter((task) => touched.has(task));
    const groups = workedOn.length > 0 ? workedOn : tasks;
    // A link that names the exercise offers the edited version of its code again.
    if (groups.length === 0 || draft.from !== undefined) groups.push(draft.name);
    return groups.map((name) => ({ ...draft, name }));
  });
}

export function isAdoptionMark({ name }: Mark): boolean {
  return name.startsWith("adopted ");
}

/** Each record is taken once, so that a Reset holds. `learner` is an LMS's id of the student. */
export function adoptVersion1(work: Work, learner?: string): void {
  const own = learner === undefined ? "" : `subpixel.learner:${encodeURIComponent(learner)}:`;
  const recordsOf = <Value extends object>(
    kind: string,
    read: (stored: unknown) => Value | undefined,
  ): LocalRecords<Value> =>
    new LocalRecords(webStorage, { keyPrefix: `${own}subpixel.${kind}:`, version: 1, read });
  const [taskRecords, codeRecords] = [recordsOf("task", recordOf), recordsOf("code", oldDraftOf)];

  const marks: Mark[] = [];
  // A page of version 1 that is still open may go on changing a record.
  const newOn = <Value extends object>(
    records: LocalRecords<Value>,
    names: string[],
  ): [string, Value][] =>
    names.flatMap((name) => {
      const value = records.get(name);
      const id = `adopted ${name} ${fingerprint(JSON.stringify([value]))}`;
      if (!value || work.store.named("mark", id).length > 0) return [];
      marks.push({ kind: "mark", id, name: id, time: Date.now() });
      return [[name, value]];
    });

  const tasks = new Map(newOn(taskRecords, work.course.tasks));
  const drafts = newOn(codeRecords, codeRecords.names()).flatMap(
    ([name, value]) => draftOfVersion1(name, value) ?? [],
  );
  const touched = new Set([...tasks.keys(), ...work.progress.all().keys()]);
  work.add({ tasks, drafts: givenToTasks(drafts, touched, work.course) });
  work.store.apply({ add: marks, remove: [] });

  const problems = work.course.tasks.map((task) => taskRecords.problem(task));
  work.leftBehind = [...problems, codeRecords.problem()].find((problem) => problem !== undefined);
}
