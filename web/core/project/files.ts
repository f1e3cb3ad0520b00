// A program is a set of files. One that is a single text is the file main.c.

import { fingerprint } from "../stored/fingerprint.ts";

/** Text, or the bytes of a picture or of other data. */
export type Content = string | Uint8Array;

/** By path, which has / between its folders and none at its start. It is never changed in place. */
export type Files = ReadonlyMap<string, Content>;

export const mainFile = "main.c";

export function filesOf(source: string): Files {
  return new Map([[mainFile, source]]);
}

/** Undefined unless main.c is the only file. */
export function soleSource(files: Files): string | undefined {
  const main = files.get(mainFile);
  return files.size === 1 && typeof main === "string" ? main : undefined;
}

export function bytesOf(content: Content): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export function isSameContent(one: Content | undefined, other: Content | undefined): boolean {
  if (typeof one !== "object" || typeof other !== "object" || one === other) return one === other;
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

export function isSameFiles(one: Files, other: Files): boolean {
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

/** For a single main.c it is that text's own, as drafts have always stored it. */
export function fingerprintOf(files: Files): string {
  const source = soleSource(files);
  if (source !== undefined) return fingerprint(source);
  return fingerprint(
    [...fingerprints(files)]
      .map((pair) => pair.join(" "))
      .sort()
      .join("\n"),
  );
}
