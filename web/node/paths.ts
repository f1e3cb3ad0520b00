import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// The packaged command, build/cli/subpixel.js, is as deep as this file.
const root = fileURLToPath(new URL("../..", import.meta.url));

export const paths = {
  root,
  source: join(root, "src"),
  kernels: join(root, "src/kernels"),
  web: join(root, "web"),
  app: join(root, "web/app"),
  locales: process.env.SUBPIXEL_LOCALES ?? join(root, "locales"),
  exercises: join(root, "exercises"),
  lessons: join(root, "lessons"),
  /** Where CMake built the engine. */
  engine: process.env.SUBPIXEL_ENGINE ?? join(root, "build/wasm"),
  /** Where tools/build-rom puts the GBA ROM, if it can. */
  rom: join(root, "build/gba/subpixel.gba"),
  /** The routines of libgcc and newlib that students' ROMs link, if tools/build-arm-library could get them. */
  armLibrary: join(root, "build/gba/arm-library.bin"),
  dist: join(root, "dist"),
};

/** Wherever npm has put that package: in a checkout it is under this one, and once installed beside it. */
export function packageFile(name: string): string {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (found === undefined) throw new Error(`${name} is not installed. Run npm install.`);
  return found;
}
