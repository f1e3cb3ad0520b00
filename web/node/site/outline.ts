import type { CourseOutline } from "../../core/work/course-outline.ts";
import { type Course, writtenLessons } from "./course.ts";

export function outlineOf(course: Course): CourseOutline {
  const tasks = writtenLessons(course).flatMap(
    ({ storedName, tasks: file }) =>
      file?.data.map((task) => [`${storedName}/${task.id}`, task] as const) ?? [],
  );
  const exercises = tasks.flatMap(([name, task]) =>
    task.kind === "write" && task.exercise !== undefined ? [[name, task.exercise] as const] : [],
  );
  const weights = tasks.flatMap(([name, { points }]) =>
    points === 1 ? [] : [[name, points] as const],
  );
  return {
    id: course.id,
    title: course.title?.[course.languages[0]] ?? "Subpixel",
    tasks: tasks.map(([name]) => name),
    exercises: Object.fromEntries(exercises),
    ...(weights.length > 0 && { points: Object.fromEntries(weights) }),
  };
}
