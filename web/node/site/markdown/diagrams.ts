// ![What it shows](name.svg) puts the drawing itself in the page, where it follows the theme. A
// photograph or a screenshot becomes a file of the site.

import { readFileSync } from "node:fs";
import { extname } from "node:path";
import type MarkdownIt from "markdown-it";
import { Html, html } from "../../../core/text/html.ts";
import { SourceFile } from "../../source-file.ts";
import type { LessonContext } from "./context.ts";
import { lessonFile } from "./lesson-files.ts";

const pictureTypes = [".png", ".jpg", ".jpeg", ".gif", ".webp"];

function drawing(name: string, context: LessonContext): Html {
  const path = lessonFile(name, context);
  const type = extname(name).toLowerCase();
  if (path === undefined || ![".svg", ...pictureTypes].includes(type)) {
    context.fail(
      name,
      `“${name}” is not an SVG, PNG, JPEG, GIF or WebP file in the lesson’s folder.`,
    );
  }
  // Without the XML declaration that drawing programs put first.
  if (type === ".svg") return new Html(new SourceFile(path).text.replace(/^[^]*?(?=<svg)/, ""));
  return html`<img src="${context.site.addFile(`picture${type}`, readFileSync(path))}" alt="" />`;
}

export function diagrams(markdown: MarkdownIt): void {
  markdown.renderer.rules.image = (tokens, index, _options, context: LessonContext) => {
    const image = tokens[index];
    return html`<span class="diagram">
      <span aria-hidden="true"
        >${drawing(markdown.normalizeLinkText(image?.attrGet("src") ?? ""), context)}</span
      >
      <span class="caption">${image?.content}</span>
    </span>`.text;
  };
}
