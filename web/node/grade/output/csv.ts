// The table of marks. Its headings and statuses are the same in every language, for scripts.

import { stringify } from "csv-stringify/sync";
import { counts, type Row } from "../rows.ts";
import type { Scheme } from "../scheme.ts";
import { oneLine, timeOf } from "./text.ts";

const headings = [
  ...["file", "id", "name", "total", "possible", "status", "note"],
  ...["sender", "saved", "hints", "solutions", "wrong-answers"],
];

/** Whether a file that begins so was written here, though a spreadsheet may have saved it since. */
export function isMarksCsv(opening: string): boolean {
  const words = opening.replace(/[\uFEFF"]/g, "").split(/[,;\t]/);
  return headings.every((heading, column) => words[column] === heading);
}

// Where the list separator is a semicolon, Excel begins a new cell after one, even within quotes.
const formulaAfterSemicolon = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

type Cell = string | number | undefined;

function cellsOf(row: Row, { tasks, possible }: Scheme): Cell[] {
  const work = counts(row) ? row.work : undefined;
  const marks = work?.marks;
  return [
    row.file,
    row.id,
    row.name,
    work?.total,
    work && possible,
    row.status,
    row.notes.join(" | "),
    row.sender?.account === undefined ? "" : row.sender.name,
    timeOf(row.work?.time),
    marks?.reduce((sum, { hints }) => sum + hints, 0),
    marks?.filter(({ solution }) => solution === "before").length,
    marks?.reduce((sum, { wrongAnswers }) => sum + wrongAnswers, 0),
    ...tasks.map((_task, index) => marks?.[index]?.earned),
  ];
}

/** Excel reads UTF-8 only after a byte order mark. */
export function marksCsv(rows: Row[], scheme: Scheme): string {
  const top = [...headings, ...scheme.tasks.map(({ label }) => label)];
  return stringify([top, ...rows.map((row) => cellsOf(row, scheme))], {
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: ";",
    cast: { string: (text) => oneLine(text).replace(formulaAfterSemicolon, ";'") },
  });
}
