// Rows that belong together: one student's several files, and one piece of work under two names.

import type { Translate } from "../../core/text/messages.ts";
import { counts, flag, idKey, nameKey, type Row, type WorkRow } from "./rows.ts";

/** Those with two rows or more. A row is in the group of each of its keys. */
function groupsOf(rows: Row[], keysOf: (row: WorkRow) => string[]): WorkRow[][] {
  const groups = new Map<string, WorkRow[]>();
  for (const row of rows.filter(counts)) {
    for (const key of new Set(keysOf(row))) {
      const group = groups.get(key) ?? [];
      group.push(row);
      groups.set(key, group);
    }
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

// A note names no more files than this, however many there are.
const mostNamed = 3;

function filesOf(group: Row[], except: Row): string {
  const others = group.slice(0, mostNamed + 2).filter((row) => row !== except);
  const named = others.slice(0, mostNamed).map(({ file }) => file);
  return [...named, ...(others.length > mostNamed ? ["…"] : [])].join(", ");
}

/** Of one file sent twice, its owner's copy counts, or else the one whose name is not a copy's. */
function setAsideCopies(rows: Row[], t: Translate): void {
  const keysOf = ({ work, sender, id, name }: WorkRow): string[] =>
    // Two progress files with no name may be alike by chance.
    work.student || id || name
      ? [JSON.stringify([work.digest, id, name, work.student ? "" : sender?.account])]
      : [];
  const isOwners = ({ sender, id, name }: Row): number =>
    Number(idKey(sender?.id ?? "") === idKey(id) || nameKey(sender?.name ?? "") === nameKey(name));

  for (const group of groupsOf(rows, keysOf)) {
    const [kept, ...copies] = group.toSorted(
      (one, other) => isOwners(other) - isOwners(one) || one.file.length - other.file.length,
    );
    if (!kept) continue;
    kept.notes.push(t("grade.notes.hasCopy", { files: filesOf(group, kept) }));
    for (const copy of copies) {
      copy.status = "duplicate";
      copy.notes = [t("grade.notes.isCopy", { file: kept.file })];
      const { account, name = "" } = copy.sender ?? {};
      if (account !== undefined && account !== kept.sender?.account)
        copy.notes.push(t("grade.notes.sentByOther", { name }));
    }
  }
}

/** A progress file belongs with the hand-in that came from the same account. */
function sameAccount(rows: Row[]): WorkRow[][] {
  const idOfAccount = new Map(
    rows.flatMap(({ sender, work }) => (work?.student ? [[sender?.account, work.student.id]] : [])),
  );
  return groupsOf(rows, ({ sender: { account } = {}, work: { student } }) => {
    const id = student?.id ?? idOfAccount.get(account) ?? "";
    return account === undefined ? [] : [`${account} ${idKey(id)}`];
  });
}

/**
 * An id alone is not enough, or one student's slip would take another's marks away. Nor are both,
 * if an LMS had the files from two people.
 */
function sameIdAndName(rows: Row[]): WorkRow[][] {
  const groups = groupsOf(rows, ({ id, name, work }) =>
    work.student ? [`${idKey(id)} ${nameKey(name)}`] : [],
  );
  return groups.filter((group) => {
    const senders = group.flatMap(({ sender }) => (sender?.account ? sender.name : []));
    return new Set(senders).size <= 1;
  });
}

function setAsideEarlier(groups: WorkRow[][], t: Translate): void {
  for (const group of groups) {
    const earlier = group.toSorted((one, other) => (one.work.time ?? 0) - (other.work.time ?? 0));
    const latest = earlier.pop();
    if (!latest) continue;
    Object.assign(latest, latest.work.student ?? earlier.findLast(isHandIn)?.work.student);
    latest.notes.push(t("grade.notes.isLatest", { files: filesOf(group, latest) }));
    const best = earlier.reduce((most, { work }) => Math.max(most, work.total), 0);
    if (best > latest.work.total) flag(latest, t("grade.notes.earlierIsBetter", { total: best }));
    for (const row of earlier) {
      row.status = "duplicate";
      row.notes = [t("grade.notes.isEarlier", { file: latest.file, total: row.work.total })];
    }
  }
}

function isHandIn({ work }: WorkRow): boolean {
  return work.student !== undefined;
}

/** Once a row, however many of the groups it is in. */
function flagEach(groups: WorkRow[][], noteOn: (files: string) => string): void {
  const flagged = new Set<Row>();
  for (const group of groups) {
    for (const row of group.filter((each) => !flagged.has(each))) {
      flagged.add(row);
      flag(row, noteOn(filesOf(group, row)));
    }
  }
}

/** Leaves each student one row that counts. */
export function setAsideDuplicates(rows: Row[], t: Translate): void {
  setAsideCopies(rows, t);
  setAsideEarlier(sameAccount(rows), t);
  setAsideEarlier(sameIdAndName(rows), t);
}

/** What only the teacher can decide is flagged, and keeps its marks. */
export function flagLookalikes(rows: Row[], t: Translate): void {
  const sameId = groupsOf(rows, ({ id }) => (id === "" ? [] : [idKey(id)]));
  flagEach(sameId, (files) => t("grade.notes.sameId", { files }));
  const sameName = groupsOf(rows, ({ id, name }) => (id === "" && name !== "" ? [name] : []));
  flagEach(sameName, (files) => t("grade.notes.sameName", { files }));
  const sameWork = groupsOf(rows, ({ work }) => work.traces);
  flagEach(sameWork, (files) => t("grade.notes.sameWork", { files }));
}
