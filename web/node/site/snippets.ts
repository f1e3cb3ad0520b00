import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SourceFile } from "../source-file.ts";

// clang-format starts every top-level definition, and ends it, in the first column.
const definition =
  /^(?:\/\/.*\n)*(?:typedef [^;]* (\w+);|struct (\w+) \{\n[^]*?^\};|\w[^;(){}\n]* (\w+)\([^;{]*\{\n[^]*?^\})/gm;

/** Every function, struct and typedef of the kernels, by name, with the comment above it. */
export function readSnippets(kernelFolder: string): Map<string, string> {
  const snippets = new Map<string, string>();
  for (const name of readdirSync(kernelFolder).sort()) {
    const { text } = new SourceFile(join(kernelFolder, name));
    for (const [code, typedef, struct, func] of text.matchAll(definition)) {
      snippets.set(typedef ?? struct ?? func ?? "", code);
    }
  }
  return snippets;
}
