// The JSON files that users export and import.

import type { TextFile } from "../text/text-file.ts";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export type FileFault =
  { kind: "too-large" | "damaged" | "other-format" } | { kind: "newer"; version: number };

export function writeJsonFile(format: string, version: number, content: object): string {
  return `${JSON.stringify({ format, version, ...content }, undefined, 2)}\n`;
}

/** JSON reads -0, but writes it as 0. */
function withoutMinusZero(_key: string, value: unknown): unknown {
  return Object.is(value, -0) ? 0 : value;
}

/** Throws what `refusal` makes, unless the text is whole, and of a format up to its `newest` version. */
export function parseJsonFile(
  text: string,
  newest: ReadonlyMap<unknown, number>,
  refusal: (fault: FileFault) => Error,
): Record<string, unknown> {
  // Such as a lab report, which is whole but is no JSON.
  if (/^\s*[^\s{]/.test(text)) throw refusal({ kind: "other-format" });
  let content: unknown;
  try {
    content = JSON.parse(text, withoutMinusZero);
  } catch {
    throw refusal({ kind: "damaged" });
  }
  const version = isObject(content) ? newest.get(content.format) : undefined;
  if (!isObject(content) || version === undefined) throw refusal({ kind: "other-format" });
  if (typeof content.version === "number" && content.version > version) {
    throw refusal({ kind: "newer", version: content.version });
  }
  const isKnown = Number.isInteger(content.version) && Number(content.version) >= 1;
  if (!isKnown) throw refusal({ kind: "damaged" });
  return content;
}

/** For a file of one format, and of at most 1 MB. */
export async function readJsonFile(
  file: TextFile,
  format: string,
  version: number,
  refusal: (fault: FileFault) => Error,
): Promise<Record<string, unknown>> {
  if (file.size > 1_000_000) throw refusal({ kind: "too-large" });
  return parseJsonFile(await file.read(), new Map([[format, version]]), refusal);
}
