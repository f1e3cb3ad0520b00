// The files of a zip, and of the zips in it. Nothing is unpacked onto the disk.

import { unzipRaw, type ZipEntry } from "unzipit";
import { isSymbolicLink, unpacked } from "../../../core/project/zip.ts";
import { largestHandIn } from "../../../core/work/hand-in-file.ts";
import {
  byCodeUnits,
  type FoundFile,
  isLitter,
  joined,
  nameOf,
  unreadable,
  UnreadableFile,
} from "./found-file.ts";
import { isNamedByLms } from "./senders.ts";

const deepest = 3;
// Past this size, a file that was packed so tightly is no student's work.
const anyPackingUpTo = 5_000_000; // bytes
const tightestPacking = 200;

/** What may still be unpacked. */
interface Allowance {
  files: number;
  bytes: number;
}

interface Member {
  name: string;
  entry: ZipEntry;
}

export function isZip(opening: Uint8Array): boolean {
  const signature = String.fromCharCode(...opening.subarray(0, 4));
  // The second is a zip with nothing in it.
  return signature === "PK\x03\x04" || signature === "PK\x05\x06";
}

function isTooLarge({ size, compressedSize }: ZipEntry): boolean {
  return size > largestHandIn || size > Math.max(anyPackingUpTo, tightestPacking * compressedSize);
}

/** Takes what they unpack to out of `allowance`, before any is unpacked. */
async function membersOf(zip: Blob | Uint8Array, allowance: Allowance): Promise<Member[]> {
  const { entries } = await unzipRaw(zip).catch(() => {
    throw new UnreadableFile("damagedZip");
  });
  allowance.files -= entries.length;
  for (const entry of entries) allowance.bytes -= isTooLarge(entry) ? 0 : entry.size;
  if (allowance.files < 0 || allowance.bytes < 0) throw new UnreadableFile("zipTooLarge");

  const members = entries
    .map((entry) => ({ entry, name: nameOf(entry.nameBytes).replaceAll("\\", "/") }))
    .filter(({ entry, name }) => !name.endsWith("/") && !isSymbolicLink(entry))
    .filter(({ name }) => !name.split("/").some(isLitter));
  if (members.length === 0) throw new UnreadableFile("emptyZip");
  return members.sort((one, other) => byCodeUnits(one.name, other.name));
}

async function bytesOf(entry: ZipEntry): Promise<Uint8Array> {
  if (entry.encrypted) throw new UnreadableFile("lockedZip");
  if (isTooLarge(entry)) throw new UnreadableFile("tooLarge");
  return unpacked(entry).catch(() => {
    throw new UnreadableFile("damagedZip");
  });
}

interface Nesting {
  depth: number;
  /** Shared by a zip in a zip with all that it holds, so that it can use up nobody else's. */
  allowance?: Allowance;
  sentIn?: string;
}

async function* filesOfMember(
  entry: ZipEntry,
  path: string,
  { depth, allowance, sentIn }: Nesting,
): AsyncGenerator<FoundFile> {
  const reading = bytesOf(entry);
  const bytes = await reading.catch(() => undefined);
  if (!bytes || !isZip(bytes)) yield { path, sentIn, read: () => reading };
  else if (depth >= deepest) yield { ...unreadable(path, "zipTooDeep"), sentIn };
  else {
    const own = allowance ?? { files: 2000, bytes: 200_000_000 };
    yield* filesInZip(bytes, path, { depth: depth + 1, allowance: own, sentIn });
  }
}

/** A zip that cannot be opened comes as one file, which cannot be read. */
export async function* filesInZip(
  zip: Blob | Uint8Array,
  path: string,
  nesting: Nesting = { depth: 1 },
): AsyncGenerator<FoundFile> {
  const size = zip instanceof Blob ? zip.size : zip.length;
  const allowance = nesting.allowance ?? { files: 20_000, bytes: 500_000_000 + 20 * size };
  let members;
  try {
    members = await membersOf(zip, allowance);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    yield { ...unreadable(path, error.problem), sentIn: nesting.sentIn };
    return;
  }

  const isDownload = path === "" || members.some(({ name }) => isNamedByLms(name));
  const sentIn = nesting.sentIn ?? (isDownload ? undefined : path);
  for (const { entry, name } of members)
    yield* filesOfMember(entry, joined(path, name), { ...nesting, sentIn });
}
