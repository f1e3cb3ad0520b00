import { isNode, parseDocument } from "yaml";
import type { z } from "zod";
import { SourceError, type SourceFile } from "./source-file.ts";

export type YamlPath = readonly PropertyKey[];

export interface YamlFile<Data> {
  data: Data;
  /** The line of the value at `path`, or of the nearest thing around it. */
  lineOf(path: YamlPath): number;
}

/** Reads YAML that begins `file`, and holds it to `schema`. */
export function readYaml<Data>(
  file: SourceFile,
  schema: z.ZodType<Data>,
  text = file.text,
): YamlFile<Data> {
  // Every value is text until the schema says otherwise, so that `no` and `1.10` stay as written.
  const document = parseDocument(text, { schema: "failsafe", prettyErrors: false });
  const [syntaxError] = document.errors;
  if (syntaxError) {
    throw new SourceError(file.path, file.lineAt(syntaxError.pos[0]), syntaxError.message);
  }

  const lineOf = (path: YamlPath): number => {
    const node: unknown = document.getIn(path, true);
    if (isNode(node) && node.range) return file.lineAt(node.range[0]);
    return path.length === 0 ? 1 : lineOf(path.slice(0, -1));
  };

  const result = schema.safeParse(document.toJS());
  if (result.success) return { data: result.data, lineOf };
  const [{ path, message } = { path: [], message: "" }] = result.error.issues;
  throw new SourceError(file.path, lineOf(path), `${path.join(".") || "the file"}: ${message}`);
}
