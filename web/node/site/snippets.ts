// Cuts listings from src/kernels. Each is a whole piece of C, with all that it uses.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SourceFile } from "../source-file.ts";

export interface Snippet {
  /** With the comment above it. */
  code: string;
  isFunction: boolean;
  /** The other snippets that it names. */
  uses: string[];
}

// clang-format starts every top-level definition, and ends it, in the first column.
const definitions = [
  /typedef [^;]* (\w+);/,
  /(?:struct|union|enum) (\w+) (?:: \w+ )?\{[^}]*\};/,
  /(?:static )?constexpr \w+ (\w+) = [^;]*;/,
  /\w[^;(){}\n]* (\w+)\([^;{]*\{\n[^]*?^\}/,
];
const definition = new RegExp(
  `^(?://.*\\n)*(?:${definitions.map(({ source }) => source).join("|")})`,
  "gm",
);

const headers = {
  "math.h": /\b(a?(sin|cos|tan)|sqrt|log|floor|round|remainder|hypot|copysign|fabs|fmin|fmax)f?\(/,
  "stdbool.h": /\b(bool|true|false)\b/,
  "stdint.h": /\bu?int\d+_t\b/,
  "stdlib.h": /\babs\(/,
};

/** Leaves out what only the engine's build needs. */
function asListed(source: string): string {
  return (
    source
      .replace(/ *\/\/ NOLINT.*/g, "")
      .replace(/^static /m, "")
      .replace(/^constexpr /m, "const ")
      .replace(/^(enum \w+) : \w+/m, "$1")
      // The formatter's aligned parameters would be scattered when a phone wraps the lines again.
      .replace(/^\w[^\n(]*\([^()]*\)/m, (head) => head.replace(/\n +/g, " "))
  );
}

function withoutComments(code: string): string {
  return code.replace(/\/\/.*/g, "");
}

/** Every word of the code, but for members and the variables that it declares. */
function outerNamesIn(code: string): string[] {
  const text = withoutComments(code);
  const locals = new Set(text.match(/(?<=\b(?:int|float|double|fix|bool) )\w+\b(?!\()/g));
  return (text.match(/(?<!\.|->)\b\w+/g) ?? []).filter((word) => !locals.has(word));
}

/** Every function, type and constant of the kernels, by name. */
export function readSnippets(kernelFolder: string): Map<string, Snippet> {
  const snippets = new Map<string, Snippet>();
  // An enum also answers for its constants.
  const owners = new Map<string, string>();
  for (const file of readdirSync(kernelFolder).sort()) {
    const { text } = new SourceFile(join(kernelFolder, file));
    for (const [source, typedef, tag, constant, func] of text.matchAll(definition)) {
      const name = typedef ?? tag ?? constant ?? func ?? "";
      const code = asListed(source);
      snippets.set(name, { code, isFunction: func !== undefined, uses: [] });
      const constants = /^enum \w+ \{([^}]*)/m.exec(code)?.[1]?.match(/\w+/g) ?? [];
      for (const word of [name, ...constants]) owners.set(word, name);
    }
  }
  for (const snippet of snippets.values())
    snippet.uses = outerNamesIn(snippet.code).flatMap((word) => owners.get(word) ?? []);
  return snippets;
}

/** The named snippets and all that they use, in an order that compiles. */
export function listingOf(snippets: ReadonlyMap<string, Snippet>, names: string[]): string {
  const seen = new Set<string>();
  const ordered: Snippet[] = [];
  const add = (name: string): void => {
    const snippet = snippets.get(name);
    if (!snippet || seen.has(name)) return;
    seen.add(name);
    snippet.uses.forEach(add);
    ordered.push(snippet);
  };
  names.forEach(add);

  const code = ordered
    .sort((one, other) => Number(one.isFunction) - Number(other.isFunction))
    .map((snippet) => snippet.code)
    .join("\n\n");
  const includes = Object.entries(headers)
    .filter(([, used]) => used.test(withoutComments(code)))
    .map(([header]) => `#include <${header}>\n`)
    .join("");
  return includes === "" ? code : `${includes}\n${code}`;
}
