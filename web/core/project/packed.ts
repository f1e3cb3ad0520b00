// A project as the value of a link's `project` key. docs/contributing/stored-data.md has its format.

import { deflateSync, Inflate } from "fflate";
import { Refusal } from "../engine/refusal.ts";
import { fromBase64, toBase64Url } from "../stored/base64.ts";
import { fingerprint } from "../stored/fingerprint.ts";
import { isObject } from "../stored/json-file.ts";
import type { Translate } from "../text/messages.ts";
import { bytesOf, cleanTitle, type Content, perFile, type Project } from "./files.ts";
import { limitProblem, mostBytes, mostFiles } from "./limits.ts";
import { isValidPath, longestPath } from "./paths.ts";

const version = 1;
const checkLength = 5;
const lineEnd = 0x0a;
// A large file is a part of its own, so that it is not packed again after an edit of another.
const largeFile = 32_768;
// The files, and the lines that list them.
const mostUnpacked = mostBytes + mostFiles * 4 * longestPath;
// Deflate makes at most about a thousand bytes of one.
const inflateStep = 2048;

type FileList = (readonly [path: string, content: Content])[];

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const piece of pieces) {
    all.set(piece, end);
    end += piece.length;
  }
  return all;
}

/** The first part also has the title, and the count of all the files, which shows a part to be lost. */
function packPart(list: FileList, whole?: { title?: string; count: number }): string {
  const contents = list.map(([, content]) => bytesOf(content));
  const files = list.map(([path, content], index) => [
    path,
    contents[index]?.length,
    typeof content === "string" ? "text" : "data",
  ]);
  const plain = joined([bytesOf(`${JSON.stringify({ ...whole, files })}\n`), ...contents]);
  return fingerprint(plain) + toBase64Url(deflateSync(plain));
}

const packLarge = perFile((content, path) => packPart([[path, content]]));

export function pack({ files, title }: Project): string {
  const small = [...files].filter(([, { length }]) => length < largeFile);
  const large = [...files].filter(([, { length }]) => length >= largeFile);
  return [
    version,
    packPart(small, { title, count: files.size }),
    ...packLarge(new Map(large)).values(),
  ].join(".");
}

/** Throws if it is damaged, or is more than `most` bytes. */
function inflatePart(part: string, most: number): Uint8Array {
  const packed = fromBase64(part.slice(checkLength)) ?? new Uint8Array();
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    size += piece.length;
    pieces.push(piece);
  });
  for (let start = 0; start < packed.length && size <= most; start += inflateStep) {
    const end = start + inflateStep;
    inflate.push(packed.subarray(start, end), end >= packed.length);
  }
  const plain = joined(pieces);
  if (size > most || fingerprint(plain) !== part.slice(0, checkLength)) throw new RangeError();
  return plain;
}

/** Throws if it is damaged. */
function readPart(plain: Uint8Array): { header: Record<string, unknown>; list: FileList } {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let end = plain.indexOf(lineEnd) + 1;
  const header: unknown = JSON.parse(decoder.decode(plain.subarray(0, end)));
  if (!isObject(header) || !Array.isArray(header.files)) throw new RangeError();
  const list = (header.files as unknown[][]).map(([path, size, kind]): FileList[number] => {
    const isSize = typeof size === "number" && size >= 0;
    if (typeof path !== "string" || !isValidPath(path) || !isSize) throw new RangeError();
    const bytes = plain.slice(end, (end += size));
    return [path, kind === "text" ? decoder.decode(bytes) : bytes];
  });
  if (end !== plain.length) throw new RangeError();
  return { header, list };
}

/** Throws a `Refusal`. */
export function unpack(packed: string, t: Translate): Project {
  const [written = "", ...parts] = packed.split(".", mostFiles + 2);
  if (Number(written) > version) throw new Refusal(t("project.newerLink"));
  const files = new Map<string, Content>();
  let first: Record<string, unknown> | undefined;
  let room = mostUnpacked;
  try {
    if (Number(written) !== version) throw new RangeError();
    for (const part of parts) {
      const plain = inflatePart(part, room);
      room -= plain.length;
      const read = readPart(plain);
      first ??= read.header;
      for (const [path, content] of read.list) files.set(path, content);
    }
    if (first?.count !== files.size) throw new RangeError();
  } catch (cause) {
    throw new Refusal(t("project.damagedLink", { most: mostBytes }), { cause });
  }
  const problem = limitProblem(files, t);
  if (problem !== undefined) throw new Refusal(problem);
  return { files, title: typeof first.title === "string" ? cleanTitle(first.title) : undefined };
}
