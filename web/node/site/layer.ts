// Files that a teacher has written, each with its place, for naming the line of a mistake.

import { isC } from "../../core/project/file-kinds.ts";
import type { Content, Files } from "../../core/project/files.ts";
import type { Language } from "../../core/text/language.ts";
import { withCommentsIn } from "./translated-comments.ts";

export interface WrittenFile {
  content: Content;
  /** The file on disk that holds it, and the line there at which it, or its last edit, begins. */
  origin: { path: string; line: number; isEdit?: boolean };
}

/** By their paths in the project. */
export type Layer = ReadonlyMap<string, WrittenFile>;

export function contentsOf(layer: Layer): Files {
  return new Map([...layer].map(([path, { content }]) => [path, content]));
}

export function inLanguage(language: Language, layer: Layer): Layer {
  const translated = (path: string, { content, origin }: WrittenFile): WrittenFile => {
    const hasComments = typeof content === "string" && isC(path);
    return { content: hasComments ? withCommentsIn(language, content) : content, origin };
  };
  return new Map([...layer].map(([path, file]) => [path, translated(path, file)]));
}
