import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const paths = {
  root,
  source: join(root, "src"),
  kernels: join(root, "src/kernels"),
  web: join(root, "web"),
  lessons: join(root, "lessons"),
  /** Where CMake built the engine. */
  engine: process.env.SUBPIXEL_ENGINE ?? join(root, "build/wasm"),
  /** Where tools/build-rom puts the GBA ROM, if it can. */
  rom: join(root, "build/gba/subpixel.gba"),
  dist: join(root, "dist"),
};

export function packageFile(name: string): string {
  return join(root, "node_modules", name);
}
