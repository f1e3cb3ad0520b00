// Reading and writing a project's zip. A page fetches this when it is first needed.

import {
  BlobReader,
  configure,
  type FileEntry,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { type Zippable, zipSync } from "fflate";
import { Refusal } from "../engine/refusal.ts";
import { bytesOf, type Files } from "./files.ts";
import type { Found, Reader } from "./gather.ts";

configure({ useWebWorkers: false });

// Each file's comment in a zip of our own.
const comments = { text: "Subpixel text", data: "Subpixel data" };

async function pathOf(entry: FileEntry, reader: Reader): Promise<string> {
  // Windows writes names in the system's encoding, and does not say which that is.
  return entry.filenameUTF8 ? entry.filename : reader.decode(entry.rawFilename);
}

/** Reads only the list of files. Throws a `Refusal`, and so does reading one of them. */
export async function* filesInZip(zip: File, reader: Reader): AsyncGenerator<Found> {
  const { t } = reader;
  const refuse = (cause: unknown): never => {
    if (cause instanceof Refusal) throw cause;
    throw new Refusal(t("project.damagedZip", { name: zip.name }), { cause });
  };
  // The library stops as soon as a file has unpacked to more than its stated size.
  const read = async (entry: FileEntry): Promise<Uint8Array> => {
    if (entry.encrypted) throw new Refusal(t("project.lockedZip", { name: zip.name }));
    return entry.getData(new Uint8ArrayWriter(), { checkCrc32: true }).catch(refuse);
  };
  try {
    const archive = new ZipReader(new BlobReader(zip), { filenameValidation: "tolerant" });
    for await (const entry of archive.getEntriesGenerator()) {
      if (entry.directory || entry.symlink) continue;
      const path = await pathOf(entry, reader);
      // PowerShell ends a folder's name in a backslash.
      if (path.endsWith("\\")) continue;
      const savedAs = (["text", "data"] as const).find((kind) => comments[kind] === entry.comment);
      yield { path, size: entry.uncompressedSize, savedAs, read: () => read(entry) };
    }
  } catch (cause) {
    refuse(cause);
  }
}

/** Everything is inside `folder`, and text is UTF-8. */
export function zipOf(files: Files, folder: string): Uint8Array<ArrayBuffer> {
  const entries: Zippable = {};
  for (const [path, content] of files) {
    const comment = typeof content === "string" ? comments.text : comments.data;
    entries[`${folder}/${path}`] = [bytesOf(content), { comment }];
  }
  return zipSync(entries);
}
