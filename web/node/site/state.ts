// A state of the lab as an author writes it: a link's fragment, or the whole address from Share.

import { dirname, join } from "node:path";
import { type Link, parseLink } from "../../core/links/link.ts";
import { sourceLanguage } from "../../core/text/language.ts";
import { catalogueOf } from "../locales/catalogue.ts";
import { findName, SourceFile } from "../source-file.ts";

/** `source=@blink.c` is that file, from beside the one that names it. */
export function readState(text: string, file: SourceFile, line = 1): Link {
  const { reserved, parameters } = parseLink(text.replace(/^(?:https?|file):[^#]*#/, ""));
  const folder = dirname(file.path);
  const program = (name: string): string => {
    const found = findName(folder, name);
    if (found === undefined)
      throw file.errorAt(name, `there is no file “${name}” in the lesson’s folder.`, line);
    return new SourceFile(join(folder, found)).text;
  };
  return {
    reserved: { ...reserved, whole: undefined },
    parameters: parameters
      .filter(([key]) => key !== "reveal")
      .map(([key, value]) => [
        key,
        key === "source" && value.startsWith("@") ? program(value.slice(1)) : value,
      ]),
  };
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
