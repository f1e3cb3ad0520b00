import { randomBytes } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { languages } from "../locales/catalogue.ts";
import { paths } from "../paths.ts";
import { UsageError } from "../source-file.ts";

/** All or nothing, and it replaces no file. */
export function startCourse(folder: string, language: string): void {
  const templateOf = (each: string): string => join(paths.locales, each, "new-course");
  const offered: string[] = languages.filter((each) => existsSync(templateOf(each)));
  if (!offered.includes(language)) {
    throw new UsageError(
      `--lang takes one of: ${offered.join(", ")}. “${language}” is not one of them.`,
    );
  }
  const filesOf = (each: string, pattern: string): [string, string][] =>
    globSync(pattern, { cwd: templateOf(each) }).map((file) => [
      file,
      join(templateOf(each), file),
    ]);
  // A language has its own copy only of the C that has comments to translate.
  const sources = new Map([
    ...filesOf("en", "**/*.{c,h}"),
    ...filesOf(language, "**/*.{md,yaml,c,h}"),
  ]);
  const taken = [...sources.keys()].find((file) => existsSync(join(folder, file)));
  if (taken !== undefined)
    throw new UsageError(`${join(folder, taken)} is there already. Nothing was changed.`);

  const id = randomBytes(3).toString("hex");
  for (const [file, source] of sources) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    const text = readFileSync(source, "utf8");
    writeFileSync(join(folder, file), text.replace("COURSE-ID", id));
  }
  console.log(
    `Started a course in ${folder}\nPreview it with: npx subpixel serve "${relative(".", folder) || "."}"`,
  );
}
