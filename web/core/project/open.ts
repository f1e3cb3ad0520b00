// The ways in which files become a project: from a disk or a zip, and from a script.

import { kitMakefile } from "./file-kinds.ts";
import type { Content, Files } from "./files.ts";
import { type Found, gather, type Gathered, listFound, type Reader } from "./gather.ts";

/** Other files may name these in their #include lines. */
const sourceFolders = ["src", "source", "include"];

function sharedFolder(all: readonly Found[]): string | undefined {
  const folder = /^[^/]+(?=\/)/.exec(all[0]?.path ?? "")?.[0];
  return all.every(({ path }) => path.startsWith(`${folder ?? ""}/`)) ? folder : undefined;
}

/** Takes off the folders that everything is in. Subpixel's own zip has exactly one. */
function unwrapped(all: readonly Found[]): readonly Found[] {
  const folder = sharedFolder(all);
  const isOwn = all.some(({ savedAs }) => savedAs);
  if (folder === undefined || (!isOwn && sourceFolders.includes(folder.toLowerCase()))) return all;
  const inside = all.map((found) => ({ ...found, path: found.path.slice(folder.length + 1) }));
  return isOwn ? inside : unwrapped(inside);
}

/** A folder, the inside of a zip, or some loose files. Throws a `Refusal`. */
export async function openFound(
  all: AsyncIterable<Found> | Iterable<Found>,
  reader: Reader,
): Promise<Gathered & { folder?: string }> {
  const listed = await listFound(all, reader.t);
  const gathered = await gather(unwrapped(listed), reader);
  // It came with a saved zip, which has been unpacked since.
  const isOfKit = ([path, content]: [string, Content]): boolean =>
    path === "Makefile" && content === kitMakefile;
  const files = new Map([...gathered.files].filter((file) => !isOfKit(file)));
  return { ...gathered, files, folder: sharedFolder(listed) };
}

function foundOf([path, given]: [string, unknown]): Found {
  let content: Content;
  if (typeof given === "string") content = given;
  else if (given instanceof ArrayBuffer) content = new Uint8Array(given);
  else if (ArrayBuffer.isView(given))
    content = new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
  else throw new TypeError(`The file “${path.slice(0, 80)}” must be text or a Uint8Array.`);
  // Bytes are copied, since the caller may go on to change them.
  return { path, size: content.length, read: () => Promise.resolve(content.slice()) };
}

/** The argument of `loadProject`. Its paths stay as they are. Throws a `Refusal` or a TypeError. */
export async function openObject(given: unknown, reader: Reader): Promise<Files> {
  if (Object.prototype.toString.call(given) !== "[object Object]")
    throw new TypeError('A project must be an object such as {"main.c": "…"}.');
  const found = Object.entries(given as object).map(foundOf);
  return (await gather(await listFound(found, reader.t), reader, true)).files;
}

/** What `project` returns. */
export function objectOf(files: Files): Record<string, Content> {
  return Object.fromEntries([...files].map(([path, content]) => [path, content.slice()]));
}
