// From a class's files to its rows. Whatever is wrong with a file stays in that file's row.

import type { Translate } from "../../core/text/messages.ts";
import type { HandIn } from "../../core/work/hand-in-file.ts";
import type { Student } from "../../core/work/student.ts";
import { checkAgainstList } from "./attendance.ts";
import { ExaminerPool } from "./examiner-pool.ts";
import { enginesFor, examiner } from "./examiner.ts";
import { readRow, rowsOfZip } from "./file-rows.ts";
import type { FoundFile } from "./input/found-file.ts";
import { Senders } from "./input/senders.ts";
import { markWork } from "./mark-work.ts";
import { counts, flag, type Mark, type Row } from "./rows.ts";
import { flagLookalikes, setAsideDuplicates } from "./same-students.ts";
import type { Scheme } from "./scheme.ts";

function noteMarks(row: Row, marks: Mark[], t: Translate): void {
  const listOf = (test: (mark: Mark) => boolean): string =>
    marks
      .filter(test)
      .map(({ of }) => of.label)
      .join(", ");
  for (const { of, result, failure, alsoFails = [] } of marks) {
    const task = of.label;
    const fault = [failure, ...alsoFails].find((each) => each?.fault)?.fault;
    if (result === "unjudged")
      flag(row, t("grade.notes.unjudged", { task, reason: failure?.words ?? "" }));
    else if (fault) row.notes.push(t("grade.notes.fault", { task, fault }));
  }
  const claimed = listOf(({ isClaimFalse }) => isClaimFalse);
  if (claimed) flag(row, t("grade.notes.falseClaim", { tasks: claimed }));
  const onlyPrivately = listOf(({ failure }) => failure?.isPrivate === true);
  if (onlyPrivately) flag(row, t("grade.notes.onlyPrivate", { tasks: onlyPrivately }));
  const copied = listOf(({ isSolutionsCode }) => isSolutionsCode);
  if (copied) row.notes.push(t("grade.notes.solutionsCode", { tasks: copied }));
  if (marks.every(({ result }) => result === "unanswered")) flag(row, t("grade.notes.noAnswers"));
}

export interface MarkingOptions {
  classList?: Student[];
  /** Called after each file, with how many have been read. */
  onProgress?: (count: number) => void;
}

/** Rows in a run that came in the same student's zip, or in none. */
interface Batch {
  zip?: string;
  rows: Row[];
}

/** Reads only a little ahead of the judging, so that a large class is never all in memory. */
async function markFiles(
  files: AsyncIterable<FoundFile>,
  scheme: Scheme,
  senders: Senders,
  { onProgress }: MarkingOptions,
): Promise<Batch[]> {
  const { exam, tasks, t } = scheme;
  const pool = new ExaminerPool(exam, examiner(exam, await enginesFor(exam)));
  const mark = async (row: Row, handIn: HandIn): Promise<void> => {
    row.work = await markWork(handIn, tasks, pool.examine.bind(pool));
    noteMarks(row, row.work.marks, t);
  };
  const batches: Batch[] = [];
  const underWay: Promise<void>[] = [];
  let count = 0;
  try {
    for await (const found of files) {
      if (senders.isList(found.path)) {
        senders.readList(await found.read().catch(() => new Uint8Array()));
        continue;
      }
      const { row, handIn } = await readRow(found, scheme);
      const last = batches.at(-1);
      if (last && last.zip === found.sentIn) last.rows.push(row);
      else batches.push({ zip: found.sentIn, rows: [row] });
      if (handIn) underWay.push(mark(row, handIn));
      if (underWay.length > 2 * pool.size) await underWay.shift();
      onProgress?.(++count);
    }
    await Promise.all(underWay);
    return batches;
  } finally {
    await pool.close();
  }
}

export async function markClass(
  files: AsyncIterable<FoundFile>,
  scheme: Scheme,
  options: MarkingOptions = {},
): Promise<Row[]> {
  const { t } = scheme;
  const { classList } = options;
  const senders = new Senders(scheme.outline.id);
  const batches = await markFiles(files, scheme, senders, options);
  const rows = batches.flatMap(({ zip, rows: some }) =>
    zip === undefined ? some : rowsOfZip(zip, some, t),
  );
  for (const row of rows) {
    row.sender = senders.of(row.file);
    if (row.id !== "" || row.name !== "") continue;
    // An LMS's number for a student is not the id that the class knows them by.
    const typed = senders.typedIn(row.file);
    row.id = typed?.id ?? row.sender.id;
    row.name = row.sender.name || (typed?.name ?? "");
    if (counts(row) && row.id === "" && row.name === "") flag(row, t("grade.notes.nameless"));
  }
  setAsideDuplicates(rows, t);
  const missing = classList ? checkAgainstList(rows, classList, t) : [];
  flagLookalikes(rows, t);
  return [...rows, ...missing];
}
