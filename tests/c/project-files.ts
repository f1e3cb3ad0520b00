import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const projectsFolder = join(import.meta.dirname, "projects");

/** The text of every file in a folder and below it, by its path from there. */
export function filesIn(folder: string): Record<string, string> {
  const paths = globSync("**", { cwd: folder }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}
