import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Kit } from "../../core/project/kit.ts";
import { paths } from "../paths.ts";

/** The files that every saved project is given, to build with GCC. */
export function fixedKitFiles(): Kit {
  const read = (path: string): string => readFileSync(join(paths.source, "runtime", path), "utf8");
  const names = readdirSync(join(paths.source, "runtime/kit")).sort();
  return {
    ...Object.fromEntries(names.map((name) => [name, read(`kit/${name}`)])),
    "include/gba.h": read("gba.h"),
  };
}
