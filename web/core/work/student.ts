// Who hands a file in, and what the file is called.

import { isObject } from "../stored/json-file.ts";

export interface Student {
  name: string;
  id: string;
}

/** In characters. */
export const longestName = 100;
export const longestId = 64;

// The joiners are part of how some scripts are spelt. The others can hide or reorder text.
const unseen = /(?![\u200c\u200d])[\p{Cf}\p{Cs}]/gu;

function oneLine(typed: string, longest: number): string {
  const words = typed.replace(unseen, "").replace(/[\s\p{Cc}]+/gu, " ");
  return Array.from(words.trim()).slice(0, longest).join("").trim();
}

/** Normalising a whole name would turn an old form of a kanji into the common one. */
export function cleanName(typed: string): string {
  const plain = typed
    .slice(0, 10 * longestName)
    .replace(/\P{Script=Han}+/gu, (run) => run.normalize("NFKC"));
  return oneLine(plain, longestName);
}

/** With a Japanese input method on, the hyphen key types a long vowel mark. */
export function cleanId(typed: string): string {
  const plain = oneLine(typed.slice(0, 10 * longestId).normalize("NFKC"), longestId);
  return plain
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/([^\p{Script=Hiragana}\p{Script=Katakana}])ー/gu, "$1-");
}

/** Undefined unless `value` has a name and an id, which may be empty. */
export function studentOf(value: unknown): Student | undefined {
  if (!isObject(value) || typeof value.name !== "string" || typeof value.id !== "string")
    return undefined;
  return { name: cleanName(value.name), id: cleanId(value.id) };
}

/** Letters, digits and hyphens, in at most `mostBytes` of UTF-8. */
function forFileName(text: string, mostBytes: number): string {
  const safe = text.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  const { read } = new TextEncoder().encodeInto(safe, new Uint8Array(mostBytes));
  return safe.slice(0, read).replace(/^-|-$/g, "");
}

export function courseInFileName(courseId: string): string {
  return forFileName(courseId, 29) || "x";
}

/** The id comes first, so that a folder sorts by it. It leaves an LMS room to add to the name. */
export function fileStemOf({ name, id }: Student): string {
  // With an underscore in it, it is never one of Windows's devices, such as CON.
  return [forFileName(id, 40), forFileName(name, 75)].map((part) => part || "x").join("_");
}

/** The day is the student's own, and tells one week's file from the next. */
export function handInName(student: Student, day: Date, courseId = "subpixel"): string {
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  return `${fileStemOf(student)}_${courseInFileName(courseId)}_${date}.json`;
}
