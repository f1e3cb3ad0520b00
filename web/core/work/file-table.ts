// A project's files in the database. Each has a key of its own and is shared by the drafts that have
// it, so typing stores one file. The transaction that adds or removes a draft also stores the files
// that it lacks, and removes those that no draft has any more. So no tab can leave another's without.

import type { IDBPObjectStore } from "idb";
import type { Content, Files } from "../project/files.ts";
import { newId } from "./entries.ts";

export type Table<Mode extends IDBTransactionMode> = IDBPObjectStore<
  unknown,
  ["entries"],
  "entries",
  Mode
>;

/** One draft's files. */
type List = [path: string, id: string][];

export function isList(value: unknown): value is List {
  const isPair = (pair: unknown): boolean =>
    Array.isArray(pair) && typeof pair[0] === "string" && typeof pair[1] === "string";
  return Array.isArray(value) && value.every(isPair);
}

function idsIn(lists: Map<string, List>): Set<string> {
  return new Set([...lists.values()].flat().map(([, id]) => id));
}

export class FileTable {
  /** Of the files that this page has read or written, and that no write of its own is removing. */
  private ids = new Map<Content, string>();

  constructor(private readonly owner: string) {}

  /** Undefined unless this page knows the file to be stored. */
  idOf(content: Content): string | undefined {
    return this.ids.get(content);
  }

  /** A draft's files. Undefined if any is damaged. */
  async read(table: Table<"readonly">, draft: string): Promise<Files | undefined> {
    const list: unknown = await table.get(this.keyOf("list", draft));
    if (!isList(list)) return undefined;
    const files = await this.readListed(table, list);
    return files.size === list.length ? files : undefined;
  }

  /** Those that are there. A file that this page has already is not read again. */
  async readListed(table: Table<"readonly">, list: List): Promise<Files> {
    const known = new Map([...this.ids].map(([content, id]) => [id, content]));
    const contents = await Promise.all(
      list.map(
        async ([, id]): Promise<unknown> => known.get(id) ?? table.get(this.keyOf("file", id)),
      ),
    );
    const files = new Map<string, Content>();
    for (const [index, [path, id]] of list.entries()) {
      const content = contents[index];
      if (typeof content !== "string" && !(content instanceof Uint8Array)) continue;
      files.set(path, content);
      this.ids.set(content, id);
    }
    return files;
  }

  /** `add` is by the draft's id. Resolves with what to call once the transaction has succeeded. */
  async write(
    table: Table<"readwrite">,
    add: ReadonlyMap<string, Files>,
    remove: readonly string[],
  ): Promise<() => void> {
    const lists = await this.readLists(table);
    const before = idsIn(lists);
    const ids = new Map(this.ids);
    const requests: Promise<unknown>[] = [];
    for (const [draft, files] of add) {
      const list: List = [...files].map(([path, content]) => {
        if (!ids.has(content)) ids.set(content, newId());
        return [path, ids.get(content) ?? ""];
      });
      lists.set(draft, list);
      requests.push(table.put(list, this.keyOf("list", draft)));
    }
    for (const draft of remove) {
      if (lists.delete(draft)) requests.push(table.delete(this.keyOf("list", draft)));
    }

    const after = idsIn(lists);
    const kept = [...ids].filter(([, id]) => after.has(id));
    for (const [content, id] of kept) {
      if (!before.has(id)) requests.push(table.put(content, this.keyOf("file", id)));
    }
    for (const id of before) {
      if (!after.has(id)) requests.push(table.delete(this.keyOf("file", id)));
    }
    this.ids = new Map(kept.filter(([, id]) => before.has(id)));
    await Promise.all(requests);
    return () => (this.ids = new Map(kept));
  }

  private async readLists(table: Table<"readwrite">): Promise<Map<string, List>> {
    const range = IDBKeyRange.bound(this.keyOf("list", ""), this.keyOf("list", []));
    const [keys, values] = await Promise.all([table.getAllKeys(range), table.getAll(range)]);
    const drafts = (keys as [unknown, unknown, string][]).map(([, , draft]) => draft);
    return new Map(drafts.map((draft, at) => [draft, isList(values[at]) ? values[at] : []]));
  }

  // The owner is in an array, which keeps these keys apart from those of any owner's entries.
  private keyOf(kind: "list" | "file", id: string | []): IDBValidKey {
    return [[this.owner], kind, id];
  }
}
