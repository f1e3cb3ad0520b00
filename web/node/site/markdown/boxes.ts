// ::: goals, ::: mistake and ::: summary put a titled box around what follows, up to a ::: line.

import type MarkdownIt from "markdown-it";
import type { PluginWithParams } from "markdown-it";
import container from "markdown-it-container";
import type Token from "markdown-it/lib/token.mjs";
import { html } from "../../../core/text/html.ts";
import type { LessonContext } from "./context.ts";

const kinds = ["goals", "mistake", "summary"] as const;

function render(tokens: Token[], index: number, _options: unknown, context: LessonContext): string {
  const { nesting, info = "" } = tokens[index] ?? {};
  if (nesting !== 1) return "</div>\n";

  const [name = "", ...words] = info.trim().split(/\s+/);
  const kind =
    kinds.find((known) => known === name) ??
    context.fail(name, `there is no box “${name}”. The boxes are: ${kinds.join(", ")}.`);
  const { t } = context;
  const title =
    words.length > 0
      ? t("site.titled", { kind: t(`site.boxes.${kind}`), title: words.join(" ") })
      : t(`site.boxes.${kind}`);
  const id = kind === "summary" && context.beginSummary() ? ' id="summary"' : "";
  return `<div class="box ${kind}"${id}>${html`<p class="box-title">${title}</p>`.text}\n`;
}

export function boxes(markdown: MarkdownIt): void {
  // Its declarations are for the CommonJS build of markdown-it, which TypeScript takes for another.
  markdown.use(container as unknown as PluginWithParams, "box", {
    validate: (info: string) => info.trim() !== "",
    render,
  });
}
