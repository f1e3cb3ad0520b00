// The `subpixel` command, for teachers' own courses.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { paths } from "../paths.ts";
import { checkOutputFolder } from "../site/output.ts";
import { buildSite } from "../site/site.ts";
import { UsageError } from "../source-file.ts";
import { startCourse } from "./init.ts";
import { preview } from "./preview.ts";

const usage = `Usage:
  subpixel init [FOLDER] [--lang en|ja]   start a course, with one example lesson
  subpixel serve [FOLDER] [--port 8080]   preview it, and reload whenever a file is saved
  subpixel build [FOLDER] [--out FOLDER]  write the site, the offline file and the SCORM zip
  subpixel --version                      print the version

FOLDER is the current one if it is left out. The site goes to dist inside it.`;

function version(): string {
  const manifest = readFileSync(join(paths.root, "package.json"), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

const optionOf: Partial<Record<string, string>> = { init: "lang", serve: "port", build: "out" };

/** A text is all that there is to do: print it. */
function readArguments(): { command: string; folder: string; option?: string } | string {
  const text = { type: "string" } as const;
  let parsed;
  try {
    parsed = parseArgs({
      allowPositionals: true,
      options: {
        lang: text,
        port: text,
        out: text,
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
  } catch (error) {
    throw new UsageError(`${error instanceof Error ? error.message : ""}\n\n${usage}`, {
      cause: error,
    });
  }
  const { help, version: asksVersion, ...options } = parsed.values;
  const [command = "help", folder = ".", extra] = parsed.positionals;
  if (asksVersion || command === "version") return version();
  if (help || command === "help") return usage;

  if (!Object.hasOwn(optionOf, command))
    throw new UsageError(`There is no command “${command}”.\n\n${usage}`);
  if (extra !== undefined)
    throw new UsageError(`“${extra}” is one folder too many. Put a name with spaces in quotes.`);
  const stray = Object.keys(options).find((name) => name !== optionOf[command]);
  if (stray !== undefined) throw new UsageError(`${command} has no option --${stray}.\n\n${usage}`);
  return { command, folder: resolve(folder), option: Object.values(options)[0] };
}

async function build(folder: string, out: string): Promise<void> {
  checkOutputFolder(out);
  (await buildSite(folder)).writeTo(out);
  console.log(`Wrote the site to ${out}, with subpixel-offline.html and subpixel-scorm.zip in it.`);
}

async function run(): Promise<void> {
  const wanted = readArguments();
  if (typeof wanted === "string") {
    console.log(wanted);
    return;
  }
  const { command, folder, option } = wanted;
  if (command === "init") {
    startCourse(folder, option ?? "en");
    return;
  }
  if (!existsSync(join(folder, "course.yaml"))) {
    throw new UsageError(
      `${folder} has no course.yaml. Name the course’s folder, or start one with: subpixel init`,
    );
  }
  if (command === "serve") await preview(folder, option ?? "8080");
  else await build(folder, option === undefined ? join(folder, "dist") : resolve(option));
}

try {
  await run();
} catch (error) {
  // The system's own errors, such as a full disk, name their cause and their path.
  if (!(error instanceof UsageError) && !(error instanceof Error && "syscall" in error))
    throw error;
  console.error(error.message);
  // A preview that could not start is still watching its folder.
  process.exit(1);
}
