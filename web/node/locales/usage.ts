// Finds the keys that the code names: `tr("key", "placeholder"…)` in C++, and `t("key")` in
// TypeScript, where a template such as `tasks.tones.${tone}` names every key that it could.

import { globSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../paths.ts";
import { SourceFile } from "../source-file.ts";

export interface Use {
  key: string;
  file: SourceFile;
  /** In C++, in the order in which their values are passed. */
  placeholders?: string[];
}

/** The folders of src/ whose messages each WebAssembly module holds. */
const moduleFolders = {
  engine: "{base,engine,labs,ui,platform}",
  workbench: "{runtime,cc,vm,judge,workbench}",
  // It is given the workbench's messages too.
  emulator: "{cc/arm,emulator}",
};
export type ModuleName = keyof typeof moduleFolders;
export const moduleNames = Object.keys(moduleFolders) as ModuleName[];

function filesIn(folder: string, pattern: string, exclude: string[] = []): SourceFile[] {
  return globSync(pattern, { cwd: folder, exclude })
    .sort()
    .map((name) => new SourceFile(join(folder, name)));
}

function withoutComments({ text }: SourceFile): string {
  return text.replace(/^\s*(\/\/|\/?\*).*/gm, "");
}

const moduleUses = new Map<ModuleName, Use[]>();

export function usesInModule(module: ModuleName): Use[] {
  const uses = moduleUses.get(module) ?? readUses(module);
  moduleUses.set(module, uses);
  return uses;
}

function readUses(module: ModuleName): Use[] {
  const others = module === "workbench" ? [`${moduleFolders.emulator}/**`] : [];
  return filesIn(paths.source, `${moduleFolders[module]}/**/*.{cpp,hpp}`, others).flatMap((file) =>
    [...withoutComments(file).matchAll(/\btr\((\s*"[^()]*)\)/g)].map(([, list = ""]) => {
      const [key = "", ...placeholders] = list.match(/[\w.-]+/g) ?? [];
      return { key, placeholders, file };
    }),
  );
}

/** Those of `keys` that a script names. It may be minified. */
export function keysInScript(script: string, keys: readonly string[]): string[] {
  const plain = new Set(script.match(/(?<=["`])[a-z]+\.[\w.-]+(?=["`])/g));
  // A template must name a group, or it would keep a whole file's keys in use.
  const templates = script.match(/(?<=`)[a-z]+\.[\w.-]+\.\$\{[^`]*(?=`)/g) ?? [];
  const shapes = templates.map(
    (template) => new RegExp(`^${template.replace(/\$\{.*?\}/g, "[^.]+")}$`),
  );
  return keys.filter((key) => plain.has(key) || shapes.some((shape) => shape.test(key)));
}

export function usesInScripts(keys: readonly string[]): Use[] {
  return filesIn(paths.web, "**/*.ts").flatMap((file) => {
    const script = withoutComments(file);
    const called = script.match(/(?<=\bt\(\s*")[\w.-]+(?=")/g) ?? [];
    return [...called, ...keysInScript(script, keys)].map((key) => ({ key, file }));
  });
}
