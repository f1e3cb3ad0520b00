import type { Language } from "../../core/text/language.ts";
import { catalogueOf } from "../locales/catalogue.ts";

/** The heading under which a glossary lists this word: a letter, or a row of the kana table. */
export function initialOf(word: string, language: Language): string {
  const order = new Intl.Collator(language, { sensitivity: "base" });
  const { initials } = catalogueOf(language).settings;
  return initials.findLast(([, from]) => order.compare(from, word) <= 0)?.[0] ?? "";
}
