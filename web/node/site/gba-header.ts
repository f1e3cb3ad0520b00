// Reads src/runtime/gba.h, whose comments are its reference. Blank lines divide it into entries.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Language } from "../../core/text/language.ts";
import { readJson } from "../locales/catalogue.ts";
import { paths } from "../paths.ts";
import { SourceFile } from "../source-file.ts";

export interface Entry {
  /** Without the bodies of functions. */
  code: string;
  /** It may have `code` in backquotes. */
  text: string;
}

export interface Section {
  id: string;
  title: string;
  introduction: string;
  entries: Entry[];
}

export const gbaHeaderName = "gba.h";

export function gbaHeader(): SourceFile {
  return new SourceFile(join(paths.source, "runtime", gbaHeaderName));
}

function commentOf(lines: string[]): string {
  return lines.map((line) => line.slice("// ".length)).join(" ");
}

function declarationOf(lines: string[]): string {
  const code = lines.join("\n");
  return code.replace(/^(?:static inline|BIOS_CALL_) ([^{]*) \{[^]*/, "$1;");
}

function readSections(header: SourceFile): Section[] {
  const sections: Section[] = [];
  for (const block of header.text.split(/\n\n+/).slice(1, -1)) {
    const lines = block.split("\n");
    const [, title] = /^\/\/ ---- (.*) ----$/.exec(lines[0] ?? "") ?? [];
    if (title !== undefined) {
      const id = title.toLowerCase().replace(/\W+/g, "-");
      sections.push({ id, title, introduction: commentOf(lines.slice(1)), entries: [] });
      continue;
    }
    const codeStart = lines.findIndex((line) => !line.startsWith("//"));
    const firstLine = lines[codeStart] ?? "";
    const isPrivate = /^#define \w+_ |[a-z]_\(/.test(firstLine);
    if (isPrivate) continue;
    if (codeStart <= 0)
      throw header.errorAt(block, "each entry needs a comment, with its code straight after.");
    const text = commentOf(lines.slice(0, codeStart));
    sections.at(-1)?.entries.push({ code: declarationOf(lines.slice(codeStart)), text });
  }
  return sections;
}

function textsIn(sections: Section[]): string[] {
  return sections.flatMap(({ title, introduction, entries }) => [
    title,
    introduction,
    ...entries.map(({ text }) => text),
  ]);
}

/** A language's _gba-h.json is keyed by the English, and must match the header both ways. */
function translationsOf(language: Language, texts: string[]): Partial<Record<string, string>> {
  const path = join(paths.locales, language, "_gba-h.json");
  if (!existsSync(path)) return {};
  const translations = readJson(path, z.record(z.string(), z.string()));
  const stale = Object.keys(translations).find((english) => !texts.includes(english));
  const missing = texts.find((english) => english !== "" && !(english in translations));
  const file = new SourceFile(path);
  if (stale !== undefined) throw file.errorAt(JSON.stringify(stale), "gba.h has no such comment.");
  if (missing !== undefined)
    throw file.errorAt("{", `this comment of gba.h is missing: ${missing}`);
  return translations;
}

export function gbaReference(language: Language): Section[] {
  const sections = readSections(gbaHeader());
  const translations = translationsOf(language, textsIn(sections));
  const translated = (english: string): string => translations[english] ?? english;
  return sections.map(({ id, title, introduction, entries }) => ({
    id,
    title: translated(title),
    introduction: translated(introduction),
    entries: entries.map(({ code, text }) => ({ code, text: translated(text) })),
  }));
}
