// From a class's files to its rows. Whatever is wrong with a file stays in that file's row.

import { decodeText } from "../../core/text/decode.ts";
import type { Translate } from "../../core/text/messages.ts";
import {
  BadHandIn,
  type HandIn,
  type HandInFault,
  readHandIn,
} from "../../core/work/hand-in-file.ts";
import type { Student } from "../../core/work/student.ts";
import { UsageError } from "../source-file.ts";
import { checkAgainstList } from "./attendance.ts";
import { ExaminerPool } from "./examiner-pool.ts";
import { enginesFor, examiner } from "./examiner.ts";
import { type FoundFile, UnreadableFile } from "./input/found-file.ts";
import { Senders } from "./input/senders.ts";
import { markWork } from "./mark-work.ts";
import { counts, flag, type Mark, type Row } from "./rows.ts";
import { flagLookalikes, setAsideDuplicates } from "./same-students.ts";
import type { Scheme } from "./scheme.ts";

function faultInWords(fault: HandInFault, t: Translate): string {
  switch (fault.kind) {
    case "newer":
      return t("grade.newerFile", { version: fault.version });
    case "entry":
      return t("grade.damagedEntry", { name: fault.name });
    default:
      return t(`grade.faults.${fault.kind}`);
  }
}

function causeOf(error: unknown, t: Translate): string {
  if (error instanceof UnreadableFile) return t(`grade.problems.${error.problem}`);
  if (error instanceof BadHandIn) return faultInWords(error.fault, t);
  // Such as a text that is more than a string can hold.
  if (error instanceof RangeError) return t("grade.faults.damaged");
  throw error;
}

/** Undefined if it is this course's. */
function otherCourseNote(handIn: HandIn, { outline, t }: Scheme): string | undefined {
  const { otherCourse: title, student, tasks } = handIn;
  // A copy of our lessons' folder has no id.
  const isOurOwn = outline.id === undefined && outline.title === "Subpixel" && title === "Subpixel";
  if (title !== undefined && !isOurOwn) return t("grade.notes.otherCourse", { title });
  // The first progress files do not name their course.
  const isStranger = !student && tasks.size > 0 && !outline.tasks.some((task) => tasks.has(task));
  return isStranger ? t("grade.notes.otherTasks") : undefined;
}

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
  const copied = listOf(({ isSolutionsCode }) => isSolutionsCode);
  if (copied) row.notes.push(t("grade.notes.solutionsCode", { tasks: copied }));
  if (marks.every(({ result }) => result === "unanswered")) flag(row, t("grade.notes.noAnswers"));
}

/** A file that cannot be marked has its row already. */
async function read(found: FoundFile, scheme: Scheme): Promise<{ row: Row; handIn?: HandIn }> {
  const nobody = { file: found.path, id: "", name: "" };
  let handIn;
  try {
    handIn = readHandIn(await found.read(), scheme.outline, decodeText);
  } catch (error) {
    const cause = causeOf(error, scheme.t);
    if (found.path === "") throw new UsageError(cause);
    return { row: { ...nobody, status: "unreadable", notes: [cause] } };
  }

  const named = { ...nobody, ...handIn.student };
  const stranger = otherCourseNote(handIn, scheme);
  if (stranger !== undefined)
    return { row: { ...named, status: "other-course", notes: [stranger] } };
  return { row: { ...named, status: "marked", notes: [] }, handIn };
}

/** One student's zip is one row, though it be a whole project or a Word document. */
function rowsOfZip(zip: string, rows: Row[], t: Translate): Row[] {
  const read = rows.filter(({ status }) => status !== "unreadable");
  const others = rows.filter(({ status }) => status === "unreadable");
  // With several hand-ins in it, it is a class's.
  if (read.length > 1 || others.length === 0) return rows;

  const likeliest = others.find(({ file }) => /\.json$/i.test(file)) ?? others[0];
  const details = {
    count: others.length,
    file: likeliest?.file.slice(zip.length + 1) ?? "",
    cause: likeliest?.notes.join(" ") ?? "",
  };
  const [only] = read;
  if (only) return [{ ...only, notes: [...only.notes, t("grade.notes.alsoInZip", details)] }];
  const isDocument = others.some(({ file }) => /\/(\[Content_Types]\.xml|mimetype)$/.test(file));
  const note = isDocument ? t("grade.faults.zip") : t("grade.notes.noneInZip", details);
  return [{ file: zip, id: "", name: "", status: "unreadable", notes: [note] }];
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
      const { row, handIn } = await read(found, scheme);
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
    [row.id, row.name] = [row.sender.id, row.sender.name];
    if (counts(row) && row.id === "" && row.name === "") flag(row, t("grade.notes.nameless"));
  }
  setAsideDuplicates(rows, t);
  const missing = classList ? checkAgainstList(rows, classList, t) : [];
  flagLookalikes(rows, t);
  return [...rows, ...missing];
}
