// The paths of a project's files, and the #include lines that name them.

import type { Files } from "./files.ts";

export const longestPath = 255;

/** A path as any system writes it, brought inside the project: no drive, and nothing above the top. */
export function cleanPath(path: string): string {
  const names: string[] = [];
  // macOS stores an accent apart from its letter, and an #include has them as one.
  const plain = path.normalize("NFC").replace(/^[a-z]:(?=[\\/])/i, "");
  for (const name of plain.split(/[\\/]/)) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names.join("/");
}

export function isValidPath(path: string): boolean {
  const isPrintable = !/[\p{Cc}\p{Cs}]/u.test(path);
  return path !== "" && path.length <= longestPath && isPrintable && path === cleanPath(path);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its / at the end. Empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** In lower case, without its dot. */
export function extensionOf(path: string): string {
  return /\.([^./]*)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[^./]*$/, "");
}

export function isPicture(path: string): boolean {
  return ["png", "bmp", "gif", "jpg", "jpeg", "webp"].includes(extensionOf(path));
}

/** What stands between the quotes or brackets of each #include. */
export function includesIn(text: string): string[] {
  const lines = text.matchAll(/#[ \t]*include[ \t]*["<]([^">\r\n]{1,255})[">]/g);
  return Array.from(lines, ([, name = ""]) => name);
}

/** The file that an #include in `from` most likely means. The compiler has the last word. */
export function includedFile(files: Files, from: string, written: string): string | undefined {
  const beside = cleanPath(folderOf(from) + written);
  if (files.has(beside)) return beside;
  const paths = [...files.keys()];
  const endingIn = (end: string): string | undefined =>
    paths.find((path) => `/${path.toLowerCase()}`.endsWith(`/${end.toLowerCase()}`));
  return endingIn(beside) ?? endingIn(cleanPath(written)) ?? endingIn(nameOf(cleanPath(written)));
}

/** The file to show first. */
export function fileWithMain(files: Files): string | undefined {
  const definesMain = /^(?:\w[\w \t]{0,40})?[ \t]{0,16}\bmain\s{0,9}\([^()]{0,80}\)(?!\s{0,9};)/m;
  const found = [...files]
    .filter(([path]) => extensionOf(path) === "c")
    .filter(([, content]) => typeof content === "string" && definesMain.test(content))
    .map(([path]) => path);
  return found.find((path) => nameOf(path) === "main.c") ?? found[0];
}

const collator = new Intl.Collator("en", { numeric: true });

/** As a file manager lists them: a folder's own folders first, and 2 before 10. */
export function inListOrder(paths: Iterable<string>): string[] {
  const compare = (one: string[], other: string[]): number => {
    const depth = one.findIndex((name, index) => name !== other[index]);
    const isFile = (names: string[]): number => Number(depth === names.length - 1);
    const [name = "", otherName = ""] = [one[depth], other[depth]];
    const byName = collator.compare(name, otherName) || (name < otherName ? -1 : 1);
    return isFile(one) - isFile(other) || byName;
  };
  return Array.from(paths, (path) => path.split("/"))
    .sort(compare)
    .map((names) => names.join("/"));
}

/** A project's title, as the name of a file that any system can save. */
export function fileNameFor(title: string | undefined, fallback: string): string {
  const name = (title ?? "").replace(/[\\/<>:"|?*]/g, "-").replace(/^[. ]+|[. ]+$/g, "");
  return name === "" ? fallback : name;
}
