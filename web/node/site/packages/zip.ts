import { zipSync } from "fflate";

/** With one date for all, so that the same course always gives the same bytes. */
export function zipOf(files: Iterable<readonly [path: string, content: Uint8Array]>): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 6, mtime: new Date(2000, 0, 1) }));
}
