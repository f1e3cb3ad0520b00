// What marking finds: a row for each file, and in it a mark for each task.

import type { Program } from "../../core/project/files.ts";
import type { Student } from "../../core/work/student.ts";
import type { Sender } from "./input/senders.ts";
import type { MarkedTask } from "./scheme.ts";

export interface Failure {
  /** What the summary counts it under, such as a function's case. Without it, `explanation` says. */
  case?: string;
  /** What the judge said. */
  words?: string;
  /** What is this student's alone, such as the compiler's message. */
  detail?: string;
  /** Which of the task's own explanations applies. */
  explanation?: number;
  /** Why the code was stopped, such as an endless loop. */
  fault?: string;
  /** None of the above may then reach the student, unless the teacher asks for it. */
  isPrivate?: boolean;
}

export interface Judgement {
  /** `unjudged` is an answer that the file holds too little of, or that stopped the judge. */
  result: "right" | "wrong" | "unjudged" | "unanswered";
  failure?: Failure;
  /** A program's further checks that fail. */
  alsoFails?: Failure[];
}

export interface Mark extends Judgement {
  of: MarkedTask;
  earned: number;
  /** As in the task's record. */
  answer: string;
  /** The code that this mark is for. */
  code?: Program;
  hints: number;
  /** How many the page checked before the task was done. */
  wrongAnswers: number;
  /** When the worked solution was opened: before the answer that counts, or after it. */
  solution?: "before" | "after";
  isSolutionsCode: boolean;
  /** The file says that it is done, and even the page's own check disagrees. */
  isClaimFalse: boolean;
}

export interface MarkedWork {
  marks: Mark[];
  total: number;
  /** As the file says. A progress file has none. */
  student?: Student;
  /** When it was saved, or else last worked on, by the student's own clock. */
  time?: number;
  /** The same for the same work of the same student, however the file was saved. */
  digest: string;
  /** Two files share one of these only if one's work was copied from the other's. */
  traces: string[];
}

/** Only `marked` and `check` have a total. */
export type Status = "marked" | "check" | "duplicate" | "unreadable" | "other-course" | "missing";

export interface Row extends Student {
  file: string;
  sender?: Sender;
  status: Status;
  /** For the teacher: they may name other students, and private cases. */
  notes: string[];
  work?: MarkedWork;
}

export type WorkRow = Row & { work: MarkedWork };

export function counts(row: Row): row is WorkRow {
  return row.status === "marked" || row.status === "check";
}

/** The row keeps its total, and the teacher is asked to look. */
export function flag(row: Row, note: string): void {
  row.notes.push(note);
  if (row.status === "marked") row.status = "check";
}

export function labelOf({ id, name, file }: Row): string {
  return `${id} ${name}`.trim() || file;
}

/** Case and leading zeros do not count, since a spreadsheet may have dropped the zeros. */
export function idKey(id: string): string {
  return id.toLowerCase().replace(/^0+(?=.)/, "");
}

/** The same for "Lee, Ann" and "ann lee", and for Canvas's "leeann". */
export function nameKey(name: string): string {
  const letters = name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]/gu);
  return letters?.sort().join("") ?? "";
}
