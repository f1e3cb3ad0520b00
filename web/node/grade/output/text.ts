// Students' text, made fit for a cell, a terminal or a file's name.

import { fileStemOf } from "../../../core/work/student.ts";
import type { Row } from "../rows.ts";

/** Without what could move a terminal's cursor, or hide or reorder text. The joiners are spelling. */
export function oneLine(text: string, longest = 2000): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return shown
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .replace(/(?![\u200c\u200d])[\p{Cf}\p{Cs}]/gu, "")
    .trim();
}

/** By the teacher's clock, in the form that a spreadsheet reads as a time. */
export function timeOf(time: number | undefined): string {
  if (time === undefined) return "";
  return new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
}

/** Such as "s1234_Ann-Lee". No two are the same, even to a disk that ignores case. */
export function fileNamesOf<Each extends Row>(rows: Each[]): Map<Each, string> {
  const used = new Map<string, number>();
  return new Map(
    rows.map((row) => {
      const name = fileStemOf(row);
      const key = name.normalize("NFKC").toUpperCase().toLowerCase();
      const count = (used.get(key) ?? 0) + 1;
      used.set(key, count);
      return [row, count === 1 ? name : `${name}_${count}`];
    }),
  );
}
