// Writes a made-up language into a folder of locales: English, with accents and brackets. Text that
// still shows plain in that language has not come from a catalogue.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";

// Each of the library's entry points has its own copy of the same types.
const print = printAST as unknown as (elements: MessageFormatElement[]) => string;

const [locales = "locales"] = process.argv.slice(2);
const folder = join(locales, "qps");
const [plain, accented] = ["aeiouAEIOUcn", "áéíóúÁÉÍÓÚçñ"];

function addAccents(elements: MessageFormatElement[]): void {
  for (const element of elements) {
    if (element.type === TYPE.literal)
      element.value = element.value.replace(/./g, (one) => accented[plain.indexOf(one)] ?? one);
    else if (element.type === TYPE.plural)
      for (const { value } of Object.values(element.options)) addAccents(value);
  }
}

function disguised(_key: string, value: unknown): unknown {
  if (typeof value !== "string" || value.trim() === "") return value;
  const elements = parse(value, { ignoreTag: true });
  addAccents(elements);
  return `«${print(elements)}»`;
}

rmSync(folder, { recursive: true, force: true });
cpSync(join(locales, "en"), folder, { recursive: true });
for (const name of readdirSync(folder).filter((each) => each.endsWith(".json"))) {
  const path = join(folder, name);
  const content = JSON.parse(readFileSync(path, "utf8")) as object;
  const text =
    name === "_settings.json"
      ? JSON.stringify({ ...content, name: "Pséúdó" })
      : JSON.stringify(content, disguised, 2);
  writeFileSync(path, `${text}\n`);
}
console.log(`Wrote ${folder}. After make run, open play.html#lang=qps`);
