// A ```kernel block lists names from src/kernels, and shows their source. Other blocks are C.

import highlighter from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import type MarkdownIt from "markdown-it";
import { type Html, html } from "../../../core/text/html.ts";
import { inLines } from "./code-lines.ts";
import type { LessonContext } from "./context.ts";

highlighter.registerLanguage("cpp", cpp);

export function listing(source: string, isCode: boolean): Html {
  // Other text may be a table or a drawing, so it scrolls sideways, for which it needs the focus.
  if (!isCode) return html`<pre tabindex="0"><code>${source}</code></pre>`;
  const markup = highlighter.highlight(source, { language: "cpp" }).value;
  return html`<pre><code>${inLines(markup)}</code></pre>`;
}

/** The formatter's aligned parameters would be scattered when a phone wraps the lines again. */
function withHeadsOnOneLine(source: string): string {
  return source.replace(/^\w[^\n(]*\([^()]*\)/gm, (head) => head.replace(/\n +/g, " "));
}

function kernelListing(context: LessonContext, content: string): Html {
  const sources = content
    .trim()
    .split(/\s+/)
    .map((name) => {
      const source =
        context.site.snippets.get(name) ??
        context.fail(
          name,
          `src/kernels defines no “${name}”. It has: ${[...context.site.snippets.keys()].join(", ")}.`,
        );
      return withHeadsOnOneLine(source.replace(/ *\/\/ NOLINT.*/g, ""));
    });
  const { comments } = context.catalogue;
  const source = sources
    .join("\n\n")
    .replace(/(?<=\/\/ ).*/g, (english) => comments[english] ?? english);
  return html`<figure class="kernel">
    <figcaption>${context.t("site.fromEngine")}</figcaption>
    ${listing(source, true)}
  </figure>`;
}

export function code(markdown: MarkdownIt): void {
  markdown.renderer.rules.fence = (tokens, index, _options, context: LessonContext) => {
    const { info = "", content = "" } = tokens[index] ?? {};
    if (info.trim() === "kernel") return kernelListing(context, content).text;
    return listing(content.trimEnd(), ["c", "cpp"].includes(info.trim())).text;
  };
}
