import { isNode, parseDocument } from "yaml";
import type { z } from "zod";
import { SourceError, type SourceFile } from "../source-file.ts";
import { findTrap, quotingAdvice } from "./yaml-traps.ts";

export type YamlPath = readonly PropertyKey[];

export interface YamlFile<Data> {
  data: Data;
  /** The line of the value at `path`, or of the nearest thing around it. */
  lineOf(path: YamlPath): number;
}

const shapes: Partial<Record<string, string>> = {
  array: "a list, with “- ” before each entry",
  object: "keys with values, as in “key: value”",
  string: `a text. ${quotingAdvice.slice(0, -1)}`,
};

/** Undefined keeps the schema's own words. */
function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "this is missing.";
  switch (issue.code) {
    case "invalid_type":
      return `this must be ${shapes[issue.expected] ?? issue.expected}.`;
    case "unrecognized_keys":
      return `there is no key “${issue.keys.join("”, “")}” here. Check its spelling and indent. ${quotingAdvice}`;
    case "too_small":
      return issue.origin === "array" ? `give at least ${issue.minimum}.` : undefined;
    default:
      return undefined;
  }
}

/** Reads YAML that begins `file`, and holds it to `schema`. */
export function readYaml<Data>(
  file: SourceFile,
  schema: z.ZodType<Data>,
  text = file.text,
): YamlFile<Data> {
  // Every value is text until the schema says otherwise, so that `no` and `1.10` stay as written.
  const document = parseDocument(text, { schema: "failsafe", prettyErrors: false });
  const trap = findTrap(document, text);
  if (trap) throw new SourceError(file.path, file.lineAt(trap.offset), trap.problem);

  const lineOf = (path: YamlPath): number => {
    const node: unknown = document.getIn(path, true);
    if (isNode(node) && node.range) return file.lineAt(node.range[0]);
    return path.length === 0 ? 1 : lineOf(path.slice(0, -1));
  };

  const result = schema.safeParse(document.toJS(), { error: plainMessage });
  if (result.success) return { data: result.data, lineOf };

  // A misspelt key also leaves another missing, and is the better thing to name.
  const { issues } = result.error;
  const stray = issues.find((issue) => issue.code === "unrecognized_keys");
  const { path = [], message = "" } = stray ?? issues[0] ?? {};
  const line = lineOf([...path, ...(stray?.keys.slice(0, 1) ?? [])]);
  const key = path.findLast((step) => typeof step === "string");
  throw new SourceError(file.path, line, key === undefined ? message : `${key}: ${message}`);
}
