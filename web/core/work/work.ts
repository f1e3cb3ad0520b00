// All of one student's work in one course: the tasks' records and the code. It needs no page.

import type { StorageProblem } from "../stored/local-records.ts";
import type { CourseOutline } from "./course-outline.ts";
import { type ArrivingDraft, Drafts } from "./drafts.ts";
import { Progress } from "./progress.ts";
import { Store } from "./store.ts";
import type { TaskRecord } from "./task-record.ts";

/** Work on its way from one place to another. */
export interface Snapshot {
  tasks: Map<string, TaskRecord>;
  drafts: ArrivingDraft[];
}

export class Work {
  readonly progress: Progress;
  readonly drafts: Drafts;
  /** Called after any change, by this page or another. */
  readonly listeners = new Set<() => void>();
  /** A record of version 1 that could not be read, until the next Reset. */
  leftBehind: StorageProblem | undefined;

  /** Unless it `keepsTasks`, only the code is stored. */
  constructor(
    readonly course: CourseOutline,
    readonly store: Store,
    keepsTasks = true,
  ) {
    const taskStore = keepsTasks ? store : new Store();
    this.progress = new Progress(taskStore);
    this.drafts = new Drafts(store);
    const announce = (): void => {
      for (const listener of this.listeners) listener();
    };
    for (const each of [store, taskStore]) each.listeners.add(announce);
  }

  problem(): StorageProblem | undefined {
    return this.store.problem() ?? (this.progress.lastReset() > 0 ? undefined : this.leftBehind);
  }

  snapshot(): Snapshot {
    return { tasks: this.progress.all(), drafts: this.drafts.all() };
  }

  /** Nothing that is there is lost. Of two versions, the one that was edited later is current. */
  add({ tasks, drafts }: Snapshot): void {
    this.drafts.add(drafts);
    this.progress.add(tasks);
  }

  /** Erases this course's records and code, those of other tabs included. */
  async reset(): Promise<void> {
    await this.store.refresh();
    this.store.apply({ add: [], remove: this.store.damaged() });
    this.drafts.reset();
    this.progress.reset();
    await this.store.save();
  }
}
