// Reads the files that a task names as its starter or an answer.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isBuildOutput, isHidden, isText } from "../../../../core/project/file-kinds.ts";
import { type Content, type Files, mainFile } from "../../../../core/project/files.ts";
import { mostBytes, mostFiles } from "../../../../core/project/limits.ts";
import { extensionOf, includesIn, isValidPath, nameOf } from "../../../../core/project/paths.ts";
import type { Language } from "../../../../core/text/language.ts";
import { languages } from "../../../locales/catalogue.ts";
import { findName, SourceFile } from "../../../source-file.ts";
import type { YamlPath } from "../../read-yaml.ts";
import type { WrittenProject } from "./schema.ts";
import type { TaskSource } from "./task-source.ts";

export interface WrittenFile {
  content: Content;
  /** The file on disk that holds it, and the line there at which it begins. */
  origin: { path: string; line: number };
}

/** By their paths in the project. */
export type Layer = ReadonlyMap<string, WrittenFile>;

export function contentsOf(layer: Layer): Files {
  return new Map([...layer].map(([path, { content }]) => [path, content]));
}

function inline(source: TaskSource, key: YamlPath, content: WrittenProject): WrittenFile {
  if (typeof content !== "string")
    source.fail(
      key,
      "give a file by its whole path, as in “src/ball.c: |”, with its text under it.",
    );
  const { file } = source.tasks;
  const line = source.lineOf(key);
  const isBlock = /[|>][-+\d]*\s*$/.test(file.text.split("\n", line).at(-1) ?? "");
  return { content, origin: { path: file.path, line: line + Number(isBlock) } };
}

function textFile(path: string): WrittenFile {
  return { content: new SourceFile(path).text, origin: { path, line: 1 } };
}

/** Each file's place on disk, by its path in the project. */
function* filesUnder(folder: string, prefix = ""): Generator<[path: string, place: string]> {
  for (const name of readdirSync(folder).sort()) {
    const [path, place] = [prefix + name.normalize("NFC"), join(folder, name)];
    const status = statSync(place, { throwIfNoEntry: false });
    if (status?.isFile() && !isHidden(path) && !name.startsWith(".")) yield [path, place];
    if (status?.isDirectory() && !isHidden(`${path}/`) && isValidPath(path))
      yield* filesUnder(place, `${path}/`);
  }
}

function readFolder(source: TaskSource, key: YamlPath, folder: string): Layer {
  const layer = new Map<string, WrittenFile>();
  let size = 0;
  for (const [path, place] of filesUnder(folder)) {
    if (isBuildOutput(path)) continue;
    size += statSync(place).size;
    if (size > mostBytes || layer.size === mostFiles)
      source.fail(key, `a project has at most ${mostFiles} files, of 4 MB in all.`);
    const bytes = new Uint8Array(readFileSync(place));
    const data = { content: bytes, origin: { path: place, line: 1 } };
    layer.set(path, isText(path, bytes) ? textFile(place) : data);
  }
  // What is included is text, whatever its name and its encoding.
  const texts = [...layer.values()].map(({ content }) => content);
  const included = new Set(
    texts.flatMap((text) => (typeof text === "string" ? includesIn(text) : [])).map(nameOf),
  );
  for (const [path, { content, origin }] of layer) {
    if (typeof content !== "string" && included.has(nameOf(path)))
      layer.set(path, textFile(origin.path));
  }
  return layer;
}

function placeOf(source: TaskSource, key: YamlPath, name: string): string {
  let place = source.lesson.folder;
  for (const part of name.split(/[\\/]/).filter((each) => each !== "" && each !== ".")) {
    const isFolder = statSync(place, { throwIfNoEntry: false })?.isDirectory() ?? false;
    const found = part === ".." ? part : isFolder && findName(place, part);
    if (!found) source.fail(key, `there is no folder or file “${name}” beside the lesson.`);
    place = join(place, found);
  }
  if (place === source.lesson.folder)
    source.fail(key, "name a folder that holds the project alone, such as “starter”.");
  return place;
}

/** Undefined unless the project is given for each language. One stands in for any that is missing. */
function languageIn(written: WrittenProject, wanted: Language): string | undefined {
  const keys = typeof written === "string" ? [] : Object.keys(written);
  if (!keys.every((key) => languages.some((each) => each === key))) return undefined;
  return keys.includes(wanted) ? wanted : keys[0];
}

/** `pathFor` says which file of the project a lone piece of C is, given its own name. */
export function readLayer(
  source: TaskSource,
  key: YamlPath,
  written: WrittenProject,
  pathFor: (name: string) => string,
): Layer {
  const language = languageIn(written, source.language);
  if (language !== undefined && typeof written !== "string")
    return readLayer(source, [...key, language], written[language] ?? "", pathFor);

  let layer: Layer;
  if (typeof written !== "string") {
    const files = Object.entries(written);
    layer = new Map(files.map(([path, text]) => [path, inline(source, [...key, path], text)]));
  } else if (/[\n;{]/.test(written)) {
    layer = new Map([[pathFor(mainFile), inline(source, key, written)]]);
  } else {
    const place = placeOf(source, key, written);
    const name = nameOf(written.normalize("NFC").replaceAll("\\", "/"));
    if (statSync(place).isDirectory()) layer = readFolder(source, key, place);
    else if (extensionOf(name) === "c") layer = new Map([[pathFor(name), textFile(place)]]);
    else source.fail(key, `“${written}” is neither a folder nor a .c file.`);
  }
  const badPath = [...layer.keys()].find((path) => !isValidPath(path));
  if (badPath !== undefined)
    source.fail(key, `“${badPath}” cannot be a file’s path. Write one such as src/ball.c.`);
  if (layer.size === 0) source.fail(key, "this has no files.");
  return layer;
}
