// The name and id that were last handed in with this work. They last as long as it does, so that a
// Reset on a shared computer leaves nothing for the next student.

import { LocalRecords } from "../stored/local-records.ts";
import { webStorage } from "../stored/web-storage.ts";
import { type Student, studentOf } from "./student.ts";
import type { Work } from "./work.ts";

const records = new LocalRecords(webStorage, {
  keyPrefix: "subpixel.student:",
  version: 1,
  read: studentOf,
});

export function rememberedStudent({ store }: Work): Student | undefined {
  return records.saved(store.owner ?? "");
}

export function rememberStudent({ store }: Work, student: Student): void {
  const owner = store.owner ?? "";
  if (records.problem(owner)?.kind === "damaged") records.remove(owner);
  records.set(owner, student);
}

export function forgetStudent({ store }: Work): void {
  records.remove(store.owner ?? "");
}
