// What is marked: a course's tasks, with the checks that the builder makes of them.

import { sumOf } from "../../core/grading/points.ts";
import type { TaskCheck } from "../../core/grading/task-check.ts";
import { Html } from "../../core/text/html.ts";
import type { Language } from "../../core/text/language.ts";
import type { Translate } from "../../core/text/messages.ts";
import type { CourseOutline } from "../../core/work/course-outline.ts";
import { catalogueOf } from "../locales/catalogue.ts";
import { type Course, type Lesson, lessonCalled, writtenLessons } from "../site/course.ts";
import type { PreparedTask } from "../site/markdown/context.ts";
import { outlineOf } from "../site/outline.ts";
import { openSiteTools, renderLessons } from "../site/site.ts";
import { UsageError } from "../source-file.ts";

export interface MarkedTask extends PreparedTask {
  lesson: Lesson;
  /** As the teacher knows it: LESSON/TASK, without the course's id. */
  label: string;
}

/** All that judging needs to know of a course. */
export interface Exam {
  language: Language;
  checks: TaskCheck[];
  /** Their definitions, by name. */
  exercises: Map<string, string>;
}

export interface Scheme {
  outline: CourseOutline;
  title: string;
  language: Language;
  t: Translate;
  /** In the order of the text. */
  tasks: MarkedTask[];
  possible: number;
  exam: Exam;
  /** Students are told which private case they fail. */
  showsPrivate?: boolean;
}

/** By its folder's name, its number, or the title of its part. */
function lessonsCalled(typed: string, lessons: Lesson[]): Lesson[] {
  const folded = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  const named = lessonCalled(typed.trim().replace(/^\.[/\\]|[/\\]$/g, ""), lessons);
  if (named) return [named];
  return lessons.filter(({ number, part }) =>
    [String(number), ...Object.values(part)].map(folded).includes(folded(typed)),
  );
}

/** All, if none is named. */
function chosenLessons(course: Course, wanted: string[]): Lesson[] {
  const lessons = writtenLessons(course);
  if (wanted.length === 0) return lessons;
  const isKnown = (typed: string): boolean => lessonsCalled(typed, lessons).length > 0;
  const names = wanted.flatMap((typed) => (isKnown(typed) ? typed : typed.split(/[,，、]/)));
  const unknown = names.find((typed) => !isKnown(typed));
  if (unknown !== undefined) {
    const all = lessons.map(({ number, name }) => `${name} (${number})`).join(", ");
    const parts = new Set(lessons.map(({ part }) => `“${part[course.languages[0]]}”`));
    throw new UsageError(
      `The course has no lesson or part “${unknown}”. Its lessons are: ${all}. Its parts are: ${[...parts].join(", ")}.`,
    );
  }
  return names.flatMap((typed) => lessonsCalled(typed, lessons));
}

/** The first of the course's in which all those lessons are written, or else its first. */
export function languageOfLessons(course: Course, wanted: string[] = []): Language {
  const lessons = chosenLessons(course, wanted).filter(({ tasks }) => tasks);
  const isWrittenIn = (language: Language): boolean =>
    lessons.every(({ texts }) => texts[language].language === language);
  return course.languages.find(isWrittenIn) ?? course.languages[0];
}

// Every student's page has its own copy of a question's picture.
const largestPicture = 200_000; // bytes

function inlined(name: string, content: Buffer): string {
  const [, type] = /^picture\.(\w+)$/.exec(name) ?? [];
  const fits = type !== undefined && content.length <= largestPicture;
  return fits ? `data:image/${type};base64,${content.toString("base64")}` : "";
}

/** The builder's own markup, without what needs the lab, the site or KaTeX's fonts. */
function standingAlone({ text }: Html): Html {
  return new Html(
    text
      .replace(/<input class="scrubber" value="([^"]*)"[^>]*>/g, "$1")
      .replace(/<\/?(a|button)\b[^>]*>|<img src=""[^>]*>/g, ""),
  );
}

export async function openScheme(
  course: Course,
  language: Language,
  wantedLessons: string[] = [],
): Promise<Scheme> {
  const chosen = chosenLessons(course, wantedLessons);
  const prepared: PreparedTask[] = [];
  const site = await openSiteTools(course, language, "marking");
  site.addFile = inlined;
  site.onTask = (task) => prepared.push(task);
  await renderLessons(course, language, site);

  const tasksOf = (lesson: Lesson): MarkedTask[] =>
    prepared
      .filter(({ name }) => name.startsWith(`${lesson.storedName}/`))
      .map((each) => ({
        ...each,
        lesson,
        label: `${lesson.name}/${each.task.id}`,
        question: standingAlone(each.question),
        options: each.options.map(standingAlone),
        explanations: each.explanations.map(standingAlone),
      }));
  const tasks = site.lessons.filter((lesson) => chosen.includes(lesson)).flatMap(tasksOf);
  if (tasks.length === 0) throw new UsageError("Those lessons have no tasks to mark.");

  return {
    outline: outlineOf(course),
    title: course.title?.[language] ?? "Subpixel",
    language,
    t: catalogueOf(language).t,
    tasks,
    possible: sumOf(tasks.map(({ task }) => task.points)),
    exam: { language, checks: tasks.map(({ check }) => check), exercises: site.exercises },
  };
}
