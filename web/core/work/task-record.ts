// What is remembered of one task. Storage and the exported file hold the same fields.

import { isObject } from "../stored/json-file.ts";
import { filesFromJson, type FilesJson } from "./files-json.ts";

/** Times are in milliseconds since 1970. A record of version 1 has none. */
export interface TaskRecord {
  done: boolean;
  /** As typed, as the number of the option, or as the settings that were changed. */
  answer: string;
  /** The C that was judged with that answer. */
  code?: string;
  /** For a program task, in place of `code`: the student's files, without the read-only ones. */
  files?: FilesJson;
  /** For a goal: the whole run that was judged, as a link with its steering and its frame. */
  run?: string;
  /** When that answer was given. */
  answered?: number;
  firstDone?: number;
  /** How many wrong answers were checked before the task was done. Left out for none. */
  wrongAnswers?: number;
  /** How many hints were opened. */
  hints: number;
  /** When the worked solution was first opened. */
  solutionOpened?: number;
}

export const untouched: TaskRecord = { done: false, answer: "", hints: 0 };

export const longestAnswer = 200;

const latestDate = 8.64e15;

export function isTime(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) <= latestDate;
}

const fields = [
  "done",
  "answer",
  "code",
  "files",
  "run",
  "answered",
  "firstDone",
  "wrongAnswers",
  "hints",
  "solutionOpened",
] as const;

/** With its fields in one order and none undefined, so that equal records have equal JSON. */
function tidied(record: TaskRecord): TaskRecord {
  const given = fields.flatMap((name) =>
    record[name] === undefined ? [] : [[name, record[name]] as const],
  );
  return { ...untouched, ...Object.fromEntries(given) };
}

/** Undefined if `value` is not a record. */
export function recordOf(value: unknown): TaskRecord | undefined {
  if (!isObject(value)) return undefined;
  const { done, answer, code, files, answered, firstDone, hints, solutionOpened } = value;
  const { run, wrongAnswers = 0 } = value;
  const isAnswer = typeof answer === "string" && answer.length <= longestAnswer;
  const isCount = [hints, wrongAnswers].every(
    (count) => Number.isSafeInteger(count) && Number(count) >= 0,
  );
  const isCode =
    [code, run].every((text) => text === undefined || typeof text === "string") &&
    (files === undefined || filesFromJson(files) !== undefined);
  const areTimes = [answered, firstDone, solutionOpened].every(
    (time) => time === undefined || isTime(time),
  );
  const isWhole = typeof done === "boolean" && isAnswer && isCount && isCode && areTimes;
  return isWhole ? tidied(value as unknown as TaskRecord) : undefined;
}

export function isSameRecord(one: TaskRecord, other: TaskRecord): boolean {
  return JSON.stringify(tidied(one)) === JSON.stringify(tidied(other));
}

/** A right answer counts before a wrong one, any before none, and then the later one. */
function compareAnswers(one: TaskRecord, other: TaskRecord): number {
  const hasAnswer = ({ answer, code, files }: TaskRecord): number =>
    Number(answer !== "" || (code ?? files) !== undefined);
  return (
    Number(one.done) - Number(other.done) ||
    hasAnswer(one) - hasAnswer(other) ||
    (one.answered ?? 0) - (other.answered ?? 0)
  );
}

function earlier(one: number | undefined, other: number | undefined): number | undefined {
  return one === undefined || other === undefined ? (one ?? other) : Math.min(one, other);
}

/** Nothing that was achieved is lost: a done task stays done, with the answer that did it. */
export function merged(one: TaskRecord, other: TaskRecord): TaskRecord {
  const [lesser, greater] = compareAnswers(one, other) > 0 ? [other, one] : [one, other];
  return tidied({
    ...greater,
    // An LMS has no room for code, so its copy of an answer comes back without it.
    code: greater.code ?? (lesser.done === greater.done ? lesser.code : undefined),
    files: greater.files ?? (lesser.done === greater.done ? lesser.files : undefined),
    run: greater.run ?? (lesser.done === greater.done ? lesser.run : undefined),
    firstDone: earlier(one.firstDone, other.firstDone),
    wrongAnswers: Math.max(one.wrongAnswers ?? 0, other.wrongAnswers ?? 0) || undefined,
    hints: Math.max(one.hints, other.hints),
    solutionOpened: earlier(one.solutionOpened, other.solutionOpened),
  });
}
