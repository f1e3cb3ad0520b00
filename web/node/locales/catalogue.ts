// Reads the catalogues of locales/. docs/contributing/translating.md describes them.

import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { hoistSelectors } from "@formatjs/icu-messageformat-parser/manipulator.js";
import { z } from "zod";
import { type Language, sourceLanguage, type Translated } from "../../core/text/language.ts";
import { type Locale, type Message, type Pattern, translator } from "../../core/text/messages.ts";
import { paths } from "../paths.ts";
import { SourceError, SourceFile } from "../source-file.ts";

// Each of the library's entry points has its own copy of the same types.
const hoisted = hoistSelectors as unknown as (
  parsed: MessageFormatElement[],
) => MessageFormatElement[];

const settingsSchema = z.strictObject({
  name: z.string(),
  /** A TrueType file in an npm package, for the characters that Inter lacks. */
  font: z.string().optional(),
  /** The glossary's headings, each with the first word that could stand under it. */
  initials: z.array(z.tuple([z.string(), z.string()])),
  /** A term's `reading`, and not its spelling, gives its place in the glossary. */
  sortsByReading: z.boolean().optional(),
});

export interface Catalogue extends Locale {
  settings: z.infer<typeof settingsSchema>;
  messages: Record<string, Message>;
  /** The kernels' comments, for the listings in lessons, by their English. */
  comments: Partial<Record<string, string>>;
}

/** English comes first. */
export const languages = [
  sourceLanguage,
  ...readdirSync(paths.locales, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== sourceLanguage)
    .map(({ name }) => name)
    .sort(),
] as [Language, ...Language[]];

export async function byLanguage<Content>(
  make: (language: Language) => Content | Promise<Content>,
): Promise<Translated<Content>> {
  const made: Partial<Translated<Content>> = {};
  for (const language of languages) made[language] = await make(language);
  return made as Translated<Content>;
}

export function readJson<Content>(path: string, schema: z.ZodType<Content>): Content {
  const { text } = new SourceFile(path);
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new SourceError(path, 1, problem);
  }
}

function patternOf(elements: MessageFormatElement[], counted = ""): Pattern {
  const pieces = [""];
  for (const element of elements) {
    if (element.type === TYPE.literal) pieces.push(`${pieces.pop() ?? ""}${element.value}`);
    else if (element.type === TYPE.argument) pieces.push(element.value, "");
    else if (element.type === TYPE.pound) pieces.push(counted, "");
    else throw new Error("a message may have placeholders and one plural, and no other format");
  }
  return pieces;
}

function messageOf(text: string, language: string): Message {
  const elements = hoisted(parse(text, { ignoreTag: true }));
  const [first] = elements;
  if (first?.type !== TYPE.plural) {
    const pattern = patternOf(elements);
    return pattern.length === 1 ? pattern.join("") : pattern;
  }
  const known: string[] = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const isCardinal = first.pluralType === "cardinal" && first.offset === 0;
  if (!isCardinal || Object.keys(first.options).some((form) => !known.includes(form)))
    throw new Error(`a plural in this language has the forms ${known.join(", ")}`);
  const forms = Object.entries(first.options).map(
    ([form, { value }]) => [form, patternOf(value, first.value)] as const,
  );
  return { counted: first.value, forms: Object.fromEntries(forms) };
}

interface Group {
  [name: string]: string | Group;
}
const groupSchema: z.ZodType<Group> = z.record(
  z.string(),
  z.union([z.string(), z.lazy(() => groupSchema)]),
);

function flattened(group: Group, prefix: string): [key: string, text: string][] {
  return Object.entries(group).flatMap(([name, content]) =>
    typeof content === "string"
      ? [[`${prefix}.${name}`, content]]
      : flattened(content, `${prefix}.${name}`),
  );
}

/** The file that holds a key, or that should. */
export function fileOfKey(language: string, key: string): string {
  return join(paths.locales, language, `${key.split(".")[0] ?? ""}.json`);
}

function readMessages(language: string): Record<string, Message> {
  const folder = join(paths.locales, language);
  const messages: Record<string, Message> = {};
  for (const name of readdirSync(folder).sort()) {
    if (!name.endsWith(".json") || name.startsWith("_")) continue;
    const path = join(folder, name);
    for (const [key, text] of flattened(readJson(path, groupSchema), basename(name, ".json"))) {
      try {
        messages[key] = messageOf(text, language);
      } catch (error) {
        const cause = error instanceof Error ? error.message : String(error);
        throw new SourceFile(path).errorAt(JSON.stringify(text), `${key}: ${cause}.`);
      }
    }
  }
  return messages;
}

function readCatalogue(language: Language): Catalogue {
  const file = (name: string): string => join(paths.locales, language, name);
  const messages = readMessages(language);
  const comments = file("_comments.json");
  return {
    language,
    languages,
    t: translator(messages, () => language),
    settings: readJson(file("_settings.json"), settingsSchema),
    messages,
    comments: existsSync(comments) ? readJson(comments, z.record(z.string(), z.string())) : {},
  };
}

const catalogues = new Map<Language, Catalogue>();

export function catalogueOf(language: Language): Catalogue {
  const catalogue = catalogues.get(language) ?? readCatalogue(language);
  catalogues.set(language, catalogue);
  return catalogue;
}

export function patternsIn(message: Message): Pattern[] {
  if (typeof message === "string") return [[message]];
  return "counted" in message ? Object.values(message.forms) : [message];
}

export function placeholdersIn(message: Message): string[] {
  const named = patternsIn(message).flatMap((pattern) => pattern.filter((_, at) => at % 2 === 1));
  const counted = typeof message === "object" && "counted" in message ? [message.counted] : [];
  return [...new Set([...counted, ...named])];
}
