// How large a project may be.

import type { Translate } from "../text/messages.ts";
import { bytesOf, type Files, perFile } from "./files.ts";

export const mostFiles = 500;
/** Of all the files together, unpacked, with text as UTF-8. */
export const mostBytes = 4_194_304;

export const sizesOf = perFile((content) => bytesOf(content).length);

export function sizeOf(files: Files): number {
  return [...sizesOf(files).values()].reduce((sum, size) => sum + size, 0);
}

export function tooManyFiles(t: Translate): string {
  return t("project.tooManyFiles", { most: mostFiles });
}

/** Undefined if files of these sizes, by path, make a project that is within the limits. */
export function sizeProblem(sizes: ReadonlyMap<string, number>, t: Translate): string | undefined {
  if (sizes.size > mostFiles) return tooManyFiles(t);
  const size = [...sizes.values()].reduce((sum, each) => sum + each, 0);
  if (size <= mostBytes) return undefined;
  const [largest] = [...sizes].reduce((one, other) => (other[1] > one[1] ? other : one));
  return t("project.tooLarge", { most: mostBytes, size, largest });
}

export function limitProblem(files: Files, t: Translate): string | undefined {
  return sizeProblem(sizesOf(files), t);
}
