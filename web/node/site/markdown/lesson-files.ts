// Pictures and handouts, which are files beside the lesson's text.

import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { findName } from "../../source-file.ts";
import type { LessonContext } from "./context.ts";

const largestFile = 5_000_000; // bytes

/** Its path, or undefined if there is no such file. */
export function lessonFile(name: string, context: LessonContext): string | undefined {
  const folder = dirname(context.file.path);
  const found = findName(folder, name.replace(/^\.\//, ""));
  if (found === undefined) return undefined;
  const path = join(folder, found);
  const status = statSync(path);
  if (status.size > largestFile) context.fail(name, `“${name}” is larger than the limit of 5 MB.`);
  return status.isFile() ? path : undefined;
}
