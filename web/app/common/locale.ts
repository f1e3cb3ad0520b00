// The page's language and its text. A script's messages come as a script of their own, in that
// language alone, which is loaded with it (web/node/locales/compile.ts).

import type { PageText } from "../../core/engine/engine-files.ts";
import { type Language, matchLanguage, sourceLanguage } from "../../core/text/language.ts";
import { type Locale, translator } from "../../core/text/messages.ts";

declare global {
  interface Window {
    subpixelText?: PageText;
  }
}

export const pageText = (window.subpixelText ??= { messages: {}, catalogues: {} });

export const languages = Object.keys(LANGUAGE_NAMES) as Language[];

export function pageLanguage(): Language {
  return matchLanguage(document.documentElement.lang, languages) ?? sourceLanguage;
}

export const t = translator(pageText.messages, pageLanguage);

export function pageLocale(): Locale {
  return { language: pageLanguage(), languages, t };
}
