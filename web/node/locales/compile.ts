// Turns a catalogue into what a page and the engine load.
//
// The engine's form (src/base/catalogue.cpp) is a list of keys and patterns, each ended by U+001E. A
// pattern has {0} to {9} for its placeholders. One with plural forms is U+001F, the number of the
// counted placeholder, and the forms with U+001F between them. The entry "plural-table" gives the
// form of each number from 0 to 199, and a larger number goes by its last two digits.

import type { PageText } from "../../core/engine/engine-files.ts";
import type { Language } from "../../core/text/language.ts";
import type { Message, Pattern } from "../../core/text/messages.ts";
import { catalogueOf } from "./catalogue.ts";
import { keysInScript, type ModuleName, usesInModule } from "./usage.ts";

const terminator = "\u001E";
const formSeparator = "\u001F";

/** "other" is last, because the engine takes the last form for a fraction. */
function formsOf(language: Language): Intl.LDMLPluralRule[] {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  return [...pluralCategories.filter((form) => form !== "other"), "other"];
}

function pluralTable(language: Language): string {
  const rules = new Intl.PluralRules(language);
  const forms = formsOf(language);
  return Array.from({ length: 200 }, (_, number) => forms.indexOf(rules.select(number))).join("");
}

function engineForm(message: Message, placeholders: string[], language: Language): string {
  const numbered = (pattern: Pattern = []): string =>
    pattern
      .map((piece, at) => (at % 2 === 0 ? piece : `{${placeholders.indexOf(piece)}}`))
      .join("");
  if (typeof message === "string") return message;
  if (!("counted" in message)) return numbered(message);
  const forms = formsOf(language).map((form) =>
    numbered(message.forms[form] ?? message.forms.other),
  );
  return `${formSeparator}${placeholders.indexOf(message.counted)}${forms.join(formSeparator)}`;
}

/** The messages that these modules use. */
export function engineCatalogue(language: Language, ...modules: ModuleName[]): string {
  const uses = new Map(modules.flatMap(usesInModule).map((use) => [use.key, use.placeholders]));
  const entries = Object.entries(catalogueOf(language).messages)
    .filter(([key]) => uses.has(key))
    .map(([key, message]) => [key, engineForm(message, uses.get(key) ?? [], language)]);
  return `${[["plural-table", pluralTable(language)], ...entries].flat().join(terminator)}${terminator}`;
}

/** A script that gives a page the messages of `script`, and of the module that it starts. */
export function textScript(language: Language, script: string, module?: ModuleName): string {
  const { messages } = catalogueOf(language);
  const used = keysInScript(script, Object.keys(messages));
  const text: PageText = {
    messages: Object.fromEntries(used.map((key) => [key, messages[key]])),
    catalogues: module ? { [module]: engineCatalogue(language, module) } : {},
  };
  // A script, unlike JSON, may hold the terminator as it is, which makes a smaller download.
  const literal = (value: object): string =>
    JSON.stringify(value).replace(/\\u001e|\\\\/g, (escape) =>
      escape === "\\\\" ? escape : terminator,
    );
  const add = (part: keyof PageText): string =>
    `Object.assign(subpixelText.${part},${literal(text[part])});`;
  return `self.subpixelText??={messages:{},catalogues:{}};${add("messages")}${add("catalogues")}\n`;
}
