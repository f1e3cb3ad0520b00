// A lesson's C has its comments in every language: `x++; // Go right. // ja: 右へ進みます。`
// Each stays on its one line, so a line's number is the same in the file and in every page.

import type { Language } from "../../core/text/language.ts";
import { languages } from "../locales/catalogue.ts";

const translation = new RegExp(` // (${languages.join("|")}): `);

function lineIn(language: Language, line: string): string {
  const [code = "", ...rest] = line.split(translation);
  const start = code.lastIndexOf("// ");
  if (rest.length === 0 || start < 0) return line;
  // What `split` leaves is a language, its comment, another language, and so on.
  const index = rest.findIndex((each, at) => at % 2 === 0 && each === language);
  return index < 0 ? code : `${code.slice(0, start)}// ${rest[index + 1] ?? ""}`;
}

export function withCommentsIn(language: Language, source: string): string {
  return source.replace(/^.*$/gm, (line) => lineIn(language, line));
}
