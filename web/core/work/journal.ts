// A page that is closing cannot wait for IndexedDB. What it has not yet stored goes to localStorage,
// which writes at once, and the next page stores it.

import type { Content, Files } from "../project/files.ts";
import { isObject } from "../stored/json-file.ts";
import { LocalRecords } from "../stored/local-records.ts";
import { webStorage } from "../stored/web-storage.ts";
import type { Database } from "./database.ts";
import {
  type Change,
  type Entry,
  entryOf,
  filesIn,
  newId,
  versionOf,
  versions,
} from "./entries.ts";
import { filesFromJson, filesToJson } from "./files-json.ts";

export const journalPrefix = "subpixel.unsaved:";

// localStorage is small. Past this many characters, a file that the database has is only named.
const mostRepeated = 250_000;

interface Left {
  add: unknown[];
  remove: string[];
}

function leftOf(value: unknown): Left | undefined {
  if (!isObject(value) || !Array.isArray(value.add) || !Array.isArray(value.remove))
    return undefined;
  return { add: value.add, remove: value.remove.filter((id) => typeof id === "string") };
}

export class Journal {
  /** By version. */
  private readonly records: Map<number, LocalRecords<Left>>;
  /** The records whose changes this page has taken on. */
  private readonly taken = new Set<string>();

  constructor(private readonly database: Database) {
    const keyPrefix = `${journalPrefix}${database.owner}:`;
    const recordsOf = (version: number): LocalRecords<Left> =>
      new LocalRecords(webStorage, { keyPrefix, version, read: leftOf });
    this.records = new Map(versions.map((version) => [version, recordsOf(version)]));
  }

  /** The changes that pages have left since the last call. If it rejects, none has been taken. */
  async take(): Promise<Change[]> {
    const found = [...this.records.values()].flatMap((records) =>
      records
        .names()
        .filter((name) => !this.taken.has(name))
        .map((name) => ({ name, add: [], remove: [], ...records.get(name) })),
    );
    const changes: Change[] = [];
    for (const { add, remove } of found) {
      const entries = await Promise.all(add.map((value) => this.read(value)));
      changes.push({ add: entries.flatMap((entry) => entry ?? []), remove });
    }
    for (const { name } of found) this.taken.add(name);
    return changes;
  }

  /** `change` includes all that was taken. */
  leave({ add, remove }: Change): void {
    const name = newId();
    const records = this.records.get(versionOf(add));
    records?.set(name, { add: add.map((entry) => this.written(entry)), remove: [...remove] });
    if (!records?.problem(name)) this.clear();
    this.taken.add(name);
  }

  /** For when all that was taken is stored. */
  clear(): void {
    for (const records of this.records.values()) {
      for (const name of this.taken) records.remove(name);
    }
    this.taken.clear();
  }

  private written(entry: Entry): object {
    const files = filesIn(entry);
    if (!files) return entry;
    const repeated = new Map<string, Content>();
    const stored: [path: string, id: string][] = [];
    let size = 0;
    for (const [path, content] of [...files].sort(
      (one, other) => one[1].length - other[1].length,
    )) {
      size += content.length;
      const id = size > mostRepeated ? this.database.files.idOf(content) : undefined;
      if (id === undefined) repeated.set(path, content);
      else stored.push([path, id]);
    }
    return { ...entry, source: undefined, files: filesToJson(repeated), stored };
  }

  private async read(value: unknown): Promise<Entry | undefined> {
    const repeated = isObject(value) ? filesFromJson(value.files) : undefined;
    if (!isObject(value) || !repeated) return entryOf(value);
    const stored: Files = await this.database.readFiles(value.stored);
    return entryOf(value, new Map([...repeated, ...stored]));
  }
}
