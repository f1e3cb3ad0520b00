// Adding, renaming and deleting files. A path that ends in / stands for a folder, with all in it.

import type { Translate } from "../text/messages.ts";
import { type Files, isSameContent } from "./files.ts";
import { cleanPath, includesIn, isValidPath, nameOf } from "./paths.ts";

export function pathsUnder(files: Files, path: string): string[] {
  const isFolder = path.endsWith("/");
  return [...files.keys()].filter((each) => (isFolder ? each.startsWith(path) : each === path));
}

export function without(files: Files, paths: readonly string[]): Files {
  const gone = new Set(paths);
  return new Map([...files].filter(([path]) => !gone.has(path)));
}

/** A name as it is typed, maybe with an input method's full-width letters. */
export function typedPath(typed: string): string {
  const narrow = typed.replace(/[\uFF01-\uFF5E]/g, (letter) => letter.normalize("NFKC"));
  const names = narrow.split(/[\\/]/).map((name) => name.trim());
  return cleanPath(names.join("/"));
}

/** Why a file cannot be given this path. It must also do on Windows, where case does not count. */
export function newPathProblem(files: Files, path: string, t: Translate): string | undefined {
  if (!isValidPath(path) || /[<>:"|?*]|\.(\/|$)/.test(path)) return t("project.badName");
  const folded = `${path.toLowerCase()}/`;
  const clash = [...files.keys()].find((each) => {
    const other = `${each.toLowerCase()}/`;
    return other.startsWith(folded) || folded.startsWith(other);
  });
  return clash === undefined ? undefined : t("project.nameTaken", { path: clash });
}

/** The new path of each file, by its old one, once the file or folder `from` is `to`. */
export function movesOf(files: Files, from: string, to: string): Map<string, string> {
  const start = from.endsWith("/") && to !== "" ? `${to}/` : to;
  return new Map(pathsUnder(files, from).map((path) => [path, start + path.slice(from.length)]));
}

export function moved(files: Files, moves: ReadonlyMap<string, string>): Files {
  return new Map([...files].map(([path, content]) => [moves.get(path) ?? path, content]));
}

/** A file that comes without a folder replaces the project's one file of that name, wherever it is. */
export function placed(files: Files, arriving: Files, folder = ""): Files {
  const placeOf = (path: string): string => {
    const namesakes = [...files.keys()].filter((each) =>
      [each, nameOf(each)].some((name) => name.toLowerCase() === path.toLowerCase()),
    );
    const [only] = namesakes;
    return only !== undefined && namesakes.length === 1 ? only : folder + path;
  };
  return new Map([...arriving].map(([path, content]) => [placeOf(path), content]));
}

/**
 * Takes back a change to `paths`. No edit that was made since is lost: a new file stays, with the
 * new ones that it includes, and any other is kept beside its old version.
 */
export function undone(
  before: Files,
  after: Files,
  now: Files,
  paths: readonly string[],
): { files: Files; kept: string[] } {
  const edited = [...now].filter(
    ([path, content]) => paths.includes(path) && !isSameContent(content, after.get(path)),
  );
  const included = edited
    .flatMap(([, content]) => (typeof content === "string" ? includesIn(content) : []))
    .map(nameOf);
  const files = new Map(now);
  const kept: string[] = [];
  for (const path of paths) {
    const old = before.get(path);
    const edit = edited.find(([each]) => each === path)?.[1];
    if (old === undefined) {
      if (edit !== undefined || included.includes(nameOf(path))) kept.push(path);
      else files.delete(path);
      continue;
    }
    files.set(path, old);
    if (edit === undefined) continue;
    let spare = `${path}.edited`;
    while (files.has(spare)) spare += "_";
    files.set(spare, edit);
    kept.push(spare);
  }
  return { files, kept };
}
