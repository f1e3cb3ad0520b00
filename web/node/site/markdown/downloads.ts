// A line {{download id}} has buttons that save the student's project of that task, as a ROM or a zip.

import { dirname } from "node:path";
import type MarkdownIt from "markdown-it";
import { html } from "../../../core/text/html.ts";
import type { LessonContext } from "./context.ts";
import { addOwnLineRule } from "./own-line.ts";

function render(context: LessonContext, id: string): string {
  const lesson = context.site.lessons.find(({ folder }) => folder === dirname(context.file.path));
  if (!lesson?.tasks?.data.some((task) => task.id === id && task.kind === "program"))
    context.fail(id, `tasks.yaml has no program task “${id}” to download.`);
  const { t } = context;
  return html`<p class="downloads" data-for-task="${lesson.storedName}/${id}">
    <button type="button" class="button primary" data-saves="rom">${t("program.saveRom")}</button>
    <button type="button" class="button" data-saves="zip">${t("program.saveZip")}</button>
  </p>`.text;
}

export function downloads(markdown: MarkdownIt): void {
  addOwnLineRule(markdown, "download", /^\{\{\s*download\s+(\S+?)\s*\}\}$/);

  markdown.renderer.rules.download = (tokens, index, _options, context: LessonContext) =>
    render(context, tokens[index]?.content ?? "");
}
