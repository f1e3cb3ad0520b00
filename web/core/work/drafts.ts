// The student's own code. Each piece is a numbered draft in a group, and the one that was edited
// last is the group's current code. A group is a task, an exercise that a link names, or the
// playground.

import { fingerprintOf, isSameProgram, type Program } from "../project/files.ts";
import { type Draft, type Entry, newId, timeAfter } from "./entries.ts";
import type { Store } from "./store.ts";

export const playgroundGroup = "playground";

/** A draft from a file, or from an earlier version's storage. */
export type ArrivingDraft = Omit<Draft, "kind" | "id">;

/** Hands out the numbers of one group: the one that is wanted, or else the lowest that is free. */
class Numbers {
  private readonly taken: Set<number>;
  private lowestFree = 1;

  constructor(drafts: readonly Draft[] = []) {
    this.taken = new Set(drafts.map(({ number }) => number));
  }

  take(wanted?: number): number {
    while (this.taken.has(this.lowestFree)) this.lowestFree++;
    const number = wanted === undefined || this.taken.has(wanted) ? this.lowestFree : wanted;
    this.taken.add(number);
    return number;
  }
}

/** The same for drafts with the same code. */
function keyOf({ source }: ArrivingDraft): string {
  return typeof source === "string" ? source : `project ${fingerprintOf(source)}`;
}

function inGroups<Item extends ArrivingDraft>(drafts: Iterable<Item>): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const draft of drafts) {
    const group = groups.get(draft.name) ?? [];
    group.push(draft);
    groups.set(draft.name, group);
  }
  return groups;
}

export class Drafts {
  constructor(private readonly store: Store) {}

  /** The latest last. Where two tabs have used one number, the later draft gets another. */
  of(group: string): Draft[] {
    const drafts = this.store.named("draft", group);
    const free = new Numbers(drafts);
    const seen = new Set<number>();
    return drafts.map((draft) => {
      const number = seen.has(draft.number) ? free.take() : draft.number;
      seen.add(number);
      return { ...draft, number };
    });
  }

  all(): Draft[] {
    const groups = new Set(this.store.all("draft").map(({ name }) => name));
    return [...groups].sort().flatMap((group) => this.of(group));
  }

  latest(group: string): Draft | undefined {
    return this.of(group).at(-1);
  }

  /** Makes `source` the group's current code: as a new draft, or in place of `replaced`. */
  write(group: string, source: Program, from?: string, replaced?: Draft, title?: string): Draft {
    const drafts = this.of(group);
    const others = drafts.filter(({ id }) => id !== replaced?.id);
    const number = new Numbers(others).take(replaced?.number);
    const time = timeAfter(drafts.at(-1)?.time);
    const draft: Draft = { kind: "draft", id: newId(), name: group, time, number, source, from };
    if (title !== undefined) draft.title = title;
    this.store.apply({ add: [draft], remove: replaced ? [replaced.id] : [] });
    return draft;
  }

  /** If another tab has rewritten the draft meanwhile, that stays. */
  remove({ id }: Draft): void {
    this.store.apply({ add: [], remove: [id] });
  }

  /** Adds the code that each group does not have yet. No code is replaced. */
  add(arriving: Iterable<ArrivingDraft>): void {
    const add: Entry[] = [];
    const remove: string[] = [];
    for (const [group, drafts] of inGroups(arriving)) {
      const own = this.of(group);
      const bySource = new Map(own.map((draft) => [keyOf(draft), draft]));
      const times = new Set(own.map(({ time }) => time));
      const numbers = new Numbers(own);
      for (const draft of drafts) {
        const alike = bySource.get(keyOf(draft));
        const same = alike && isSameProgram(alike.source, draft.source) ? alike : undefined;
        if (same && same.time >= draft.time) continue;
        if (same) remove.push(same.id);
        bySource.delete(keyOf(draft));
        const number = same?.number ?? numbers.take(draft.number);
        // Version 1 left a draft's time as it was while it was edited, so the arrival is the newer.
        const time = times.has(draft.time) ? draft.time + 1 : draft.time;
        // Two tabs that take in the same code at once make the same entry.
        const id = [group, number, time, fingerprintOf(draft.source)].join(" ");
        add.push({ ...draft, kind: "draft", id, number, time });
      }
    }
    this.store.apply({ add, remove });
  }

  reset(): void {
    this.store.apply({ add: [], remove: this.store.all("draft").map(({ id }) => id) });
  }
}
