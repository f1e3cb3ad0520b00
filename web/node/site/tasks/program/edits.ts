// A project that is written as changes to another, so that a growing game is not copied for each task.

import { withCommentsIn } from "../../translated-comments.ts";
import type { YamlPath } from "../../read-yaml.ts";
import type { Layer, WrittenFile } from "../../layer.ts";
import type { WrittenEdit } from "./schema.ts";
import type { TaskSource } from "./task-source.ts";

/** A block of YAML cannot begin with more spaces than it goes on with, so indents are not compared. */
function placesOf(wanted: string[], lines: string[]): number[] {
  return [...lines.keys()].filter((start) =>
    wanted.every((line, offset) => line.trim() === lines[start + offset]?.trim()),
  );
}

function indentOf(line = ""): string {
  return /^\s*/.exec(line)?.[0] ?? "";
}

function leastIndentOf(lines: string[]): string {
  const indents = lines.filter((line) => line.trim() !== "").map(indentOf);
  return indents.sort((one, other) => one.length - other.length)[0] ?? "";
}

/** The file, with the edit made. */
export function edited(
  source: TaskSource,
  key: YamlPath,
  edit: WrittenEdit,
  project: Layer,
): WrittenFile {
  const { content } = project.get(edit.file) ?? {};
  if (typeof content !== "string") {
    const all = [...project.keys()].join(", ");
    source.fail(
      [...key, "file"],
      `there is no text file “${edit.file}” to edit. There are: ${all}.`,
    );
  }
  const linesOf = (text: string): string[] =>
    text === "" ? [] : withCommentsIn(source.language, text).replace(/\n$/, "").split("\n");
  const lines = linesOf(content);
  const added = linesOf(edit.new);

  if (edit.old === undefined) {
    lines.push("", ...added);
  } else {
    const wanted = linesOf(edit.old);
    const [start, ...others] = placesOf(wanted, lines);
    if (start === undefined || others.length > 0) {
      const problem =
        start === undefined
          ? `${edit.file} does not have these lines. Give whole lines.`
          : `${edit.file} has these lines ${others.length + 1} times. Give a line before or after them too.`;
      source.fail([...key, "old"], problem);
    }
    const indent = leastIndentOf(lines.slice(start, start + wanted.length));
    lines.splice(start, wanted.length, ...added.map((line) => (line === "" ? "" : indent + line)));
  }
  const origin = { path: source.tasks.file.path, line: source.lineOf(key), isEdit: true };
  return { content: `${lines.join("\n")}\n`, origin };
}
