// The course as its authors wrote it: course.yaml and a folder for each lesson.

import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { formatLink } from "../../core/links/link.ts";
import { type Language, sourceLanguage, type Translated } from "../../core/text/language.ts";
import { languages } from "../locales/catalogue.ts";
import { paths } from "../paths.ts";
import { findName, SourceError, SourceFile } from "../source-file.ts";
import { type GlossaryFile, readGlossary } from "./glossary-file.ts";
import { readYaml } from "./read-yaml.ts";
import { inEveryLanguage, plainName, translated, typedNumber } from "./schemas.ts";
import { readState } from "./state.ts";
import { readTasks, type TaskFile } from "./tasks/task-file.ts";

/** In a course's list, this goes before the name of one of Subpixel's own lessons. */
const builtIn = "subpixel/";

const courseSchema = z.strictObject({
  id: plainName.optional(),
  title: translated.optional(),
  summary: translated.optional(),
  languages: z.tuple([z.enum(languages)], z.enum(languages)).optional(),
  parts: z.array(
    z.strictObject({
      title: translated,
      wayIn: z.strictObject({ title: translated, summary: translated }).optional(),
      // A folder's name, or the title of a lesson that is not written yet.
      lessons: z.array(z.union([z.string(), z.strictObject({ planned: translated })])),
    }),
  ),
});

const lessonSchema = z.strictObject({
  start: z.string().optional(),
  minutes: typedNumber.pipe(z.number().int().positive()),
});

const frontMatterSchema = z.strictObject({ title: z.string(), summary: z.string() });

export interface LessonText {
  file: SourceFile;
  /** Where a lesson lacks the language that is wanted, the one that stands in. */
  language: Language;
  title: string;
  summary: string;
  /** The Markdown, with blank lines for the front matter so that line numbers hold. */
  body: string;
}

export interface Lesson {
  number: number;
  /** In addresses. */
  name: string;
  /** In stored progress, and in the `task` event. */
  storedName: string;
  folder: string;
  part: Translated<string>;
  minutes: number;
  /** The link that the lab opens at. */
  start: Translated<string>;
  /** Without one, the lab is out of sight until something sets it up. */
  hasStart: boolean;
  settings: SourceFile;
  texts: Translated<LessonText>;
  tasks: TaskFile | undefined;
  glossary: GlossaryFile | undefined;
}

export interface PlannedLesson {
  number: number;
  planned: Translated<string>;
}

export interface Part {
  title: Translated<string>;
  /** The front page offers to begin at this part, in these words. */
  wayIn?: { title: Translated<string>; summary: Translated<string> };
  lessons: (Lesson | PlannedLesson)[];
}

export interface Course {
  file: SourceFile;
  id?: string;
  /** Subpixel's own course has neither. */
  title?: Translated<string>;
  summary?: Translated<string>;
  /** The pages of the first are at the site's root. */
  languages: [Language, ...Language[]];
  /** Otherwise they are those of its lessons. */
  namesLanguages: boolean;
  parts: Part[];
}

export function isWritten(lesson: Lesson | PlannedLesson): lesson is Lesson {
  return "folder" in lesson;
}

export function writtenLessons({ parts }: Pick<Course, "parts">): Lesson[] {
  return parts.flatMap((part) => part.lessons).filter(isWritten);
}

/** A folder's name if it is plain. Any other gives one that servers and zip files all take. */
function nameFor(folderName: string): string {
  if (plainName.safeParse(folderName).success) return folderName;
  const words = folderName
    .normalize("NFKC")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["lesson"];
  const hash = createHash("sha256").update(folderName.normalize("NFC")).digest("hex").slice(0, 6);
  return `${words.join("-").slice(0, 30)}-${hash}`;
}

function readText(folder: string, language: Language): LessonText | undefined {
  const path = join(folder, `${language}.md`);
  if (!existsSync(path)) return undefined;
  const file = new SourceFile(path);
  const [block, yaml] = /^(\s*---[ \t]*\n.*?\n)---[ \t]*(?:\n|$)/s.exec(file.text) ?? [];
  if (block === undefined)
    throw new SourceError(
      file.path,
      1,
      "a lesson begins with its title and summary between --- lines.",
    );
  const body = block.replace(/[^\n]/g, "") + file.text.slice(block.length);
  return { file, language, body, ...readYaml(file, frontMatterSchema, yaml).data };
}

type Listing = Pick<Lesson, "folder" | "name" | "storedName" | "number" | "part">;

function readLesson(listing: Listing): Lesson {
  const { folder } = listing;
  const settings = new SourceFile(join(folder, "lesson.yaml"));
  const texts = inEveryLanguage((language) => readText(folder, language));
  if (!texts) {
    const names = languages.map((language) => `${language}.md`).join(", ");
    const problem = `this file is missing. A lesson needs at least one of: ${names}.`;
    throw new SourceError(join(folder, `${sourceLanguage}.md`), 1, problem);
  }
  const tasks = readTasks(join(folder, "tasks.yaml"));
  const { start, minutes } = readYaml(settings, lessonSchema).data;
  const startIn = (language: Language): string =>
    formatLink(readState(start ?? "lab=motion", { file: settings, line: 1, language }));
  return {
    ...listing,
    start: Object.fromEntries(languages.map((each) => [each, startIn(each)])) as Translated<string>,
    hasStart: start !== undefined,
    minutes,
    settings,
    texts,
    tasks,
    glossary: readGlossary(join(folder, "glossary.yaml")),
  };
}

export function builtInLessons(): string[] {
  const names = readdirSync(paths.lessons).filter((name) =>
    existsSync(join(paths.lessons, name, "lesson.yaml")),
  );
  return names.map((name) => builtIn + name);
}

/** `entry` is as in course.yaml. */
export function lessonCalled(entry: string, lessons: readonly Lesson[]): Lesson | undefined {
  if (!entry.startsWith(builtIn)) return lessons.find(({ name }) => name === nameFor(entry));
  return lessons.find(({ folder }) => folder === join(paths.lessons, entry.slice(builtIn.length)));
}

let ownLessons: Lesson[] | undefined;

export function builtInLesson(entry: string): Lesson | undefined {
  ownLessons ??= writtenLessons(readCourse(paths.lessons));
  return lessonCalled(entry, ownLessons);
}

/** Those of the course's own lessons, or all if it has none. */
function languagesOf(lessons: Lesson[], root: string): Course["languages"] {
  const own = lessons.filter(
    ({ folder }) => root === paths.lessons || !folder.startsWith(paths.lessons),
  );
  const [first, ...rest] = languages.filter((language) =>
    own.some(({ texts }) => texts[language].language === language),
  );
  return first ? [first, ...rest] : [...languages];
}

export function readCourse(root: string): Course {
  const file = new SourceFile(join(root, "course.yaml"));
  const yaml = readYaml(file, courseSchema);
  const names = new Set<string>();
  let number = 0;

  const parts = yaml.data.parts.map(({ title, wayIn, lessons }, partIndex) => ({
    title,
    wayIn,
    lessons: lessons.map((entry, index) => {
      if (typeof entry !== "string") return { number: ++number, ...entry };
      const refusal = (problem: string): Error =>
        new SourceError(file.path, yaml.lineOf(["parts", partIndex, "lessons", index]), problem);
      const [parent, wanted] = entry.startsWith(builtIn)
        ? [paths.lessons, entry.slice(builtIn.length)]
        : [root, entry];
      const found = findName(parent, wanted);
      if (found === undefined) {
        throw refusal(
          `there is no lesson “${entry}”. Name a folder beside this file, or one of: ${builtInLessons().join(", ")}.`,
        );
      }
      const name = nameFor(found);
      if (names.has(name)) throw refusal(`the course already has a lesson called “${name}”.`);
      names.add(name);
      const { id } = yaml.data;
      const storedName = id === undefined || parent === paths.lessons ? name : `${id}-${name}`;
      const folder = join(parent, found);
      return readLesson({ folder, name, storedName, number: ++number, part: title });
    }),
  }));
  const chosen = yaml.data.languages ?? languagesOf(writtenLessons({ parts }), root);
  return {
    ...yaml.data,
    // Not in its file, or a copy of that would share the students' work with it.
    id: root === paths.lessons ? "subpixel" : yaml.data.id,
    file,
    parts,
    namesLanguages: yaml.data.languages !== undefined,
    languages: [chosen[0], ...new Set(chosen.filter((each) => each !== chosen[0]))],
  };
}
