// What of a student's work goes into a hand-in, and how far each task has got.

import { filesOf } from "../project/files.ts";
import { sizeOf } from "../project/limits.ts";
import type { Translated } from "../text/language.ts";
import type { CourseOutline } from "./course-outline.ts";
import type { ArrivingDraft } from "./drafts.ts";
import { timeAfter } from "./entries.ts";
import { longestAnswer, type TaskRecord, untouched } from "./task-record.ts";
import type { Snapshot } from "./work.ts";

/** In bytes, for the playground's programs and a task's earlier drafts. An LMS limits an upload. */
export const mostExtraBytes = 10_000_000;

/** What a task is judged again from. */
export type Proof = "answer" | "run" | "code";

/** What the site builder tells the dialog of a lesson. */
export interface LessonTasks {
  title: Translated<string>;
  /** From the site's root. */
  page: Translated<string>;
  tasks: [name: string, Proof][];
  /** The names of those for which marking tries more than the page does. */
  withPrivate: string[];
}

/** `elsewhere` is done, by the word of an LMS or of an earlier release, with nothing to show for it. */
export type TaskState = "done" | "elsewhere" | "unchecked" | "tried" | "untouched";

export interface Contents extends Snapshot {
  /** The tasks whose answer was typed and never checked. */
  unchecked: Set<string>;
  /** How many drafts there was no room for. */
  leftOut: number;
}

/** The playground's, or that of an exercise which a link named. */
export function isOutsideTasks({ name }: ArrivingDraft): boolean {
  return !name.includes("/");
}

/** Each task's current code, and then the rest from the newest, while there is room. */
function draftsThatFit(drafts: ArrivingDraft[], room: number): ArrivingDraft[] {
  const seen = new Set<string>();
  const kept = new Set<ArrivingDraft>();
  for (const draft of [...drafts].reverse().sort((one, other) => other.time - one.time)) {
    const isCurrent = !isOutsideTasks(draft) && !seen.has(draft.name);
    const size = isCurrent ? 0 : sizeOf(filesOf(draft.source));
    seen.add(draft.name);
    if (size > room) continue;
    room -= size;
    kept.add(draft);
  }
  return drafts.filter((draft) => kept.has(draft));
}

/** `typed` is what stands in the answer fields of the open page, by task. */
export function contentsOf(
  course: CourseOutline,
  work: Snapshot,
  typed: ReadonlyMap<string, string>,
  hasPlayground = true,
): Contents {
  const tasks = new Map<string, TaskRecord>();
  const unchecked = new Set<string>();
  for (const name of course.tasks) {
    const record = work.tasks.get(name);
    const answer = (typed.get(name) ?? "").slice(0, longestAnswer);
    if (answer.trim() !== "" && answer !== record?.answer && !record?.done) {
      tasks.set(name, { ...untouched, ...record, answer, answered: timeAfter(record?.answered) });
      unchecked.add(name);
    } else if (record) {
      tasks.set(name, record);
    }
  }
  const own = new Set(course.tasks);
  const wanted = work.drafts.filter((draft) =>
    isOutsideTasks(draft) ? hasPlayground : own.has(draft.name),
  );
  const drafts = draftsThatFit(wanted, mostExtraBytes);
  return { tasks, drafts, unchecked, leftOut: wanted.length - drafts.length };
}

export function stateOf(task: string, proof: Proof, contents: Contents): TaskState {
  const { done, answer, code, files, run, answered } = contents.tasks.get(task) ?? untouched;
  const draft = contents.drafts.findLast(({ name }) => name === task);
  if (done) {
    const found = { answer: run ?? (answer || undefined), run, code: code ?? files ?? draft };
    return found[proof] === undefined ? "elsewhere" : "done";
  }
  const isEdited = draft && draft.time > (answered ?? 0) && draft.source !== code;
  if (isEdited || contents.unchecked.has(task)) return "unchecked";
  return answer === "" && answered === undefined ? "untouched" : "tried";
}
