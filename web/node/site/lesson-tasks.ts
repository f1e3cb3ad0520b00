// The course as the Hand in dialog lists it.

import type { Language, Translated } from "../../core/text/language.ts";
import type { LessonTasks, Proof } from "../../core/work/hand-in-contents.ts";
import { languages } from "../locales/catalogue.ts";
import { type Course, writtenLessons } from "./course.ts";
import type { Task } from "./tasks/read.ts";
import { lessonPageName } from "./templates/lesson.ts";
import { pagePath } from "./templates/page.ts";

function proofOf(task: Task): Proof {
  if (task.kind === "goal") return task.frame === undefined ? "run" : "answer";
  return task.kind === "predict" || task.kind === "choose" ? "answer" : "code";
}

function hasPrivate(task: Task): boolean {
  return (task.kind === "write" || task.kind === "program") && Boolean(task.private?.length);
}

function inEach(text: (language: Language) => string): Translated<string> {
  return Object.fromEntries(languages.map((each) => [each, text(each)])) as Translated<string>;
}

export function lessonTasksOf(course: Course): LessonTasks[] {
  return writtenLessons(course).map((lesson) => ({
    title: inEach((language) => `${lesson.number}. ${lesson.texts[language].title}`),
    page: inEach((language) => pagePath(course, lessonPageName(lesson), language)),
    tasks:
      lesson.tasks?.data.map((task) => [`${lesson.storedName}/${task.id}`, proofOf(task)]) ?? [],
    withPrivate:
      lesson.tasks?.data.filter(hasPrivate).map(({ id }) => `${lesson.storedName}/${id}`) ?? [],
  }));
}
