// A line {{task id}} is where a task of tasks.yaml stands in the text.

import type MarkdownIt from "markdown-it";
import type { LessonContext } from "./context.ts";
import { addOwnLineRule } from "./own-line.ts";

export function taskPlaces(markdown: MarkdownIt): void {
  addOwnLineRule(markdown, "task", /^\{\{\s*task\s+(\S+?)\s*\}\}$/);

  markdown.renderer.rules.task = (tokens, index, _options, context: LessonContext) => {
    const id = tokens[index]?.content ?? "";
    const render =
      context.unplacedTasks.get(id) ??
      context.fail(id, `tasks.yaml has no task “${id}”, or it is placed twice.`);
    context.unplacedTasks.delete(id);
    return render(++context.placedTasks).text;
  };
}
