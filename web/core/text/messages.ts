// Interface text by key. The build compiles the catalogues of locales/ into these forms.

import type { Language } from "./language.ts";

/** Text and the names of placeholders in turn, such as ["Hint ", "number", ""]. */
export type Pattern = readonly string[];

export interface Plural {
  /** The placeholder whose number chooses the form. */
  counted: string;
  forms: Partial<Record<Intl.LDMLPluralRule, Pattern>>;
}

export type Message = string | Pattern | Plural;
export type Messages = Partial<Record<string, Message>>;

type Values = Partial<Record<string, string | number>>;

/** The type checker knows every key, and the placeholders that each needs. */
export type Translate = <Key extends keyof SubpixelMessages>(
  key: Key,
  ...values: SubpixelMessages[Key]
) => string;

export interface Locale {
  language: Language;
  /** Every language that there is a catalogue for. */
  languages: readonly Language[];
  t: Translate;
}

function patternOf(message: Pattern | Plural, values: Values, language: string): Pattern {
  if (!("counted" in message)) return message;
  const form = new Intl.PluralRules(language).select(Number(values[message.counted]));
  return message.forms[form] ?? message.forms.other ?? [];
}

/** `messages` may gain entries later, as a page fetches more of itself. */
export function translator(messages: Messages, language: () => string): Translate {
  return (key: string, values: Values = {}) => {
    const message = messages[key] ?? key;
    if (typeof message === "string") return message;
    return patternOf(message, values, language())
      .map((piece, index) => (index % 2 === 0 ? piece : String(values[piece])))
      .join("");
  };
}
