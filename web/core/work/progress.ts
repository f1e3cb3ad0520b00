// Each task's record.

import { type Entry, newId, timeAfter } from "./entries.ts";
import type { Store } from "./store.ts";
import { isSameRecord, merged, type TaskRecord, untouched } from "./task-record.ts";

export type Attempt = Pick<TaskRecord, "done" | "answer" | "code" | "files" | "run">;

const resetMark = "reset";

/** Code that passed before the worked solution was opened is the student's proof of their own work. */
function hasUnaidedCode(record: TaskRecord): boolean {
  const { done, code, files, answered = 0, solutionOpened = 0 } = record;
  return done && (code ?? files) !== undefined && answered < solutionOpened;
}

export class Progress {
  constructor(private readonly store: Store) {}

  get(task: string): TaskRecord {
    return this.store
      .named("task", task)
      .reduce((sum, { record }) => merged(sum, record), untouched);
  }

  /** By name, in order. */
  all(): Map<string, TaskRecord> {
    const tasks = new Set(this.store.all("task").map(({ name }) => name));
    return new Map([...tasks].sort().map((task) => [task, this.get(task)]));
  }

  /** Merges these into what is there. Each task may be named once. */
  add(changes: Iterable<readonly [task: string, Partial<TaskRecord>]>): void {
    const add: Entry[] = [];
    const remove: string[] = [];
    const time = timeAfter(this.lastReset());
    for (const [name, change] of changes) {
      const before = this.get(name);
      const record = merged(before, { ...untouched, ...change });
      if (isSameRecord(record, before)) continue;
      add.push({ kind: "task", id: newId(), name, time, record });
      remove.push(...this.store.named("task", name).map(({ id }) => id));
    }
    this.store.apply({ add, remove });
  }

  /** An answer that has just been judged. */
  answer(task: string, attempt: Attempt): void {
    const before = this.get(task);
    if (isSameRecord({ ...before, ...attempt }, before) || hasUnaidedCode(before)) return;
    const answered = timeAfter(Math.max(before.answered ?? 0, before.solutionOpened ?? 0));
    const firstDone = attempt.done && !before.done ? answered : undefined;
    const wrongAnswers = attempt.done || before.done ? undefined : (before.wrongAnswers ?? 0) + 1;
    this.add([[task, { ...attempt, answered, firstDone, wrongAnswers }]]);
  }

  openSolution(task: string): void {
    this.add([[task, { solutionOpened: timeAfter(this.get(task).firstDone) }]]);
  }

  /** 0 if there has been none. */
  lastReset(): number {
    return this.store.named("mark", resetMark).at(-1)?.time ?? 0;
  }

  /** Erases every record. For a Reset that was made elsewhere, at `time`, those up to then. */
  reset(time?: number): void {
    const old = [...this.store.all("task"), ...this.store.named("mark", resetMark)].filter(
      (entry) => entry.time <= (time ?? Infinity),
    );
    const latest = old.reduce((most, entry) => Math.max(most, entry.time), 0);
    this.store.apply({
      add: [{ kind: "mark", id: newId(), name: resetMark, time: time ?? timeAfter(latest) }],
      remove: old.map(({ id }) => id),
    });
  }
}
