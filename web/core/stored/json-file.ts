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

/** Throws what `refusal` makes, unless the file is whole and of this format, up to this version. */
export async function readJsonFile(
  file: TextFile,
  format: string,
  version: number,
  refusal: (fault: FileFault) => Error,
  largestFile = 1_000_000,
): Promise<Record<string, unknown>> {
  if (file.size > largestFile) throw refusal({ kind: "too-large" });
  const text = await file.read();
  // Such as a lab report, which is whole but is no JSON.
  if (/^\s*[^\s{]/.test(text)) throw refusal({ kind: "other-format" });
  let content: unknown;
  try {
    content = JSON.parse(text, withoutMinusZero);
  } catch {
    throw refusal({ kind: "damaged" });
  }
  if (!isObject(content) || content.format !== format) throw refusal({ kind: "other-format" });
  if (typeof content.version === "number" && content.version > version) {
    throw refusal({ kind: "newer", version: content.version });
  }
  const isKnown = Number.isInteger(content.version) && Number(content.version) >= 1;
  if (!isKnown) throw refusal({ kind: "damaged" });
  return content;
}
