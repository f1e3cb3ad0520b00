// A page that is closing cannot wait for IndexedDB. What it has not yet stored goes to localStorage,
// which writes at once, and the next page stores it.

import { isObject } from "../stored/json-file.ts";
import { LocalRecords } from "../stored/local-records.ts";
import { webStorage } from "../stored/web-storage.ts";
import { type Change, entryOf, newId, workVersion } from "./entries.ts";

export const journalPrefix = "subpixel.unsaved:";

function changeOf(value: unknown): Change | undefined {
  if (!isObject(value) || !Array.isArray(value.add) || !Array.isArray(value.remove))
    return undefined;
  return {
    add: value.add.flatMap((entry) => entryOf(entry) ?? []),
    remove: value.remove.filter((id) => typeof id === "string"),
  };
}

export class Journal {
  private readonly records: LocalRecords<Change>;
  /** The records whose changes this page has taken on. */
  private readonly taken = new Set<string>();

  constructor(owner: string) {
    const format = { keyPrefix: `${journalPrefix}${owner}:`, version: workVersion, read: changeOf };
    this.records = new LocalRecords(webStorage, format);
  }

  /** The changes that pages have left since the last call. */
  take(): Change[] {
    const names = this.records.names().filter((name) => !this.taken.has(name));
    for (const name of names) this.taken.add(name);
    return names.flatMap((name) => this.records.get(name) ?? []);
  }

  /** `change` includes all that was taken. */
  leave(change: Change): void {
    const name = newId();
    this.records.set(name, change);
    if (!this.records.problem(name)) this.clear();
    this.taken.add(name);
  }

  /** For when all that was taken is stored. */
  clear(): void {
    for (const name of this.taken) this.records.remove(name);
    this.taken.clear();
  }
}
