// Reading and writing a project's zip.

import crc from "crc-32";
import { type Zippable, zipSync } from "fflate";
import { unzipRaw, type ZipEntry } from "unzipit";
import { Refusal } from "../engine/refusal.ts";
import { bytesOf, type Files } from "./files.ts";
import type { Found, Reader } from "./gather.ts";

// Each file's comment in a zip of our own.
const comments = { text: "Subpixel text", data: "Subpixel data", kit: "Subpixel kit" };

// Marked as from DOS, a name would be misread by Linux's unzip, although it is flagged as UTF-8.
const unixFile = { os: 3, attrs: 0o100644 << 16 };

/** The upper half of the attributes is a Unix file's mode. */
export function isSymbolicLink(entry: ZipEntry): boolean {
  return entry.externalFileAttributes >>> 28 === 0xa;
}

/** The library stops as soon as a file has passed its stated size, but leaves the checksum to us. */
export async function unpacked(entry: ZipEntry): Promise<Uint8Array> {
  const bytes = new Uint8Array(await entry.arrayBuffer());
  const { crc32 } = Reflect.get(entry, "_rawEntry") as { crc32: number };
  if (crc.buf(bytes) >>> 0 !== crc32) throw new Error("The checksum is wrong.");
  return bytes;
}

/** Reads only the list of files. Throws a `Refusal`, and so does reading one of them. */
export async function* filesInZip(zip: File, reader: Reader): AsyncGenerator<Found> {
  const { t } = reader;
  const refuse = (cause: unknown): never => {
    throw new Refusal(t("project.damagedZip", { name: zip.name }), { cause });
  };
  const read = async (entry: ZipEntry): Promise<Uint8Array> => {
    if (entry.encrypted) throw new Refusal(t("project.lockedZip", { name: zip.name }));
    return unpacked(entry).catch(refuse);
  };
  const { entries } = await unzipRaw(zip).catch(refuse);
  for (const entry of entries) {
    // Windows writes names in the system's encoding, and does not say which that is.
    const path = await reader.decode(entry.nameBytes);
    // PowerShell ends a folder's name in a backslash.
    if (/[\\/]$/.test(path) || isSymbolicLink(entry) || entry.comment === comments.kit) continue;
    const savedAs = (["text", "data"] as const).find((kind) => comments[kind] === entry.comment);
    yield { path, size: entry.size, savedAs, read: () => read(entry) };
  }
}

/** Everything is inside `folder`, and text is UTF-8. `kit` is from `kitFor`, and is never read back. */
export function zipOf(
  files: Files,
  folder: string,
  kit: Record<string, string> = {},
): Uint8Array<ArrayBuffer> {
  const entries: Zippable = {};
  for (const [path, content] of files) {
    const comment = typeof content === "string" ? comments.text : comments.data;
    entries[`${folder}/${path}`] = [bytesOf(content), { comment, ...unixFile }];
  }
  for (const [path, text] of Object.entries(kit))
    entries[`${folder}/${path}`] ??= [bytesOf(text), { comment: comments.kit, ...unixFile }];
  return zipSync(entries);
}
