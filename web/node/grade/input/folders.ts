// The files of whatever the teacher has named: a folder, a zip or one file.

import { openAsBlob, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, sep } from "node:path";
import { largestHandIn } from "../../../core/work/hand-in-file.ts";
import { byCodeUnits, type FoundFile, isLitter, joined, nameOf, unreadable } from "./found-file.ts";
import { filesInZip, isZip } from "./zips.ts";

/** Whether a file or a folder, by its real path, is the teacher's own and no part of the class's work. */
export type IsOwn = (path: string) => boolean;

class Walk {
  private readonly visited = new Set<string>();

  constructor(private readonly isOwn: IsOwn) {}

  /** `place` is in bytes, since a name on the disk need not be UTF-8. The top's `path` is empty. */
  async *filesAt(place: Buffer, path: string): AsyncGenerator<FoundFile> {
    const shown = path || basename(nameOf(place));
    try {
      const real = realpathSync.native(place, "buffer");
      if (path !== "" && this.isOwn(real.toString())) return;
      const status = statSync(real);
      if (status.isDirectory()) yield* this.filesInFolder(real, path);
      else if (status.isFile()) yield* this.filesInFile(await openAsBlob(real), path, shown);
      else yield unreadable(shown, "notReadable");
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      yield unreadable(shown, "notReadable");
    }
  }

  private async *filesInFolder(folder: Buffer, path: string): AsyncGenerator<FoundFile> {
    // A link may lead back to a folder that holds it.
    if (this.visited.has(folder.toString("latin1"))) return;
    this.visited.add(folder.toString("latin1"));
    const entries = readdirSync(folder, "buffer")
      .map((bytes) => ({ bytes, name: nameOf(bytes) }))
      .filter(({ name }) => !isLitter(name))
      .sort((one, other) => byCodeUnits(one.name, other.name));
    for (const { bytes, name } of entries)
      yield* this.filesAt(Buffer.concat([folder, Buffer.from(sep), bytes]), joined(path, name));
  }

  private async *filesInFile(file: Blob, path: string, shown: string): AsyncGenerator<FoundFile> {
    const opening = new Uint8Array(await file.slice(0, 4).arrayBuffer());
    if (isZip(opening)) yield* filesInZip(file, path);
    else if (file.size > largestHandIn) yield unreadable(shown, "tooLarge");
    else {
      const bytes = new Uint8Array(await file.arrayBuffer());
      yield { path: shown, read: () => Promise.resolve(bytes) };
    }
  }
}

/** In the order of their paths, one at a time. If `source` is a zip that cannot be opened, its path is empty. */
export function filesIn(source: string, isOwn: IsOwn): AsyncGenerator<FoundFile> {
  return new Walk(isOwn).filesAt(Buffer.from(source), "");
}
