// The course as its authors wrote it: lessons/course.yaml and a folder for each lesson.

import { join } from "node:path";
import { z } from "zod";
import type { Language, Translated } from "../shared/language.ts";
import { readYaml } from "./read-yaml.ts";
import { plainName, translated } from "./schemas.ts";
import { SourceError, SourceFile } from "./source-file.ts";
import { readTasks, type TaskFile } from "./tasks/read.ts";

const courseSchema = z.strictObject({
  parts: z.array(
    z.strictObject({
      title: translated,
      // A folder's name, or the title of a lesson that is not written yet.
      lessons: z.array(z.union([plainName, z.strictObject({ planned: translated })])),
    }),
  ),
});

const lessonSchema = z.strictObject({
  start: z.string(),
  minutes: z.coerce.number().int().positive(),
});

const frontMatterSchema = z.strictObject({ title: z.string(), summary: z.string() });

export interface LessonText {
  file: SourceFile;
  title: string;
  summary: string;
  /** The Markdown, with blank lines for the front matter so that line numbers hold. */
  body: string;
}

export interface Lesson {
  number: number;
  name: string;
  folder: string;
  part: Translated<string>;
  minutes: number;
  /** The link that the lab opens at. */
  start: string;
  settings: SourceFile;
  texts: Translated<LessonText>;
  tasks: TaskFile | undefined;
}

export interface PlannedLesson {
  number: number;
  planned: Translated<string>;
}

export interface Part {
  title: Translated<string>;
  lessons: (Lesson | PlannedLesson)[];
}

export function isWritten(lesson: Lesson | PlannedLesson): lesson is Lesson {
  return "folder" in lesson;
}

export function writtenLessons(course: Part[]): Lesson[] {
  return course.flatMap((part) => part.lessons).filter(isWritten);
}

function readText(folder: string, language: Language): LessonText {
  const file = new SourceFile(join(folder, `${language}.md`));
  const [block, yaml] = /^(---\n.*?\n)---\n/s.exec(file.text) ?? [];
  if (block === undefined) {
    throw new SourceError(
      file.path,
      1,
      "a lesson begins with its title and summary between --- lines.",
    );
  }
  const body = block.replace(/[^\n]/g, "") + file.text.slice(block.length);
  return { file, body, ...readYaml(file, frontMatterSchema, yaml).data };
}

function readLesson(root: string, name: string, number: number, part: Translated<string>): Lesson {
  const folder = join(root, name);
  const settings = new SourceFile(join(folder, "lesson.yaml"));
  const texts = { en: readText(folder, "en"), ja: readText(folder, "ja") };
  const tasks = readTasks(join(folder, "tasks.yaml"));
  return {
    number,
    name,
    folder,
    part,
    settings,
    texts,
    tasks,
    ...readYaml(settings, lessonSchema).data,
  };
}

export function readCourse(root: string): Part[] {
  const { parts } = readYaml(new SourceFile(join(root, "course.yaml")), courseSchema).data;
  let number = 0;
  return parts.map(({ title, lessons }) => ({
    title,
    lessons: lessons.map((entry) =>
      typeof entry === "string"
        ? readLesson(root, entry, ++number, title)
        : { number: ++number, ...entry },
    ),
  }));
}
