// Checks the catalogues, and writes into build/generated what follows from them, from the
// bridge's declarations and from the exercises. CMake runs it before every build.

import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sourceLanguage } from "../web/core/text/language.ts";
import { catalogueOf, languages, placeholdersIn } from "../web/node/locales/catalogue.ts";
import { checkCatalogues } from "../web/node/locales/check.ts";
import { engineCatalogue } from "../web/node/locales/compile.ts";
import { paths } from "../web/node/paths.ts";
import { UsageError } from "../web/node/source-file.ts";
import { bridgeFiles } from "./bridge/write-cpp.ts";
import { exerciseDrafts } from "./exercise-drafts.ts";

const folder = join(paths.root, "build/generated");

function messageTypes(): string {
  const entries = Object.entries(catalogueOf(sourceLanguage).messages).map(([key, message]) => {
    const values = placeholdersIn(message).map((name) => `${name}: string | number`);
    return `  "${key}": [${values.length > 0 ? `values: { ${values.join("; ")} }` : ""}];\n`;
  });
  const names = languages.map((language) => `"${language}"`).join(" | ");
  return `type SubpixelLanguage = ${names};\n\ninterface SubpixelMessages {\n${entries.join("")}}\n`;
}

/** A file that would be the same is left alone, so that nothing is compiled again. */
function write(name: string, text: string): void {
  const path = join(folder, name);
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

try {
  checkCatalogues();
  const files = new Map([...bridgeFiles(), ...exerciseDrafts(), ["messages.d.ts", messageTypes()]]);
  for (const language of languages)
    files.set(
      `catalogues/${language}`,
      engineCatalogue(language, "engine", "workbench", "emulator"),
    );
  for (const [name, text] of files) write(name, text);
  for (const name of globSync("catalogues/*", { cwd: folder }))
    if (!files.has(name)) rmSync(join(folder, name));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
