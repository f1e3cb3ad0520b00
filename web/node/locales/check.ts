// Holds the code and the catalogues to each other.

import { existsSync, globSync } from "node:fs";
import { join, relative } from "node:path";
import { type Language, sourceLanguage } from "../../core/text/language.ts";
import { paths } from "../paths.ts";
import { SourceError, SourceFile, UsageError } from "../source-file.ts";
import { catalogueOf, fileOfKey, languages, placeholdersIn } from "./catalogue.ts";
import { moduleNames, type Use, usesInModule, usesInScripts } from "./usage.ts";

function errorAtKey(language: Language, key: string, problem: string): SourceError {
  const path = fileOfKey(language, key);
  if (!existsSync(path)) return new SourceError(path, 1, problem);
  return new SourceFile(path).errorAt(`"${key.split(".").at(-1) ?? ""}":`, problem);
}

function* missingFromSource(uses: Use[]): Generator<SourceError> {
  const { messages } = catalogueOf(sourceLanguage);
  for (const { key, file, placeholders } of uses) {
    const message = messages[key];
    const catalogue = relative(".", fileOfKey(sourceLanguage, key));
    if (message === undefined) {
      yield file.errorAt(`"${key}"`, `the key ${key} is missing from ${catalogue}.`);
    } else if (placeholders) {
      for (const name of placeholdersIn(message).filter((each) => !placeholders.includes(each)))
        yield file.errorAt(`"${key}"`, `${key} has the placeholder {${name}}: name it here too.`);
    }
  }
}

function* unusedInSource(uses: Use[]): Generator<SourceError> {
  const used = new Set(uses.map(({ key }) => key));
  for (const key of Object.keys(catalogueOf(sourceLanguage).messages)) {
    if (!used.has(key)) yield errorAtKey(sourceLanguage, key, `no code uses the key ${key}.`);
  }
}

/** The engine has one pattern for a key, so each use must pass its values in the same order. */
function* disagreeingUses(uses: Use[]): Generator<SourceError> {
  const orders = new Map<string, string>();
  for (const { key, file, placeholders } of uses) {
    if (!placeholders) continue;
    const order = orders.get(key) ?? placeholders.join(", ");
    orders.set(key, order);
    if (order !== placeholders.join(", "))
      yield file.errorAt(`"${key}"`, `elsewhere, the placeholders of ${key} are: ${order}.`);
  }
}

function* faultsOfTranslation(language: Language): Generator<SourceError> {
  const source = catalogueOf(sourceLanguage).messages;
  const { messages } = catalogueOf(language);
  for (const key of Object.keys(source).filter((each) => !(each in messages)))
    yield new SourceError(fileOfKey(language, key), 1, `the key ${key} is missing.`);
  for (const [key, message] of Object.entries(messages)) {
    const original = source[key];
    if (original === undefined) {
      yield errorAtKey(language, key, `English has no key ${key}.`);
      continue;
    }
    const wanted = placeholdersIn(original).sort().join(", ");
    if (placeholdersIn(message).sort().join(", ") !== wanted)
      yield errorAtKey(language, key, `the placeholders of ${key} must be: ${wanted || "none"}.`);
  }
}

function* unusedComments(language: Language): Generator<SourceError> {
  const kernels = globSync("*.{cpp,hpp}", { cwd: paths.kernels })
    .map((name) => new SourceFile(join(paths.kernels, name)).text)
    .join("");
  for (const comment of Object.keys(catalogueOf(language).comments)) {
    if (kernels.includes(`// ${comment}\n`)) continue;
    const file = new SourceFile(join(paths.locales, language, "_comments.json"));
    yield file.errorAt(comment, "no kernel has this comment.");
  }
}

/** Throws a list of every key that is missing or unused, and every placeholder that is wrong. */
export function checkCatalogues(): void {
  const keys = Object.keys(catalogueOf(sourceLanguage).messages);
  const uses = [...moduleNames.flatMap(usesInModule), ...usesInScripts(keys)];
  const errors = [
    ...missingFromSource(uses),
    ...unusedInSource(uses),
    ...disagreeingUses(uses),
    ...languages.flatMap((language) => [
      ...faultsOfTranslation(language),
      ...unusedComments(language),
    ]),
  ];
  if (errors.length > 0) throw new UsageError(errors.map(({ message }) => message).join("\n"));
}
