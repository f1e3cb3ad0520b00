// Reads the files that a task names as its starter or an answer.

import { statSync } from "node:fs";
import { join } from "node:path";
import { mainFile } from "../../../../core/project/files.ts";
import { extensionOf, isValidPath, nameOf } from "../../../../core/project/paths.ts";
import type { Language } from "../../../../core/text/language.ts";
import { languages } from "../../../locales/catalogue.ts";
import { findName } from "../../../source-file.ts";
import { inLanguage, type Layer, type WrittenFile } from "../../layer.ts";
import { readFolder, textFile } from "../../project-folder.ts";
import type { YamlPath } from "../../read-yaml.ts";
import { edited } from "./edits.ts";
import type { WrittenEdit, WrittenProject } from "./schema.ts";
import type { TaskSource } from "./task-source.ts";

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
function languageIn(written: object, wanted: Language): string | undefined {
  const keys = Object.keys(written);
  if (!keys.every((key) => languages.some((each) => each === key))) return undefined;
  return keys.includes(wanted) ? wanted : keys[0];
}

/** Where the files of a layer belong. */
export interface Base {
  /** What edits apply to. */
  project: Layer;
  /** Which file of the project a lone piece of C is, given its own name. */
  pathFor: (name: string) => string;
}

function readText(source: TaskSource, key: YamlPath, text: string, { pathFor }: Base): Layer {
  if (/[\n;{]/.test(text)) return new Map([[pathFor(mainFile), inline(source, key, text)]]);
  const place = placeOf(source, key, text);
  if (statSync(place).isDirectory())
    return readFolder(place, (problem) => source.fail(key, problem));
  const name = nameOf(text.normalize("NFC").replaceAll("\\", "/"));
  if (extensionOf(name) !== "c") source.fail(key, `“${text}” is neither a folder nor a .c file.`);
  return new Map([[pathFor(name), textFile(place)]]);
}

function readList(
  source: TaskSource,
  key: YamlPath,
  list: (string | WrittenEdit)[],
  base: Base,
): Layer {
  let layer: Layer = new Map();
  for (const [index, each] of list.entries()) {
    const project = new Map([...base.project, ...layer]);
    const added: Layer =
      typeof each === "string"
        ? readLayer(source, [...key, index], each, base)
        : new Map([[each.file, edited(source, [...key, index], each, project)]]);
    layer = new Map([...layer, ...added]);
  }
  return layer;
}

function readAsWritten(
  source: TaskSource,
  key: YamlPath,
  written: WrittenProject,
  base: Base,
): Layer {
  if (typeof written === "string") return readText(source, key, written, base);
  if (Array.isArray(written)) return readList(source, key, written, base);
  const language = languageIn(written, source.language);
  if (language !== undefined)
    return readLayer(source, [...key, language], written[language] ?? "", base);
  const files = Object.entries(written);
  return new Map(files.map(([path, text]) => [path, inline(source, [...key, path], text)]));
}

/** The files that are new or changed. */
export function readLayer(
  source: TaskSource,
  key: YamlPath,
  written: WrittenProject,
  base: Base,
): Layer {
  const layer = readAsWritten(source, key, written, base);
  const badPath = [...layer.keys()].find((path) => !isValidPath(path));
  if (badPath !== undefined)
    source.fail(key, `“${badPath}” cannot be a file’s path. Write one such as src/ball.c.`);
  if (layer.size === 0) source.fail(key, "this has no files.");
  return inLanguage(source.language, layer);
}
