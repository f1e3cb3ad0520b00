// A course of one lesson, for trying tasks as a teacher writes them.

import { readCourse } from "../../web/node/site/course.ts";
import { openSiteTools, renderLessons } from "../../web/node/site/site.ts";
import { scratchFolder } from "./scratch.ts";

/** `keys` is the YAML of a write task, less its id and its texts. Its first line is line 6. */
export async function buildExercise(keys: string, edition = "full", language = "en") {
  const head =
    "- id: own\n  kind: write\n  question: Write it.\n  hints: [Think.]\n  solution: So.\n";
  const indent = /^\n*( *)/.exec(keys)[1];
  const body = keys.replace(/^\n+/, "").replaceAll(RegExp(`^${indent}`, "gm"), "  ");
  const course = readCourse(
    scratchFolder({
      "course.yaml": "parts:\n  - title: Part\n    lessons: [trial]\n",
      "trial/lesson.yaml": "minutes: 5\nstart: lab=motion\n",
      "trial/en.md": "---\ntitle: A test\nsummary: Of exercises\n---\n{{task own}}\n",
      "trial/tasks.yaml": head + body,
    }),
  );
  const tools = await openSiteTools(course, language, edition);
  let check;
  tools.onTask = (task) => ({ check } = task);
  const [{ body: page }] = await renderLessons(course, language, tools);
  const reportOn = (code: string) => {
    tools.session.setCode(check.exercise, code);
    return tools.workbench.report();
  };
  const judge = (code: string): string => {
    const { verdict, error } = reportOn(code);
    return verdict?.message ?? `refused: ${error.message}`;
  };
  return { ...tools, check, page: page.text, reportOn, judge };
}
