// A state of the lab as an author writes it: a link's fragment, or the whole address from Share.

import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Link, parseLink } from "../../core/links/link.ts";
import { pack } from "../../core/project/packed.ts";
import { type Language, sourceLanguage } from "../../core/text/language.ts";
import { catalogueOf } from "../locales/catalogue.ts";
import { findName, SourceFile } from "../source-file.ts";
import { contentsOf, inLanguage } from "./layer.ts";
import { readFolder } from "./project-folder.ts";
import { withCommentsIn } from "./translated-comments.ts";

/** Where a state is written, and for whom. */
export interface StatePlace {
  file: SourceFile;
  line: number;
  language: Language;
}

function pathOf(name: string, { file, line }: StatePlace): string {
  const folder = dirname(file.path);
  const found = findName(folder, name);
  if (found === undefined)
    throw file.errorAt(name, `there is no file “${name}” in the lesson’s folder.`, line);
  return join(folder, found);
}

/** As a link's `project` key. */
function packedFolder(folder: string, { file, line, language }: StatePlace): string {
  const layer = readFolder(folder, (problem) => {
    throw file.errorAt(basename(folder), problem, line);
  });
  return pack({ files: contentsOf(inLanguage(language, layer)) });
}

/** `ERASE:0` gives the program's own `#define ERASE` that value, and keeps its comment. */
function withMacro(program: string, setting: string, { file, line }: StatePlace): string {
  const [, name, value] = /^\s*(\w+):(.+)$/.exec(setting) ?? [];
  if (name === undefined || value === undefined)
    throw file.errorAt(setting, "define takes a macro and its value, as in define=SPEED:2.", line);
  const definition = new RegExp(
    `^([ \\t]*#[ \\t]*define[ \\t]+${name}[ \\t]+).*?(?=\\s*//|$)`,
    "m",
  );
  if (!definition.test(program))
    throw file.errorAt(setting, `the program has no line “#define ${name} …” to change.`, line);
  return program.replace(definition, (_, head: string) => head + value);
}

/**
 * `source=@blink.c` is that file or folder, from beside the file that names it. `define` changes
 * macros of a program of one file: that one, or else the one in `base`.
 */
export function readState(text: string, place: StatePlace, base?: Link): Link {
  const link = parseLink(text.replace(/^(?:https?|file):[^#]*#/, ""));
  const parameters = new Map(link.parameters);
  const [source, settings] = [parameters.get("source"), parameters.get("define")];
  parameters.delete("reveal");
  parameters.delete("define");
  const reserved = { ...link.reserved, whole: undefined };
  const path = source?.startsWith("@") ? pathOf(source.slice(1), place) : undefined;
  if (path !== undefined && statSync(path).isDirectory()) {
    reserved.project = packedFolder(path, place);
    parameters.set("source", "");
  } else if (path !== undefined) {
    parameters.set("source", withCommentsIn(place.language, new SourceFile(path).text));
  }
  for (const setting of settings?.split(",") ?? []) {
    const program = parameters.get("source") ?? new Map(base?.parameters).get("source") ?? "";
    parameters.set("source", withMacro(program, setting, place));
  }
  return { reserved, parameters: [...parameters] };
}

/** The English title of each of a lab's figures, by its id. */
export function figuresOf(lab: string): Map<string, string> {
  const prefix = `${lab}.figures.`;
  const titles = Object.entries(catalogueOf(sourceLanguage).messages).flatMap(([key, title]) =>
    key.startsWith(prefix) && typeof title === "string"
      ? [[key.slice(prefix.length), title] as const]
      : [],
  );
  return new Map(titles);
}

/**
 * What a folded lab should bring out for this state, if it says: its controls, its keys, or figures by their
 * ids. An author names a figure by its id, or by words of its English title.
 */
export function revealedBy(text: string, lab: string): string | undefined {
  const wanted = parseLink(text).parameters.find(([key]) => key === "reveal")?.[1];
  if (wanted === undefined || wanted === "controls" || wanted === "keys") return wanted;
  const named = [...figuresOf(lab)].filter(
    ([id, title]) => id === wanted || title.includes(wanted),
  );
  return named.length > 0 ? named.map(([id]) => id).join() : wanted;
}
