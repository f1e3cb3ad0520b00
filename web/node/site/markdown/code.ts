// A ```kernel block lists names from src/kernels, and shows their source. Other blocks are C.

import highlighter from "highlight.js/lib/core";
import c from "highlight.js/lib/languages/c";
import type MarkdownIt from "markdown-it";
import { type Html, html } from "../../../core/text/html.ts";
import { listingOf } from "../snippets.ts";
import { inLines } from "./code-lines.ts";
import type { LessonContext } from "./context.ts";

highlighter.registerLanguage("c", c);

/** `marked` lines, counted from 0, stand out. */
export function listing(source: string, isCode: boolean, marked?: ReadonlySet<number>): Html {
  // Other text may be a table or a drawing, so it scrolls sideways, for which it needs the focus.
  if (!isCode) return html`<pre tabindex="0"><code>${source}</code></pre>`;
  const markup = highlighter.highlight(source, { language: "c" }).value;
  return html`<pre><code>${inLines(markup, marked)}</code></pre>`;
}

function kernelListing(context: LessonContext, content: string): Html {
  const { snippets } = context.site;
  const names = content.trim().split(/\s+/);
  for (const name of names.filter((each) => !snippets.has(each)))
    context.fail(
      name,
      `src/kernels defines no “${name}”. It has: ${[...snippets.keys()].join(", ")}.`,
    );
  const { comments } = context.catalogue;
  const source = listingOf(snippets, names).replace(
    /(?<=\/\/ ).*/g,
    (english) => comments[english] ?? english,
  );
  return html`<figure class="kernel">
    <figcaption>${context.t("site.fromEngine")}</figcaption>
    ${listing(source, true)}
  </figure>`;
}

// In characters. Longer code in a sentence may be wider than a phone, so it wraps.
const longestUnbroken = 24;

export function code(markdown: MarkdownIt): void {
  markdown.renderer.rules.code_inline = (tokens, index) => {
    const { content = "" } = tokens[index] ?? {};
    const isLong = content.length > longestUnbroken;
    return (isLong ? html`<code class="long">${content}</code>` : html`<code>${content}</code>`)
      .text;
  };
  markdown.renderer.rules.fence = (tokens, index, _options, context: LessonContext) => {
    const { info = "", content = "" } = tokens[index] ?? {};
    if (info.trim() === "kernel") return kernelListing(context, content).text;
    return listing(content.trimEnd(), ["c", "cpp"].includes(info.trim())).text;
  };
}
