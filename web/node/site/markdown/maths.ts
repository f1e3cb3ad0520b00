// $x_0 + n\,dx$ and $$ blocks, typeset when the site is built.

import { tex } from "@mdit/plugin-tex";
import katex from "katex";
import type MarkdownIt from "markdown-it";
import type { LessonContext } from "./context.ts";

function typeset(source: string, isBlock: boolean, context: LessonContext): string {
  try {
    const markup = katex.renderToString(source, { displayMode: isBlock, strict: "ignore" });
    return isBlock ? `<div class="equation" tabindex="0">${markup}</div>\n` : markup;
  } catch (error) {
    if (!(error instanceof katex.ParseError)) throw error;
    return context.fail(source.trim(), error.message);
  }
}

export function maths(markdown: MarkdownIt): void {
  markdown.use(tex, { render: typeset });
}
