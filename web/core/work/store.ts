// One owner's entries, as this page sees them. A change shows at once, and is then written to the
// database. One that cannot be written lasts as long as the page, and is tried again with the next.

import { isObject } from "../stored/json-file.ts";
import type { StorageProblem } from "../stored/local-records.ts";
import { Database, type Stored } from "./database.ts";
import { type Change, type Entry, entryOf, versions, workVersion } from "./entries.ts";
import { Journal } from "./journal.ts";

type OfKind<Kind> = Extract<Entry, { kind: Kind }>;

export class Store {
  /** Called after the entries or the `problem` have changed. */
  readonly listeners = new Set<() => void>();
  /** Called after a change has reached the database. */
  onSaved = (): void => undefined;

  private readonly entries = new Map<string, Entry>();
  private readonly byKindAndName = new Map<string, Set<Entry>>();
  private readonly unreadable = new Map<string, StorageProblem>();
  private readonly toAdd = new Map<string, Entry>();
  private readonly toRemove = new Set<string>();
  private readonly database: Database | undefined;
  private readonly journal: Journal | undefined;
  /** Reads and writes take turns, so that a read never misses a write that this page has begun. */
  private queue = Promise.resolve();
  private hasFailed = false;

  /** With no owner, it is kept in memory alone. */
  constructor(readonly owner?: string) {
    if (owner === undefined) return;
    this.database = new Database(owner);
    this.journal = new Journal(this.database);
  }

  all<Kind extends Entry["kind"]>(kind: Kind): OfKind<Kind>[] {
    return [...this.entries.values()].filter((entry): entry is OfKind<Kind> => entry.kind === kind);
  }

  /** The oldest first. */
  named<Kind extends Entry["kind"]>(kind: Kind, name: string): OfKind<Kind>[] {
    const found = [...(this.byKindAndName.get(`${kind} ${name}`) ?? [])] as OfKind<Kind>[];
    return found.sort((one, other) => one.time - other.time || (one.id < other.id ? -1 : 1));
  }

  problem(): StorageProblem | undefined {
    return this.hasFailed ? { kind: "unsaved" } : [...this.unreadable.values()][0];
  }

  /** The ids of entries that no version can read. Those of a newer one are not among them. */
  damaged(): string[] {
    return [...this.unreadable].filter(([, { kind }]) => kind === "damaged").map(([id]) => id);
  }

  apply(change: Change): void {
    if (change.add.length + change.remove.length === 0) return;
    this.takeOn(change);
    void this.save();
    this.announce();
  }

  /** Resolves once every change so far has been stored, or has failed to be. It never rejects. */
  save(): Promise<void> {
    return this.inTurn(this.write.bind(this));
  }

  /** Takes in what other pages have stored. It never rejects. */
  async refresh(): Promise<void> {
    await this.inTurn(this.read.bind(this));
    void this.save();
  }

  /** For a page that is closing. */
  leave(): void {
    if (this.hasUnsaved()) this.journal?.leave(this.unsaved());
  }

  private hasUnsaved(): boolean {
    return this.toAdd.size + this.toRemove.size > 0;
  }

  private unsaved(): Change {
    return { add: [...this.toAdd.values()], remove: [...this.toRemove] };
  }

  private takeOn({ add, remove }: Change): void {
    for (const entry of add) {
      this.show(entry);
      this.toAdd.set(entry.id, entry);
      this.toRemove.delete(entry.id);
    }
    for (const id of remove) {
      this.hide(id);
      this.toAdd.delete(id);
      this.toRemove.add(id);
    }
  }

  private show(entry: Entry): void {
    this.hide(entry.id);
    this.entries.set(entry.id, entry);
    const key = `${entry.kind} ${entry.name}`;
    this.byKindAndName.set(key, (this.byKindAndName.get(key) ?? new Set<Entry>()).add(entry));
  }

  private hide(id: string): void {
    const entry = this.entries.get(id);
    if (entry) this.byKindAndName.get(`${entry.kind} ${entry.name}`)?.delete(entry);
    this.entries.delete(id);
    this.unreadable.delete(id);
  }

  private inTurn(act: (database: Database) => Promise<void>): Promise<void> {
    const { database } = this;
    if (!database) return this.queue;
    return (this.queue = this.queue
      .then(() => act(database))
      .catch(() => {
        database.disconnect();
        this.hasFailed = true;
        this.announce();
      }));
  }

  private async write(database: Database): Promise<void> {
    if (!this.hasUnsaved()) return;
    const change = this.unsaved();
    await database.write(change);
    for (const { id } of change.add) this.toAdd.delete(id);
    for (const id of change.remove) this.toRemove.delete(id);
    if (!this.hasUnsaved()) this.journal?.clear();
    this.onSaved();
    if (!this.hasFailed) return;
    this.hasFailed = false;
    this.announce();
  }

  private async read(database: Database): Promise<void> {
    for (const change of (await this.journal?.take()) ?? []) this.takeOn(change);
    const stored = await database.read((id) => this.entries.has(id) || this.unreadable.has(id));
    for (const id of [...this.entries.keys(), ...this.unreadable.keys()]) {
      if (!stored.has(id) && !this.toAdd.has(id)) this.hide(id);
    }
    for (const [id, value] of stored) {
      if (value !== undefined && !this.toRemove.has(id)) this.readEntry(id, value);
    }
    this.announce();
  }

  private readEntry(id: string, { value, files }: Stored): void {
    const { version, name } = isObject(value) ? value : {};
    const entry = versions.includes(version as number) ? entryOf(value, files) : undefined;
    if (entry?.id === id) {
      this.show(entry);
      return;
    }
    const kind = typeof version === "number" && version > workVersion ? "newer" : "damaged";
    this.unreadable.set(id, { kind, name: typeof name === "string" ? name : id });
  }

  // A listener that throws must not be taken for a failure to store, nor silence the others.
  private announce(): void {
    for (const listener of this.listeners) queueMicrotask(listener);
  }
}
