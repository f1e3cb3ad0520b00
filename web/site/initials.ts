// The headings under which a glossary's terms are listed: letters, or the rows of the kana table.

import type { Language, Translated } from "../shared/language.ts";

/** Each heading, with the first word that could stand under it. Kanji sort after all kana. */
const headings: Translated<[heading: string, from: string][]> = {
  en: [["0–9", ""], ...startingWithThemselves("ABCDEFGHIJKLMNOPQRSTUVWXYZ")],
  ja: [["英数字", ""], ...startingWithThemselves("あかさたなはまやらわ"), ["その他", "亜"]],
};

function startingWithThemselves(letters: string): [string, string][] {
  return Array.from(letters, (letter) => [letter, letter]);
}

export function initialOf(word: string, language: Language): string {
  const order = new Intl.Collator(language, { sensitivity: "base" });
  return headings[language].findLast(([, from]) => order.compare(from, word) <= 0)?.[0] ?? "";
}
