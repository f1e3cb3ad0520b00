// A project's files in JSON: text as it is, and bytes as {"base64": "…"}.

import type { Content, Files } from "../project/files.ts";
import { isValidPath } from "../project/paths.ts";
import { fromBase64, toBase64 } from "../stored/base64.ts";
import { isObject } from "../stored/json-file.ts";

export type FilesJson = Record<string, string | { base64: string }>;

export function filesToJson(files: Files): FilesJson {
  const jsonOf = (content: Content): FilesJson[string] =>
    typeof content === "string" ? content : { base64: toBase64(content) };
  return Object.fromEntries([...files].map(([path, content]) => [path, jsonOf(content)]));
}

function contentOf(value: unknown): Content | undefined {
  if (typeof value === "string") return value;
  return isObject(value) && typeof value.base64 === "string" ? fromBase64(value.base64) : undefined;
}

/** Undefined if any is damaged. */
export function filesFromJson(value: unknown): Files | undefined {
  if (!isObject(value)) return undefined;
  const files = new Map<string, Content>();
  for (const [path, stored] of Object.entries(value)) {
    const content = contentOf(stored);
    if (content === undefined || !isValidPath(path)) return undefined;
    files.set(path, content);
  }
  return files;
}
