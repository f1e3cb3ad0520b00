// Whether a project has grown from the student's own project of the task before.

import type { Files } from "../../project/files.ts";

function linesIn(files: Files): Set<string> {
  const texts = [...files.values()].filter((content) => typeof content === "string");
  return new Set(texts.flatMap((text) => text.split("\n").map((line) => line.trim())));
}

/** It has if it holds any of the lines that they wrote there. `starter` has none of those. */
export function holdsEarlierWork(project: Files, earlier: Files, starter: Files): boolean {
  const [present, given] = [linesIn(project), linesIn(starter)];
  return [...linesIn(earlier)].some(
    (line) => /\w/.test(line) && !given.has(line) && present.has(line),
  );
}
