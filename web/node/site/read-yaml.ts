import { isMap, isNode, isScalar, parseDocument } from "yaml";
import type { z } from "zod";
import { SourceError, type SourceFile } from "../source-file.ts";
import { SourceErrors } from "./mistakes.ts";
import { fitSchema, type YamlPath } from "./schema-mistakes.ts";
import { findTrap } from "./yaml-traps.ts";

export type { YamlPath };

export interface YamlFile<Data> {
  data: Data;
  /**
   * The line of the value at `path`, or of the nearest thing around it. With `inner`, the line
   * on which that line of a text stands.
   */
  lineOf(path: YamlPath, inner?: number): number;
}

export interface RawYaml extends YamlFile<unknown> {
  /** As `lineOf`, but of the key, which may stand a line above its value. */
  lineOfKey(path: YamlPath): number;
}

export function parseYaml(file: SourceFile, text: string): RawYaml | SourceError {
  // Every value is text until the schema says otherwise, so that `no` and `1.10` stay as written.
  const document = parseDocument(text, { schema: "failsafe", prettyErrors: false });
  const trap = findTrap(document, text);
  if (trap) return new SourceError(file.path, file.lineAt(trap.offset), trap.problem);

  const lineOf = (path: YamlPath, inner = 0): number => {
    const node: unknown = document.getIn(path, true);
    const keepsLines = isScalar(node) && node.type === "BLOCK_LITERAL";
    if (isNode(node) && node.range) return file.lineAt(node.range[0]) + (keepsLines ? inner : 0);
    return path.length === 0 ? 1 : lineOf(path.slice(0, -1));
  };
  const lineOfKey = (path: YamlPath): number => {
    const parent: unknown = document.getIn(path.slice(0, -1), true);
    const keys = isMap(parent) ? parent.items.map(({ key }) => key).filter(isScalar) : [];
    const range = keys.find(({ value }) => value === path.at(-1))?.range;
    return range ? file.lineAt(range[0]) : lineOf(path);
  };
  return { data: document.toJS(), lineOf, lineOfKey };
}

/** Reads YAML that begins `file`, and holds it to `schema`. */
export function readYaml<Data>(
  file: SourceFile,
  schema: z.ZodType<Data>,
  text = file.text,
): YamlFile<Data> {
  const yaml = parseYaml(file, text);
  if (yaml instanceof SourceError) throw yaml;
  const fit = fitSchema(yaml.data, schema);
  if ("data" in fit) return { ...yaml, data: fit.data };
  throw new SourceErrors(
    fit.misfits.map(
      ({ path, problem }) => new SourceError(file.path, yaml.lineOfKey(path), problem),
    ),
  );
}
