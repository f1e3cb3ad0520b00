// A file that a class has handed in, on disk or in a zip.

import { isUtf8 } from "node:buffer";
import { decodeText } from "../../../core/text/decode.ts";

/** Why the bytes of a file could not be had. */
export type FileProblem =
  | "tooLarge"
  | "notReadable"
  | "damagedZip"
  | "lockedZip"
  | "zipTooLarge"
  | "zipTooDeep"
  | "emptyZip";

export class UnreadableFile extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem);
  }
}

export interface FoundFile {
  /** From the folder that the teacher named, with / after each folder and each zip. */
  path: string;
  /** The path of the zip that one student sent it in. */
  sentIn?: string;
  /** Throws an `UnreadableFile`. */
  read(): Promise<Uint8Array>;
}

export function unreadable(path: string, problem: FileProblem): FoundFile {
  return { path, read: () => Promise.reject(new UnreadableFile(problem)) };
}

/** Windows writes names in the system's encoding, and macOS spells が as two characters. */
export function nameOf(bytes: Uint8Array): string {
  const name = isUtf8(bytes) ? new TextDecoder().decode(bytes) : decodeText(bytes);
  // Normalising a kanji would turn an old form of it into the common one.
  return name.replace(/\P{Script=Han}+/gu, (run) => run.normalize("NFC"));
}

const systemNames = /^(__MACOSX|node_modules|Thumbs\.db|desktop\.ini|\.DS_Store|\.git)$/i;
const systemPrefixes = /^(\._|\.~lock\.|~\$)/;

/** What a system or a tool leaves in a folder by itself. */
export function isLitter(name: string): boolean {
  return systemNames.test(name) || systemPrefixes.test(name);
}

export function joined(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

/** The same on every machine, which an order by language is not. */
export function byCodeUnits(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
