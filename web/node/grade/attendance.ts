// The rows against the class list: who is not on it, and who has handed nothing in.

import type { Translate } from "../../core/text/messages.ts";
import type { Student } from "../../core/work/student.ts";
import { counts, flag, idKey, nameKey, type Row } from "./rows.ts";

/** A name that two students have finds neither. */
function byName(students: Iterable<Student>): Map<string, Student | undefined> {
  const named = new Map<string, Student | undefined>();
  for (const student of students) {
    const key = nameKey(student.name);
    named.set(key, key === "" || named.has(key) ? undefined : student);
  }
  return named;
}

/** Gives rows the list's own ids, and returns a row for each student who has none. */
export function checkAgainstList(rows: Row[], list: Student[], t: Translate): Row[] {
  const listed = new Map(list.map((student) => [idKey(student.id), student]));
  const named = byName(listed.values());
  const present = new Set<Student>();
  for (const row of rows) {
    const hasOwnId = row.work?.student !== undefined;
    const [withId, withName] = [listed.get(idKey(row.id)), named.get(nameKey(row.name))];
    // An LMS's number for a student is its own, and may be another student's id by chance.
    const isByChance = row.sender?.account === row.id && withId?.name !== "";
    const student = hasOwnId ? withId : (withName ?? (isByChance ? undefined : withId));
    if (student) {
      present.add(student);
      // The longer has the zeros that the other has lost.
      if (student !== withId || student.id.length >= row.id.length) row.id = student.id;
      if (!hasOwnId) row.name = student.name || row.name;
    } else if (counts(row)) {
      flag(row, t("grade.notes.notListed"));
      if (withName) row.notes.push(t("grade.notes.listedAs", { id: withName.id }));
    }
  }
  return [...listed.values()]
    .filter((student) => !present.has(student))
    .map((student) => ({
      ...student,
      file: "",
      status: "missing",
      notes: [t("grade.notes.missing")],
    }));
}
