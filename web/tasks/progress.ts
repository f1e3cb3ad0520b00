// Progress in localStorage. Each task has a key of its own, and is read again before every write,
// so that two open tabs cannot erase each other's work.

import {
  isObject,
  merged,
  progressVersion,
  recordOf,
  type TaskRecord,
  untouched,
} from "./record.ts";

const keyPrefix = "subpixel.task:";

export type Unreadable = "damaged" | "newer";
export type StorageProblem = { kind: "unsaved" } | { kind: Unreadable; task: string };

function parseStored(text: string): TaskRecord | Unreadable {
  try {
    const value: unknown = JSON.parse(text);
    const version = isObject(value) ? value.version : undefined;
    if (typeof version === "number" && version > progressVersion) return "newer";
    return (version === progressVersion ? recordOf(value) : undefined) ?? "damaged";
  } catch {
    return "damaged";
  }
}

export class Progress {
  readonly listeners: (() => void)[] = [];
  // What could not be stored. It lasts as long as the page, and is exported with the rest.
  private readonly unsaved = new Map<string, TaskRecord>();
  private readonly isBlocked: boolean;

  /** A function, because where storage is blocked even naming it throws. */
  constructor(private readonly storage: () => Storage) {
    const probe = "subpixel.probe";
    this.isBlocked = !this.attempt((store) => {
      store.setItem(probe, JSON.stringify(untouched));
      store.removeItem(probe);
      return true;
    });
  }

  get(task: string): TaskRecord {
    const stored = this.stored(task);
    return merged(typeof stored === "object" ? stored : untouched, this.unsaved.get(task) ?? {});
  }

  all(): Map<string, TaskRecord> {
    const readable = this.storedTasks().filter((task) => typeof this.stored(task) === "object");
    const tasks = [...readable, ...this.unsaved.keys()].sort();
    return new Map(tasks.map((task) => [task, this.get(task)]));
  }

  /** With one task, or with any. */
  problem(only?: string): StorageProblem | undefined {
    for (const task of only === undefined ? this.storedTasks() : [only]) {
      const stored = this.stored(task);
      if (typeof stored === "string") return { kind: stored, task };
    }
    const hasUnsaved =
      only === undefined ? this.isBlocked || this.unsaved.size > 0 : this.unsaved.has(only);
    return hasUnsaved ? { kind: "unsaved" } : undefined;
  }

  /** Merges the changes into what is there. */
  add(changes: Iterable<readonly [task: string, Partial<TaskRecord>]>): void {
    for (const [task, change] of changes) this.write(task, merged(this.get(task), change));
    this.announce();
  }

  reset(): void {
    this.unsaved.clear();
    for (const task of this.storedTasks()) this.storage().removeItem(keyPrefix + task);
    this.announce();
  }

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  private write(task: string, record: TaskRecord): void {
    // What this version cannot read, it does not replace.
    const isSaved =
      typeof this.stored(task) !== "string" &&
      this.attempt((store) => {
        store.setItem(keyPrefix + task, JSON.stringify({ version: progressVersion, ...record }));
        return true;
      });
    if (isSaved) this.unsaved.delete(task);
    else this.unsaved.set(task, record);
  }

  private stored(task: string): TaskRecord | Unreadable | undefined {
    const text = this.attempt((store) => store.getItem(keyPrefix + task));
    return typeof text === "string" ? parseStored(text) : undefined;
  }

  private storedTasks(): string[] {
    const keys = this.attempt((store) =>
      Array.from({ length: store.length }, (_, index) => store.key(index) ?? ""),
    );
    return (keys ?? [])
      .filter((key) => key.startsWith(keyPrefix))
      .map((key) => key.slice(keyPrefix.length));
  }

  private attempt<Result>(use: (store: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
