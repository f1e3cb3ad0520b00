// Versioned records in localStorage. Each has a key of its own and is read afresh every time, so
// that two open tabs cannot erase each other's work.

import { isObject } from "./json-file.ts";
import type { WebStorage } from "./web-storage.ts";

export type Unreadable = "damaged" | "newer";
export type StorageProblem = { kind: "unsaved" } | { kind: Unreadable; name: string };

export interface StoredFormat<Value> {
  keyPrefix: string;
  version: number;
  /** Undefined for a damaged record. */
  read(stored: unknown): Value | undefined;
}

export class LocalRecords<Value extends object> {
  /** What could not be stored. It lasts as long as the page. */
  readonly unsaved = new Map<string, Value>();

  /** A function, because where storage is blocked even naming it throws. */
  constructor(
    private readonly storage: () => WebStorage,
    private readonly format: StoredFormat<Value>,
  ) {}

  get(name: string): Value | undefined {
    return this.unsaved.get(name) ?? this.saved(name);
  }

  saved(name: string): Value | undefined {
    const stored = this.stored(name);
    return typeof stored === "object" ? stored : undefined;
  }

  /** Of the records that can be read, in order. */
  names(): string[] {
    const readable = this.storedNames().filter((name) => this.saved(name));
    return [...new Set([...readable, ...this.unsaved.keys()])].sort();
  }

  /** What this version cannot read, it does not replace. */
  set(name: string, value: Value): void {
    const { keyPrefix, version } = this.format;
    const isSaved =
      typeof this.stored(name) !== "string" &&
      this.attempt((store) => {
        store.setItem(keyPrefix + name, JSON.stringify({ version, ...value }));
        return true;
      });
    if (isSaved) this.unsaved.delete(name);
    else this.unsaved.set(name, value);
  }

  remove(name: string): void {
    this.unsaved.delete(name);
    this.attempt((store) => {
      store.removeItem(this.format.keyPrefix + name);
    });
  }

  clear(): void {
    this.unsaved.clear();
    for (const name of this.storedNames()) this.remove(name);
  }

  /** With one record, or with any. */
  problem(only?: string): StorageProblem | undefined {
    for (const name of only === undefined ? this.storedNames() : [only]) {
      const stored = this.stored(name);
      if (typeof stored === "string") return { kind: stored, name };
    }
    const hasUnsaved = only === undefined ? this.unsaved.size > 0 : this.unsaved.has(only);
    return hasUnsaved ? { kind: "unsaved" } : undefined;
  }

  /** Whether nothing at all can be stored. */
  isBlocked(): boolean {
    const probe = "subpixel.probe";
    return !this.attempt((store) => {
      store.setItem(probe, "about as long as the shortest record");
      store.removeItem(probe);
      return true;
    });
  }

  private stored(name: string): Value | Unreadable | undefined {
    const text = this.attempt((store) => store.getItem(this.format.keyPrefix + name));
    if (typeof text !== "string") return undefined;
    try {
      const value: unknown = JSON.parse(text);
      const version = isObject(value) ? value.version : undefined;
      if (typeof version === "number" && version > this.format.version) return "newer";
      return (version === this.format.version ? this.format.read(value) : undefined) ?? "damaged";
    } catch {
      return "damaged";
    }
  }

  private storedNames(): string[] {
    const { keyPrefix } = this.format;
    const keys = this.attempt((store) =>
      Array.from({ length: store.length }, (_, index) => store.key(index) ?? ""),
    );
    return (keys ?? [])
      .filter((key) => key.startsWith(keyPrefix))
      .map((key) => key.slice(keyPrefix.length));
  }

  private attempt<Result>(use: (store: WebStorage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
