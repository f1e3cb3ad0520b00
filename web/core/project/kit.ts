// What a saved project needs around it to build with `make` and arm-none-eabi-gcc. The fixed files
// are in src/runtime/kit. These functions write the ones that depend on the project.

import { kitFolder, kitMakefile } from "./file-kinds.ts";
import type { Files } from "./files.ts";
import {
  cleanPath,
  extensionOf,
  fileWithMain,
  folderOf,
  includedFile,
  includesIn,
  nameOf,
} from "./paths.ts";

/** Text, by path. */
export type Kit = Record<string, string>;

interface Include {
  from: string;
  written: string;
  meant: string;
  hasBrackets: boolean;
}

/** Subpixel knows these names without their headers. */
const headersOfNames = {
  "stddef.h": "NULL|size_t|ptrdiff_t",
  "stdint.h": String.raw`u?int(?:8|16|32|64|ptr)_t`,
  "stdbool.h": "bool|true|false",
};

/** Without comments or indentation. */
function codeIn(files: Files): Map<string, string> {
  const code = new Map<string, string>();
  for (const [path, content] of files) {
    if (typeof content !== "string" || ["md", "txt"].includes(extensionOf(path))) continue;
    const stringOrComment = /("(?:[^"\\\n]|\\.){0,500}")|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
    code.set(path, content.replace(stringOrComment, "$1 ").replace(/^[ \t]+/gm, ""));
  }
  return code;
}

function includesOf(code: ReadonlyMap<string, string>): Include[] {
  const names = new Set([...code.keys()].map((path) => nameOf(path).toLowerCase()));
  return [...code].flatMap(([from, text]) =>
    [...new Set(includesIn(text))].flatMap((written) => {
      const isOwn = names.has(nameOf(cleanPath(written)).toLowerCase());
      const meant = isOwn ? includedFile(code, from, written) : undefined;
      const hasBrackets = text.includes(`<${written}>`);
      return meant === undefined || meant === from ? [] : [{ from, written, meant, hasBrackets }];
    }),
  );
}

/** One word for the shell, inside a variable of make's. */
function quoted(path: string): string {
  const word = /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`;
  return word.replaceAll("$", "$$$$").replaceAll("#", String.raw`\#`);
}

/** As Subpixel chooses: not a file that another includes, and only one with a main function. */
function isCompiled(path: string, files: Files, included: Set<string>, main?: string): boolean {
  const hasMain = fileWithMain(new Map([[path, files.get(path) ?? ""]])) !== undefined;
  return path === main || (!hasMain && !included.has(path));
}

/** A whole folder is named where it can be, so that a file that is added later is built too. */
function sourceWords(code: Files, includes: readonly Include[]): string[] {
  const included = new Set(includes.map(({ meant }) => meant));
  const main = fileWithMain(new Map([...code].filter(([path]) => !included.has(path))));
  const sources = [...code.keys()].filter((path) => extensionOf(path) === "c");
  return [...new Set(sources.map(folderOf))].flatMap((folder) => {
    const all = sources.filter((path) => folderOf(path) === folder);
    const compiled = all.filter((path) => isCompiled(path, code, included, main));
    const matchesPattern = (path: string): boolean => /^[^.].*\.c$/.test(nameOf(path));
    return compiled.length === all.length && all.every(matchesPattern)
      ? [`${quoted(`./${folder}`)}*.c`]
      : compiled.map((path) => quoted(`./${path}`));
  });
}

/** The folder in which GCC has to look, if the name is the end of the file's path. */
function searchedFolder({ written, meant }: Include): string | undefined {
  return `/${meant}`.endsWith(`/${written}`) ? meant.slice(0, -written.length) : undefined;
}

/** Subpixel also finds a file whose name is in brackets or in another case, or has lost its folder. */
function forwardingHeaders(includes: readonly Include[]): Kit {
  const stray = includes.filter(
    (include) =>
      (include.hasBrackets || searchedFolder(include) === undefined) &&
      include.written === cleanPath(include.written),
  );
  return Object.fromEntries(
    stray.map(({ written, meant }) => [
      `include/${written}`,
      `#include "${"../".repeat(written.split("/").length + 1)}${meant}"\n`,
    ]),
  );
}

/** A project that defines one of a header's names itself would clash with it. */
function impliedHeaders(text: string): string[] {
  const has = (pattern: string): boolean => new RegExp(pattern).test(text);
  const defines = (name: string): boolean =>
    has(String.raw`#\s{0,9}define\s{1,9}${name}`) ||
    has(String.raw`\b(?:typedef|enum)\b[^;()]{0,200}${name}\s{0,9}[;,=}]`);
  return Object.entries(headersOfNames).flatMap(([header, names]) => {
    const name = String.raw`\b(?:${names})\b`;
    return has(name) && !defines(name) ? [header] : [];
  });
}

/** The BIOS enters a handler as ARM code, and the number of a BIOS call has an ARM form. */
function needsArm(text: string): boolean {
  const setsHandler = /0x0?3(?:007|FFF)FFC|REG_ISR_MAIN/i.test(text);
  const callsAsArm = /\b(?:swi|svc)\W{1,4}t?(?:0x)?[\da-f]{1,2}0000\b/i.test(text);
  const choosesItself = /target\s{0,9}\(\s{0,9}"arm"|IWRAM_CODE|__thumb__/.test(text);
  return (setsHandler || callsAsArm) && !choosesItself;
}

/** An optimiser would remove a loop that only counts. */
function hasDelayLoop(text: string): boolean {
  const emptyLoop =
    /\bfor\s{0,9}\([^;()]{0,60};\s{0,9}(\w{1,40})\s{0,9}[<>][\w\s=*+-]{1,60};[\w\s+-]{1,40}\)\s{0,9}(?:;|\{\s{0,9}\})/g;
  const volatiles = new Set(
    text
      .match(/\b(?:volatile|vu\d+)\b[\w ,]{1,80}/g)
      ?.join()
      .split(/\W+/),
  );
  return [...text.matchAll(emptyLoop)].some(([, counter = ""]) => !volatiles.has(counter));
}

function projectRules(code: Map<string, string>, includes: readonly Include[]): string {
  const text = [...code.values()].join("\n");
  const folders = new Set(includes.flatMap((include) => searchedFolder(include) ?? []));
  const headers = [
    ...[...folders].map((folder) => `-iquote ${quoted(`./${folder}`)}`),
    ...impliedHeaders(text).map((name) => `-include ${name}`),
  ];
  const lines = [
    "# What Subpixel found in the project when it was saved.",
    `SOURCES := ${sourceWords(code, includes).join(" ")}`,
    `HEADERS := ${headers.join(" ")}`,
    ...(needsArm(text) ? ["# For the BIOS's sake.", "INSTRUCTIONS := -marm"] : []),
    ...(hasDelayLoop(text) ? ["# So that a delay loop takes its time.", "OPTIMISE := -O0"] : []),
  ];
  return `${lines.join("\n")}\n`;
}

/** The files to save beside a project's own. `fixed` is src/runtime/kit, and include/gba.h. */
export function kitFor(files: Files, fixed: Kit): Kit {
  const code = codeIn(files);
  const includes = includesOf(code);
  const inside = {
    ...fixed,
    ...forwardingHeaders(includes),
    "project.mk": projectRules(code, includes),
  };
  const kit = Object.entries(inside).map(([path, text]) => [`${kitFolder}/${path}`, text] as const);
  const hasMakefile = [...files.keys()].some((path) => /^(gnu)?makefile(\/|$)/i.test(path));
  return { ...Object.fromEntries(kit), ...(hasMakefile ? {} : { Makefile: kitMakefile }) };
}
