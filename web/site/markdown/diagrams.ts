// ![What it shows](name.svg) puts the drawing itself in the page, where it follows the theme.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type MarkdownIt from "markdown-it";
import { html, Html } from "../html.ts";
import { SourceFile } from "../source-file.ts";
import type { LessonContext } from "./context.ts";

export function diagrams(markdown: MarkdownIt): void {
  markdown.renderer.rules.image = (tokens, index, _options, context: LessonContext) => {
    const image = tokens[index];
    const name = markdown.normalizeLinkText(image?.attrGet("src") ?? "");
    const path = join(dirname(context.file.path), name);
    if (!name.endsWith(".svg") || !existsSync(path)) {
      context.fail(name, `“${name}” is not an SVG file in the lesson’s folder.`);
    }
    return html`<span class="diagram">
      <span aria-hidden="true">${new Html(new SourceFile(path).text)}</span>
      <span class="caption">${image?.content}</span>
    </span>`.text;
  };
}
