// One owner's entries in IndexedDB. The key of each is [owner, id].

import { type IDBPDatabase, openDB } from "idb";
import { type Change, workVersion } from "./entries.ts";

const table = "entries";

export class Database {
  private connection: Promise<IDBPDatabase> | undefined;

  constructor(readonly owner: string) {}

  /** Every id that is stored, with the stored value unless the caller has it already. */
  async read(isKnown: (id: string) => boolean): Promise<Map<string, unknown>> {
    const { store, done } = (await this.connect()).transaction(table);
    // Whichever request fails has the same error.
    done.catch(() => undefined);
    // An array sorts after every string.
    const range = IDBKeyRange.bound([this.owner], [this.owner, []]);
    const keys = (await store.getAllKeys(range)) as [owner: string, id: string][];
    const values = await Promise.all(
      keys.map(async (key): Promise<unknown> => (isKnown(key[1]) ? undefined : store.get(key))),
    );
    return new Map(keys.map(([, id], index) => [id, values[index]]));
  }

  /** All or nothing. */
  async write({ add, remove }: Change): Promise<void> {
    const transaction = (await this.connect()).transaction(table, "readwrite");
    const { store, done } = transaction;
    await Promise.all([
      done,
      ...add.map((entry) => store.put({ version: workVersion, ...entry }, [this.owner, entry.id])),
      ...remove.map((id) => store.delete([this.owner, id])),
    ]);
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

  // With no version of its own, it still opens once a newer Subpixel on this host has added to it.
  private connect(): Promise<IDBPDatabase> {
    return (this.connection ??= openDB("subpixel", undefined, {
      upgrade: (database) => database.createObjectStore(table),
      blocking: this.disconnect.bind(this),
      terminated: this.disconnect.bind(this),
    }));
  }
}
