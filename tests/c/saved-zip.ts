// A project as "Save as zip" gives it, unpacked and built with make.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import type { Content } from "../../web/core/project/files.ts";
import { kitFor } from "../../web/core/project/kit.ts";
import { zipOf } from "../../web/core/project/zip.ts";
import { fixedKitFiles } from "../../web/node/site/kit-files.ts";
import { scratchFolder } from "../support/scratch.ts";

export function savedZip(given: Record<string, Content>): Uint8Array {
  const files = new Map(Object.entries(given));
  return zipOf(files, "game", kitFor(files, fixedKitFiles()));
}

export function romFromMake(files: Record<string, Content>, ...words: string[]): Buffer {
  const unpacked = Object.entries(unzipSync(savedZip(files)));
  const top = scratchFolder(
    Object.fromEntries(unpacked.map(([path, bytes]) => [path, Buffer.from(bytes)])),
  );
  // Without the settings of the make that runs the tests.
  const env = { PATH: process.env.PATH };
  execFileSync("make", words, { cwd: join(top, "game"), env, stdio: "pipe" });
  return readFileSync(join(top, "game/game.gba"));
}
