// The breakpoints and the open tabs, kept over a reload. Breakpoints go by a file's path and text,
// so they come back on the very lines that they were set on, in a draft or in a link's code alike.

import type { Breakpoints } from "../engine/workbench.ts";
import { fingerprint } from "../stored/fingerprint.ts";
import { isObject } from "../stored/json-file.ts";
import { LocalRecords } from "../stored/local-records.ts";
import { webStorage } from "../stored/web-storage.ts";
import { type Files, perFile } from "./files.ts";

const mostKept = 200;

/** Lists by key in one record, where the oldest make way. */
class RecentLists<Item> {
  private readonly records: LocalRecords<{ lists: [string, Item[]][] }>;

  constructor(
    private readonly name: string,
    isItem: (value: unknown) => boolean,
  ) {
    const isPair = (pair: unknown): pair is [string, Item[]] =>
      Array.isArray(pair) &&
      typeof pair[0] === "string" &&
      Array.isArray(pair[1]) &&
      pair[1].every(isItem);
    this.records = new LocalRecords(webStorage, {
      keyPrefix: "subpixel.editor:",
      version: 1,
      read: (stored) =>
        isObject(stored) && Array.isArray(stored.lists)
          ? { lists: stored.lists.filter(isPair) }
          : undefined,
    });
  }

  all(): Map<string, Item[]> {
    return new Map(this.records.get(this.name)?.lists);
  }

  replace(oldKeys: readonly string[], lists: [string, Item[]][]): void {
    const all = this.all();
    for (const key of [...oldKeys, ...lists.map(([each]) => each)]) all.delete(key);
    this.records.set(this.name, { lists: [...all, ...lists].slice(-mostKept) });
  }
}

export class Bookmarks {
  private readonly lines = new RecentLists<number>("breakpoints", Number.isInteger);
  private readonly tabs = new RecentLists<string>("tabs", (path) => typeof path === "string");
  private readonly keysOf = perFile((content, path) => this.startOf(path) + fingerprint(content));
  /** Under which the open program's breakpoints are stored. */
  private keys: string[] = [];

  /** `group` is the drafts' group. */
  constructor(private readonly group: string) {}

  /** For a program that is being opened. */
  breakpointsIn(files: Files): Breakpoints {
    const stored = this.lines.all();
    const storedKeys = [...stored.keys()];
    const mayHaveSome = ([path]: [string, unknown]): boolean => {
      const start = this.startOf(path);
      return storedKeys.some((key) => key.startsWith(start));
    };
    const keys = this.keysOf(new Map([...files].filter(mayHaveSome)));
    const found = [...keys].filter(([, key]) => stored.has(key));
    this.keys = found.map(([, key]) => key);
    return new Map(found.map(([path, key]) => [path, stored.get(key) ?? []]));
  }

  /** After each change to the open program or to its breakpoints. */
  keepBreakpoints(files: Files, breakpoints: Breakpoints): void {
    if (breakpoints.size + this.keys.length === 0) return;
    const keys = this.keysOf(new Map([...files].filter(([path]) => breakpoints.has(path))));
    this.lines.replace(
      this.keys,
      [...keys].map(([path, key]) => [key, [...(breakpoints.get(path) ?? [])]]),
    );
    this.keys = [...keys.values()];
  }

  /** The open file, and then the tabs. Projects with the same paths share them. */
  tabsIn(files: Files): string[] {
    return (this.tabs.all().get(this.listKey(files)) ?? []).filter((path) => files.has(path));
  }

  keepTabs(files: Files, paths: string[]): void {
    if (files.size > 1) this.tabs.replace([], [[this.listKey(files), paths]]);
  }

  private startOf(path: string): string {
    return fingerprint(`${this.group}\n${path}`);
  }

  private listKey(files: Files): string {
    return this.startOf([...files.keys()].sort().join("\n"));
  }
}
