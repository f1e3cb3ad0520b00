// One owner's entries in IndexedDB. The key of each is [owner, id].

import { type IDBPDatabase, openDB } from "idb";
import type { Files } from "../project/files.ts";
import { isObject } from "../stored/json-file.ts";
import { type Change, type Entry, filesIn, versionOf } from "./entries.ts";
import { FileTable, isList, type Table } from "./file-table.ts";

const table = "entries";

export interface Stored {
  value: unknown;
  /** Of a project. */
  files?: Files;
}

export class Database {
  private connection: Promise<IDBPDatabase> | undefined;

  readonly files: FileTable;

  constructor(readonly owner: string) {
    this.files = new FileTable(owner);
  }

  /** Every id that is stored, with what is stored under it unless the caller has that already. */
  async read(isKnown: (id: string) => boolean): Promise<Map<string, Stored | undefined>> {
    const store = await this.startReading();
    // An array sorts after every string.
    const range = IDBKeyRange.bound([this.owner], [this.owner, []]);
    const keys = (await store.getAllKeys(range)) as [owner: string, id: string][];
    const readOne = async (key: (typeof keys)[number]): Promise<Stored> => {
      const value: unknown = await store.get(key);
      const hasFiles = isObject(value) && value.kind === "draft" && value.source === undefined;
      return { value, files: hasFiles ? await this.files.read(store, key[1]) : undefined };
    };
    const values = await Promise.all(
      keys.map(async (key) => (isKnown(key[1]) ? undefined : readOne(key))),
    );
    return new Map(keys.map(([, id], index) => [id, values[index]]));
  }

  /** Those of a list of paths and ids that are still there. */
  async readFiles(list: unknown): Promise<Files> {
    if (!isList(list) || list.length === 0) return new Map();
    return this.files.readListed(await this.startReading(), list);
  }

  /** All or nothing. */
  async write({ add, remove }: Change): Promise<void> {
    const { store, done } = (await this.connect()).transaction(table, "readwrite");
    const projects = new Map<string, Files>();
    const put = (entry: Entry): Promise<unknown> => {
      const files = filesIn(entry);
      if (files) projects.set(entry.id, files);
      const value = { version: versionOf([entry]), ...entry, ...(files && { source: undefined }) };
      return store.put(value, [this.owner, entry.id]);
    };
    const requests = [...add.map(put), ...remove.map((id) => store.delete([this.owner, id]))];
    const filesWritten = this.files.write(store, projects, remove).catch((error: unknown) => {
      // Or a draft would be stored without its files.
      store.transaction.abort();
      throw error;
    });
    const [noteStored] = await Promise.all([filesWritten, done, ...requests]);
    noteStored();
  }

  /** The next call connects afresh. */
  disconnect(): void {
    this.connection?.then(
      (database) => {
        database.close();
      },
      () => undefined,
    );
    this.connection = undefined;
  }

  private async startReading(): Promise<Table<"readonly">> {
    const { store, done } = (await this.connect()).transaction(table);
    // Whichever request fails has the same error.
    done.catch(() => undefined);
    return store;
  }

  // With no version of its own, it still opens once a newer Subpixel on this host has added to it.
  private connect(): Promise<IDBPDatabase> {
    return (this.connection ??= openDB("subpixel", undefined, {
      upgrade: (database) => database.createObjectStore(table),
      blocking: this.disconnect.bind(this),
      terminated: this.disconnect.bind(this),
    }));
  }
}
