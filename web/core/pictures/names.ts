// The name of a picture's files and arrays, and their place in a project.

import type { Files } from "../project/files.ts";
import { madeMark, markOf } from "./c-files.ts";

const longestName = 40;

// NAME.h would hide a header or meet main.c, or NAME_WIDTH is in gba.h.
const reserved =
  `main screen gba alloca assert ctype errno float inttypes limits math stdarg stdbool
  stddef stdint stdio stdlib string strings time`.split(/\s+/);

/** Any text becomes a name that C and every file system take. */
export function cNameOf(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{Mark}/gu, "");
  const words = plain.match(/[a-z\d]+/gi) ?? ["picture"];
  const name = words.join("_").slice(0, longestName);
  if (/^\d/.test(name)) return `picture_${name}`;
  return reserved.includes(name.toLowerCase()) ? `${name}_picture` : name;
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export interface Destination {
  header: string;
  code: string;
  /** `taken`: a file of this name is the student's own work. */
  state: "new" | "replaces" | "taken";
}

/** Beside the project's first C file, unless the picture's files are already somewhere. */
export function destinationOf(files: Files, name: string): Destination {
  const paths = [...files.keys()];
  const usualFolder = folderOf(paths.find((path) => /\.c$/i.test(path)) ?? "");
  const named = (file: string): string[] =>
    paths.filter((path) => path.slice(folderOf(path).length).toLowerCase() === file.toLowerCase());
  const [headers, codes] = [named(`${name}.h`), named(`${name}.c`)];
  const existing = [...headers, ...codes].map((path) => files.get(path));
  const areOurs = existing.every((text) => typeof text === "string" && text.startsWith(madeMark));
  return {
    header: headers[0] ?? `${usualFolder}${name}.h`,
    code: codes[0] ?? `${usualFolder}${name}.c`,
    state: existing.length === 0 ? "new" : areOurs ? "replaces" : "taken",
  };
}

/** Whether the files of this name were made from a picture of another name. */
function isOfAnother(files: Files, name: string, fileName: string): boolean {
  const { code, state } = destinationOf(files, name);
  const text = files.get(code);
  const isOfThis = typeof text === "string" && text.startsWith(markOf(fileName));
  return state === "taken" || (state === "replaces" && !isOfThis);
}

/** A name that replaces nothing but an earlier conversion of the same picture. */
export function suggestedName(files: Files, fileName: string): string {
  const stem = cNameOf(fileName.slice(folderOf(fileName).length).replace(/\.png$/i, ""));
  let name = stem;
  for (let number = 2; isOfAnother(files, name, fileName); number++) name = `${stem}_${number}`;
  return name;
}
