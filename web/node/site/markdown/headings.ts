// "## Title {#id}" gives a heading an address that is the same in every language.

import type MarkdownIt from "markdown-it";
import type { LessonContext } from "./context.ts";

export function headings(markdown: MarkdownIt): void {
  markdown.core.ruler.before("inline", "heading_ids", ({ tokens, env }) => {
    tokens.forEach((opening, index) => {
      const inline = tokens[index + 1];
      if (opening.type !== "heading_open" || !inline) return;
      const [, text, id] = /^(.*?)\s*\{#([\w-]+)\}$/.exec(inline.content) ?? [];
      if (text === undefined || id === undefined) return;

      inline.content = text;
      opening.attrSet("id", id);
      if (opening.tag === "h2") (env as LessonContext).headings.push({ id, text });
    });
  });
}
