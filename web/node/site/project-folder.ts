// Reads a project that a teacher keeps in a folder beside a lesson.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isBuildOutput, isHidden, isText } from "../../core/project/file-kinds.ts";
import { mostBytes, mostFiles } from "../../core/project/limits.ts";
import { includesIn, isValidPath, nameOf } from "../../core/project/paths.ts";
import { SourceFile } from "../source-file.ts";
import type { Layer, WrittenFile } from "./layer.ts";

export function textFile(path: string): WrittenFile {
  return { content: new SourceFile(path).text, origin: { path, line: 1 } };
}

/** Each file's place on disk, by its path in the project. */
function* filesUnder(folder: string, prefix = ""): Generator<[path: string, place: string]> {
  for (const name of readdirSync(folder).sort()) {
    const [path, place] = [prefix + name.normalize("NFC"), join(folder, name)];
    const status = statSync(place, { throwIfNoEntry: false });
    if (status?.isFile() && !isHidden(path) && !name.startsWith(".")) yield [path, place];
    if (status?.isDirectory() && !isHidden(`${path}/`) && isValidPath(path))
      yield* filesUnder(place, `${path}/`);
  }
}

export function readFolder(folder: string, fail: (problem: string) => never): Layer {
  const layer = new Map<string, WrittenFile>();
  let size = 0;
  for (const [path, place] of filesUnder(folder)) {
    if (isBuildOutput(path)) continue;
    size += statSync(place).size;
    if (size > mostBytes || layer.size === mostFiles)
      fail(`a project has at most ${mostFiles} files, of 4 MB in all.`);
    const bytes = new Uint8Array(readFileSync(place));
    const data = { content: bytes, origin: { path: place, line: 1 } };
    layer.set(path, isText(path, bytes) ? textFile(place) : data);
  }
  // What is included is text, whatever its name and its encoding.
  const texts = [...layer.values()].map(({ content }) => content);
  const included = new Set(
    texts.flatMap((text) => (typeof text === "string" ? includesIn(text) : [])).map(nameOf),
  );
  for (const [path, { content, origin }] of layer) {
    if (typeof content !== "string" && included.has(nameOf(path)))
      layer.set(path, textFile(origin.path));
  }
  return layer;
}
