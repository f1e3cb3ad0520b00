// Who sent a file, as far as its path tells. A progress file has no name in it.

import { parse } from "yaml";
import { isObject } from "../../../core/stored/json-file.ts";
import { decodeText } from "../../../core/text/decode.ts";
import { cleanId, cleanName, courseInFileName, type Student } from "../../../core/work/student.ts";

export interface Sender extends Student {
  /** The same for all that one account has sent to an LMS. Without it, the name and id are a guess. */
  account?: string;
}

const moodle = /^(?<name>.+)_(?<id>\d+)_assignsubmission_/;
// It is the name of a file, never of a folder. A teacher's "week_2026_04_all.zip" is not one.
const canvas =
  /^(?<name>[^_\s]*)_(?:late_)?(?!20\d\d(?:\d{4})?_)(?<id>\d+)_(?:\d+_.*|text|link)\.\w+$/i;
const gradescope = /^submission_\d+$/;

export function isNamedByLms(path: string): boolean {
  const patterns = [moodle, canvas, gradescope];
  return path.split("/").some((part) => patterns.some((pattern) => pattern.test(part)));
}

function student(name: unknown, id: unknown): Student {
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  return { name: cleanName(text(name)), id: cleanId(text(id)) };
}

/** Without its extensions, or what a browser or a system adds to the name of a copy. */
function stemOf(name: string): string {
  const bare = name.replace(/(\.[a-z]{1,5})+$/i, "");
  return bare.replace(/( ?\(\d+\)| - Copy| copy( \d+)?| - コピー| ?のコピー( ?\d+)?)+$/, "");
}

function isLikeAnId(word: string): boolean {
  return /^[a-z]{0,3}\d[a-z\d-]*$/i.test(word) && word.replace(/\D/g, "").length >= 3;
}

/** From the name that Hand in gives a file, whatever an LMS has put before it. */
function typedIn(fileName: string, courseId: string): Student | undefined {
  const words = stemOf(fileName.slice(0, 300)).split("_");
  // A date may follow the course's id, and an LMS may add a copy's number.
  const ids = [courseId, courseInFileName(courseId)];
  const course = words.findLastIndex(
    (word) => ids.includes(word) || ids.includes(word.replace(/-\d+$/, "")),
  );
  if (course < 2 || words.slice(course + 1).some((word) => !/^\d[\dT-]*$/.test(word)))
    return undefined;
  const [id, name] = words.slice(course - 2, course);
  return student(name?.replaceAll("-", " "), id);
}

/** From the innermost name that Subpixel did not give, such as "s1234 Ann Lee". */
function guessedFrom(parts: string[], courseId: string): Student {
  const typed = typedIn(parts.at(-1) ?? "", courseId);
  if (typed) return typed;

  const stems = parts.map((part) => stemOf(part.slice(0, 200)));
  const ours = /subpixel-(progress(-\d+)?|[\w-]+-report)|^progress$/gi;
  const wordsOf = (stem: string): string[] => stem.replace(ours, "").split(/[\s_@]+/);
  const words = stems
    .map((stem) => wordsOf(stem).filter((word) => /[\p{L}\p{N}]/u.test(word)))
    .findLast((some) => some.length > 0);
  const plain = words?.map((word) => word.replace(/^-+|-+$/g, "")) ?? [];
  const found = plain.find((word) => isLikeAnId(cleanId(word)));
  return student(plain.filter((word) => word !== found).join(" "), found);
}

export class Senders {
  /** By the name of each one's folder. */
  private readonly ofGradescope = new Map<string, Student>();

  constructor(private readonly courseId = "subpixel") {}

  /** Whether this is Gradescope's own list of who sent what. A student's folder cannot hold that. */
  isList(path: string): boolean {
    return /(^|\/)submission_metadata\.yml$/.test(path) && !isNamedByLms(path.slice(0, -4));
  }

  /** If it is damaged, the folders' names stand for the students. */
  readList(bytes: Uint8Array): void {
    let list: unknown;
    try {
      list = parse(decodeText(bytes), { schema: "failsafe", logLevel: "error", maxAliasCount: -1 });
    } catch {
      return;
    }
    for (const [folder, details] of Object.entries(isObject(list) ? list : {})) {
      const submitters = isObject(details) ? details[":submitters"] : undefined;
      const first: unknown = Array.isArray(submitters) ? submitters[0] : undefined;
      if (isObject(first)) this.ofGradescope.set(folder, student(first[":name"], first[":sid"]));
    }
  }

  /** Undefined unless the file still has the name that Hand in gave it. */
  typedIn(path: string): Student | undefined {
    return typedIn(path.slice(path.lastIndexOf("/") + 1), this.courseId);
  }

  /** The outermost of an LMS's names counts, because the student chose those inside it. */
  of(path: string): Sender {
    const parts = path.split("/");
    for (const part of parts) {
      if (gradescope.test(part))
        return { ...(this.ofGradescope.get(part) ?? student(part, "")), account: part };
      const { name, id } = (moodle.exec(part) ?? canvas.exec(part))?.groups ?? {};
      if (id !== undefined) return { ...student(name, id), account: id };
    }
    return guessedFrom(parts, this.courseId);
  }
}
