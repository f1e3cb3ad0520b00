// A lesson's glossary.yaml.

import { existsSync } from "node:fs";
import { z } from "zod";
import { SourceFile } from "../source-file.ts";
import { readYaml, type YamlFile } from "./read-yaml.ts";
import { plainName, translated } from "./schemas.ts";

const glossarySchema = z.array(
  z.strictObject({
    id: plainName,
    term: translated,
    // In kana, to put a Japanese term in order.
    reading: z.string().optional(),
    // Other words by which the search finds it.
    also: z.array(z.string()).default([]),
    section: z.string().optional(),
    meaning: translated,
  }),
);

export type GlossaryFile = YamlFile<z.infer<typeof glossarySchema>> & { file: SourceFile };

export function readGlossary(path: string): GlossaryFile | undefined {
  if (!existsSync(path)) return undefined;
  const file = new SourceFile(path);
  return { ...readYaml(file, glossarySchema), file };
}
