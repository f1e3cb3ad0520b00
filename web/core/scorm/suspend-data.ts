// Progress as cmi.suspend_data, which SCORM 1.2 limits to 4,096 characters.
//
// It is "1", the version, and then ";" and an entry for each task that has been touched: five
// characters that stand for its name, one for its state, and its answer while there is room. Times
// are further entries of the same form, under names that no task can have.

import { base64Digits as digits, fingerprint } from "../stored/fingerprint.ts";
import { isTime, longestAnswer, type TaskRecord, untouched } from "../work/task-record.ts";

const version = "1";
const longest = 4096;
const entryPattern = /^([\w-]{5})([\w-])(.*)$/;
const timesName = "#times";

/** As many as always fit, with no answers. */
export const mostTasks = Math.floor((longest - version.length) / 7);

export interface SuspendData {
  /** This course's, by name. */
  tasks: Map<string, TaskRecord>;
  /** By key: entries from an earlier edition of the course, which are kept while there is room. */
  others: Map<string, TaskRecord>;
  /** When it was written, and when the student last pressed Reset. 0 if that is not known. */
  saved: number;
  reset: number;
}

function solutionName(task: string): string {
  return `${task}#solution`;
}

/** Every name that may get an entry. No two may have the same `fingerprint`. */
export function entryNames(tasks: readonly string[]): string[] {
  return [...tasks, ...tasks.map(solutionName), timesName];
}

// An LMS may store only ASCII, or put the text into a script.
function escaped(answer: string): string {
  return encodeURIComponent(answer.replace(/\p{Surrogate}/gu, "\uFFFD")).replaceAll("'", "%27");
}

interface Entry {
  head: string;
  answer: string;
}

function entryOf(key: string, { done, hints, answer }: TaskRecord): Entry {
  const state = digits.charAt(2 * Math.min(hints, 31) + Number(done));
  return { head: `;${key}${state}`, answer: escaped(answer) };
}

/** All of it is head, because part of a time is no use. */
function timesEntry(name: string, times: number[]): Entry {
  const text = times.map((time) => Math.round(time).toString(36)).join(".");
  return { head: entryOf(fingerprint(name), untouched).head + text, answer: "" };
}

/** Where there is not room for all, the longest answers are left out first, and tasks' states last. */
export function writeSuspendData({ tasks, others, saved, reset }: SuspendData): string {
  const solutions = [...tasks].flatMap(([name, { solutionOpened, firstDone = 0 }]) =>
    solutionOpened === undefined ? [] : timesEntry(solutionName(name), [solutionOpened, firstDone]),
  );
  let room = longest - version.length;
  const entries = [
    ...[...tasks].map(([name, record]) => entryOf(fingerprint(name), record)),
    ...(saved > 0 || reset > 0 ? [timesEntry(timesName, [saved, reset])] : []),
    ...solutions,
    ...[...others].map(([key, record]) => entryOf(key, record)),
  ].filter(({ head }) => (room -= head.length) >= 0);

  let length = entries.reduce(
    (sum, { head, answer }) => sum + head.length + answer.length,
    version.length,
  );
  for (const each of [...entries].sort((one, other) => other.answer.length - one.answer.length)) {
    if (length <= longest) break;
    length -= each.answer.length;
    each.answer = "";
  }
  return version + entries.map(({ head, answer }) => head + answer).join("");
}

function recordsIn(text: string): Map<string, TaskRecord> | undefined {
  const [head, ...entries] = text.split(";");
  if (text !== "" && head !== version) return undefined;
  const records = new Map<string, TaskRecord>();
  for (const written of entries) {
    const [, key, digit = "", escapedAnswer = ""] = entryPattern.exec(written) ?? [];
    if (key === undefined) return undefined;
    const state = digits.indexOf(digit);
    try {
      const answer = decodeURIComponent(escapedAnswer).slice(0, longestAnswer);
      records.set(key, { done: state % 2 === 1, answer, hints: state >> 1 });
    } catch {
      return undefined;
    }
  }
  return records;
}

/** Undefined if it is damaged, or from a newer version. `names` are the course's tasks. */
export function readSuspendData(text: string, names: readonly string[]): SuspendData | undefined {
  const others = recordsIn(text);
  if (!others) return undefined;
  const take = (name: string): TaskRecord | undefined => {
    const record = others.get(fingerprint(name));
    others.delete(fingerprint(name));
    return record;
  };
  const takeTimes = (name: string): (number | undefined)[] =>
    (take(name)?.answer ?? "")
      .split(".")
      .map((each) => parseInt(each, 36))
      .map((time) => (isTime(time) && time > 0 ? time : undefined));

  const tasks = new Map<string, TaskRecord>();
  for (const name of names) {
    const [record, [solutionOpened, firstDone]] = [take(name), takeTimes(solutionName(name))];
    if (record) tasks.set(name, { ...record, solutionOpened, firstDone });
  }
  const [saved = 0, reset = 0] = takeTimes(timesName);
  return { tasks, others, saved, reset };
}
