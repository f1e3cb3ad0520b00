// A program is a set of files. One that is a single text is the file main.c.

import { fingerprint } from "../stored/fingerprint.ts";

/** Text, or the bytes of a picture or of other data. */
export type Content = string | Uint8Array;

/** By path, which has / between its folders and none at its start. It is never changed in place. */
export type Files = ReadonlyMap<string, Content>;

/** A text stands for a main.c that is the only file. */
export type Program = string | Files;

/** A program with the name that the student knows it by. */
export interface Project {
  files: Files;
  title?: string;
}

export const mainFile = "main.c";

export function filesOf(program: Program): Files {
  return typeof program === "string" ? new Map([[mainFile, program]]) : program;
}

export function programOf(files: Files): Program {
  const main = files.get(mainFile);
  return files.size === 1 && typeof main === "string" ? main : files;
}

export function bytesOf(content: Content): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export function isSameContent(one: Content | undefined, other: Content | undefined): boolean {
  if (typeof one !== "object" || typeof other !== "object" || one === other) return one === other;
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

export function isSameProgram(one: Program, other: Program): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  if (one.size !== other.size) return false;
  return [...one].every(([path, content]) => isSameContent(content, other.get(path)));
}

/** Keeps what `compute` gave for each file, for as long as that file stays the same. */
export function perFile<Result>(
  compute: (content: Content, path: string) => Result,
): (files: Files) => Map<string, Result> {
  let earlier: Files = new Map();
  let results = new Map<string, Result>();
  return (files) => {
    const resultOf = (path: string, content: Content): Result =>
      earlier.get(path) === content ? (results.get(path) as Result) : compute(content, path);
    results = new Map([...files].map(([path, content]) => [path, resultOf(path, content)]));
    earlier = files;
    return results;
  };
}

const fingerprints = perFile((content) => fingerprint(content));

export function fingerprintOf(program: Program): string {
  if (typeof program === "string") return fingerprint(program);
  return fingerprint(
    [...fingerprints(program)]
      .map((pair) => pair.join(" "))
      .sort()
      .join("\n"),
  );
}

/** On one line, and short enough for a menu. Undefined if nothing is left. */
export function cleanTitle(typed = ""): string | undefined {
  const words = typed.slice(0, 200).replace(/[\s\p{Cc}\p{Cs}]+/gu, " ");
  return Array.from(words.trim()).slice(0, 60).join("") || undefined;
}
