// The file that a student hands in. docs/contributing/stored-data.md has its format.

import { writeJsonFile } from "../stored/json-file.ts";
import type { CourseOutline } from "./course-outline.ts";
import {
  BadProgressFile,
  handInFormat,
  handInVersion,
  largestFile,
  parseProgressFile,
  type ProgressFault,
  type ProgressFile,
  workFromJson,
  workToJson,
} from "./progress-file.ts";
import { type Student, studentOf } from "./student.ts";
import { isTime } from "./task-record.ts";
import type { Snapshot } from "./work.ts";

/** In bytes. */
export const largestHandIn = largestFile;

export interface HandIn extends ProgressFile {
  /** A progress file has neither of these. */
  student?: Student;
  /** By the student's own clock, in milliseconds since 1970. */
  saved?: number;
}

/** What students hand in by mistake. A Word or Excel document is a `zip`. */
type OtherFile = "report" | "web-page" | "pdf" | "zip" | "picture";

export type HandInFault = ProgressFault | { kind: "empty" | "cut-off" | OtherFile };

export class BadHandIn extends Error {
  constructor(readonly fault: HandInFault) {
    super(fault.kind);
  }
}

export function writeHandIn(
  course: CourseOutline,
  work: Snapshot,
  student: Student,
  saved = Date.now(),
): string {
  const content = { student, saved, ...workToJson(course, work) };
  return writeJsonFile(handInFormat, handInVersion, content);
}

const signatures: [OtherFile, start: string][] = [
  ["pdf", "%PDF-"],
  ["zip", "PK\x03\x04"],
  ["picture", "\x89PNG"],
  ["picture", "\xff\xd8\xff"],
  ["picture", "GIF8"],
];

/** Whether it ends inside a string, or with brackets still open. */
function isCutOff(json: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === "\\");
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return false;
  }
  return true;
}

function faultOfText(text: string): HandInFault | undefined {
  if (!/[^\s\0]/.test(text)) return { kind: "empty" };
  if (/^\s*<(!doctype html|html|!--)/i.test(text))
    return {
      kind: text.includes("Subpixel") && text.includes('class="answer"') ? "report" : "web-page",
    };
  return /^\s*\{/.test(text) && isCutOff(text) ? { kind: "cut-off" } : undefined;
}

function handInOf(content: Record<string, unknown>, course: CourseOutline): HandIn {
  const work = workFromJson(content, course);
  if (content.format !== handInFormat) return work;
  const student = studentOf(content.student);
  if (!student) throw new BadProgressFile({ kind: "entry", name: "student" });
  return { ...work, student, saved: isTime(content.saved) ? content.saved : undefined };
}

/**
 * Reads a hand-in, or a progress file of any version, as work on `course`. Anything else throws a
 * `BadHandIn`. `decode` is `decodeText`, which is too large for every page to carry.
 */
export function readHandIn(
  bytes: Uint8Array,
  course: CourseOutline,
  decode: (bytes: Uint8Array) => string,
): HandIn {
  if (bytes.length > largestHandIn) throw new BadHandIn({ kind: "too-large" });
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const [kind] = signatures.find(([, start]) => opening.startsWith(start)) ?? [];
  if (kind) throw new BadHandIn({ kind });

  const text = decode(bytes);
  try {
    return handInOf(parseProgressFile(text), course);
  } catch (error) {
    if (error instanceof BadProgressFile) throw new BadHandIn(faultOfText(text) ?? error.fault);
    throw error;
  }
}
