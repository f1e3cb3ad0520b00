// The `subpixel` command, for teachers' own courses.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { paths } from "../paths.ts";
import { adviceOn } from "../site/advice.ts";
import { readCourse } from "../site/course.ts";
import { checkOutputFolder } from "../site/output.ts";
import { buildSite } from "../site/site.ts";
import { UsageError } from "../source-file.ts";
import { type Command, command, readCommandLine } from "./command.ts";
import { grade } from "./grade.ts";
import { startCourse } from "./init.ts";
import { preview } from "./preview.ts";
import { writeRom } from "./rom.ts";

const usage = `Usage:
  subpixel init [FOLDER] [--lang en|ja]   start a course, with one example lesson
  subpixel serve [FOLDER] [--port 8080]   preview it, and reload whenever a file is saved
  subpixel build [FOLDER] [--out FOLDER]  write the site, the offline file and the SCORM zip
  subpixel grade COURSE HAND-INS          mark a folder, an LMS’s zip or one file
  subpixel rom [FOLDER] [--out FILE]      compile a student’s project to a .gba file
  subpixel --version                      print the version

FOLDER is the current one if it is left out. The site goes to dist inside it.
With --no-solutions, serve and build leave out the answers and the worked solutions.

For rom, FOLDER may also be a zip or one C file. The ROM is game.gba inside the folder.
  --placement NAME   rom, rom-fast, iwram or ewram
  --lang en|ja       the language of the compiler’s messages

For grade, COURSE is a course’s folder, or the word subpixel for Subpixel’s own lessons.
  --csv FILE         the table of marks, in place of marks.csv
  --pages FOLDER     the summary and the students’ pages, in place of marks-pages beside it
  --lesson NAME      only this lesson, or this part of the course; it may be repeated
  --class FILE       a CSV of the class’s ids, to find who is missing
  --gradescope FILE  write Gradescope’s results.json
  --show-private     tell each student which private case fails, for after the deadline
  --lang en|ja       in place of the language that the lessons are written in`;

function version(): string {
  const manifest = readFileSync(join(paths.root, "package.json"), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

function courseIn(named = "."): string {
  const folder = resolve(named);
  if (existsSync(join(folder, "course.yaml"))) return folder;
  throw new UsageError(
    `${folder} has no course.yaml. Name the course’s folder, or start one with: subpixel init`,
  );
}

/** Keeps a count on the terminal's last line. With none, it clears that. */
function showCount(count?: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${count === undefined ? "" : `${count}…`}`);
}

function editionFor(options: { "no-solutions"?: boolean }): "full" | "no-solutions" {
  return options["no-solutions"] ? "no-solutions" : "full";
}

const commands: Record<string, Command> = {
  init: command({
    folders: 1,
    options: { lang: "text" },
    run([folder = "."], { lang = "en" }) {
      startCourse(resolve(folder), lang);
    },
  }),
  serve: command({
    folders: 1,
    options: { port: "text", "no-solutions": "flag" },
    run: ([folder], options) =>
      preview(courseIn(folder), options.port ?? "8080", editionFor(options)),
  }),
  build: command({
    folders: 1,
    options: { out: "text", "no-solutions": "flag" },
    async run([folder], options) {
      const course = courseIn(folder);
      const out = resolve(options.out ?? join(course, "dist"));
      checkOutputFolder(out);
      const edition = editionFor(options);
      (await buildSite(course, { edition })).writeTo(out);
      console.log(
        `Wrote the site to ${out}, with subpixel-offline.html and subpixel-scorm.zip in it.`,
      );
      if (edition === "no-solutions")
        console.log("None of them has the answers or the worked solutions.");
      for (const line of adviceOn(readCourse(course), edition)) console.log(line);
    },
  }),
  rom: command({
    folders: 1,
    options: { out: "text", placement: "text", lang: "text" },
    run: ([folder = "."], options) => writeRom(folder, options),
  }),
  grade: command({
    folders: 2,
    options: {
      csv: "text",
      pages: "text",
      lesson: "list",
      class: "text",
      gradescope: "text",
      "show-private": "flag",
      lang: "text",
    },
    async run([course, handIns], options) {
      if (course === undefined || handIns === undefined)
        throw new UsageError(`grade needs the course, and then the hand-ins.\n\n${usage}`);
      const isOurs = course === "subpixel" && !existsSync(join(course, "course.yaml"));
      const folder = isOurs ? paths.lessons : courseIn(course);
      const lines = await grade(folder, handIns, options, showCount);
      showCount();
      console.log(lines.join("\n"));
    },
  }),
};

async function run(): Promise<void> {
  const { words, options } = readCommandLine(Object.values(commands), usage);
  const [name = "help", ...folders] = words;
  const asksVersion = options.version ?? name === "version";
  if (asksVersion || options.help || name === "help") {
    console.log(asksVersion ? version() : usage);
    return;
  }

  const chosen = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!chosen) throw new UsageError(`There is no command “${name}”.\n\n${usage}`);
  const extra = folders[chosen.folders];
  if (extra !== undefined)
    throw new UsageError(`“${extra}” is one folder too many. Put a name with spaces in quotes.`);
  const stray = Object.keys(options).find((option) => !Object.hasOwn(chosen.options, option));
  if (stray !== undefined) throw new UsageError(`${name} has no option --${stray}.\n\n${usage}`);
  await chosen.run(folders, options);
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
