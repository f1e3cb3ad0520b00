// What a build that has succeeded still tells its author.

import { basename } from "node:path";
import { type Course, type Lesson, writtenLessons } from "./course.ts";
import type { Edition } from "./markdown/context.ts";

function onLanguage(course: Course, lesson: Lesson): string[] {
  const [main] = course.languages;
  const { language } = lesson.texts[main];
  if (language === main || course.namesLanguages) return [];
  const order = [language, ...course.languages.filter((each) => each !== language)].join(", ");
  return [
    `${basename(lesson.folder)} has no ${main}.md, so at its main address its buttons are in another language than its text. Send students to ${language}/ in the site, or put “languages: [${order}]” in course.yaml.`,
  ];
}

function onUnsolved({ name, tasks }: Lesson): string[] {
  return (tasks?.data ?? []).flatMap((task) =>
    task.kind === "program" && task.from !== undefined
      ? `${name}/${task.id} carries on from “${task.from}”, whose answer is left out. A student who starts from “ours” gets that task unsolved, unless this one’s starter has the solved files.`
      : [],
  );
}

export function adviceOn(course: Course, edition?: Edition): string[] {
  return writtenLessons(course).flatMap((lesson) => [
    ...onLanguage(course, lesson),
    ...(edition === "no-solutions" ? onUnsolved(lesson) : []),
  ]);
}
