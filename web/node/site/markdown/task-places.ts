// A line {{task id}} is where a task of tasks.yaml stands in the text.

import type MarkdownIt from "markdown-it";
import type { LessonContext } from "./context.ts";

export function taskPlaces(markdown: MarkdownIt): void {
  markdown.block.ruler.before("paragraph", "task", (state, line, _end, isDryRun) => {
    const text = state.src.slice(state.bMarks[line], state.eMarks[line]);
    const [, id] = /^\s*\{\{\s*task\s+(\S+?)\s*\}\}\s*$/.exec(text) ?? [];
    if (id === undefined) return false;
    if (!isDryRun) Object.assign(state.push("task", "", 0), { content: id, map: [line, line + 1] });
    state.line = line + 1;
    return true;
  });

  markdown.renderer.rules.task = (tokens, index, _options, context: LessonContext) => {
    const id = tokens[index]?.content ?? "";
    const render =
      context.unplacedTasks.get(id) ??
      context.fail(id, `tasks.yaml has no task “${id}”, or it is placed twice.`);
    context.unplacedTasks.delete(id);
    return render(++context.placedTasks).text;
  };
}
