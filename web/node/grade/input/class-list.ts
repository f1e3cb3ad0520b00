// The teacher's list of the class: a CSV with a column of ids, and perhaps of names.

import { CsvError, parse } from "csv-parse/sync";
import { cleanId, cleanName, type Student } from "../../../core/work/student.ts";
import { SourceError, SourceFile } from "../../source-file.ts";

// The best first. Canvas's own "ID" is not the one that a student knows.
const idHeadings = [
  /^(sisuserid|idnumber|sid|student(id|number|no)|学籍番号|学生番号|学生id|idナンバ)$/,
  /^id$/,
];
const nameHeading = /^(name|fullname|student(name)?|氏名|名前|学生氏名|学生名)$/;
const partOfName = /^((first|last|given|family|sur)name|姓|名)$/;

function headingsOf(row: string[]): string[] {
  const plain = row.map((cell) => cell.normalize("NFKC").toLowerCase());
  return plain.map((cell) => cell.replace(/[^\p{L}\p{N}]/gu, ""));
}

function idColumnOf(row: string[]): number | undefined {
  const headings = headingsOf(row);
  const columns = idHeadings.map((pattern) => headings.findIndex((each) => pattern.test(each)));
  return columns.find((column) => column >= 0);
}

function studentsIn(file: SourceFile, delimiter: string): Student[] | undefined {
  const rows = parse(file.text, { delimiter, relax_column_count: true, relax_quotes: true });
  const top = rows.findIndex((row) => idColumnOf(row) !== undefined);
  const [heading, ...body] = rows.slice(top);
  const idColumn = heading && idColumnOf(heading);
  if (!heading || idColumn === undefined) return undefined;

  const headings = headingsOf(heading);
  const whole = headings.findIndex((each) => nameHeading.test(each));
  const isName = (_cell: string, column: number): boolean =>
    whole >= 0 ? column === whole : partOfName.test(headings[column] ?? "");
  return body
    .filter((row) => idColumnOf(row) === undefined)
    .map((row) => ({
      id: cleanId(row[idColumn] ?? ""),
      name: cleanName(row.filter(isName).join(" ")),
    }))
    .filter(({ id }) => id !== "");
}

export function readClassList(path: string): Student[] {
  const file = new SourceFile(path);
  let problem = "a class list is a CSV with a column headed “id”, and a student in each row.";
  for (const delimiter of [",", "\t", ";"]) {
    try {
      const students = studentsIn(file, delimiter);
      if (students?.length) return students;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      problem = `this cannot be read as a CSV. ${error.message}`;
    }
  }
  throw new SourceError(path, 1, problem);
}
