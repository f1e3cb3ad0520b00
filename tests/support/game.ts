// The lessons of "Making a game", and the projects of their tasks.

import { paths } from "../../web/node/paths.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { contentsOf } from "../../web/node/site/layer.ts";
import { handoutOf, laidOver } from "../../web/node/site/tasks/program/handout.ts";
import { TaskSource } from "../../web/node/site/tasks/program/task-source.ts";

export const ourLessons = writtenLessons(readCourse(paths.lessons));
export const gameLessons = ourLessons.filter(({ part }) => part.en === "Making a game");

/** Each is whole. `slip` is the task's first. */
export function projectsOf(lessonName: string, id: string, language = "en") {
  const lesson = gameLessons.find(({ name }) => name === lessonName);
  const task = lesson.tasks.data.find((each) => each.id === id);
  const source = TaskSource.of(task, ourLessons, language);
  const handout = handoutOf(source, ourLessons);
  const slip = laidOver(source, handout, ["slips", 0, "code"], task.slips[0].code);
  const asObject = (layer) => Object.fromEntries(contentsOf(layer));
  return {
    starter: asObject(handout.starter),
    answer: asObject(handout.answer),
    slip: asObject(slip),
  };
}
