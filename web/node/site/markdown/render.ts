import MarkdownIt from "markdown-it";
import cjkBreaks from "markdown-it-cjk-breaks";
import cjkFriendly from "markdown-it-cjk-friendly";
import type Token from "markdown-it/lib/token.mjs";
import { Html } from "../../../core/text/html.ts";
import { boxes } from "./boxes.ts";
import { code } from "./code.ts";
import type { LessonContext } from "./context.ts";
import { diagrams } from "./diagrams.ts";
import { downloads } from "./downloads.ts";
import { headings } from "./headings.ts";
import { labValues } from "./lab-values.ts";
import { links } from "./links.ts";
import { lostText } from "./lost-text.ts";
import { markers } from "./markers.ts";
import { maths } from "./maths.ts";
import { plainTextOf } from "./plain-text.ts";
import { scenes } from "./scenes.ts";
import { taskPlaces } from "./task-places.ts";

// Raw HTML is off, so whatever an author writes stays text.
const markdown = new MarkdownIt()
  .use(boxes)
  .use(cjkBreaks)
  .use(cjkFriendly)
  .use(code)
  .use(diagrams)
  .use(downloads)
  .use(headings)
  .use(labValues)
  .use(links)
  .use(lostText)
  .use(markers)
  .use(maths)
  .use(scenes)
  .use(taskPlaces);

markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>\n';
markdown.renderer.rules.table_close = () => "</table></div>\n";

// Token by token, so that an error knows its line.
function renderTokens(tokens: Token[], context: LessonContext, firstLine: number): string {
  const { renderer, options } = markdown;
  const pieces = tokens.map((token, index) => {
    if (token.map) context.line = firstLine + token.map[0];
    if (token.type === "inline") return renderTokens(token.children ?? [], context, firstLine);
    const markup =
      renderer.rules[token.type]?.(tokens, index, options, context, renderer) ??
      renderer.renderToken(tokens, index, options);
    context.addPlainText(plainTextOf(token, markup));
    // After its own words, which are the section's title and not its text.
    if (token.type === "heading_close") context.beginSection(tokens[index - 2]?.attrGet("id"));
    return markup;
  });
  return pieces.join("");
}

/** `firstLine` is where `text` begins in the context's file. */
export function renderMarkdown(text: string, context: LessonContext, firstLine = 1): Html {
  context.line = firstLine;
  return new Html(renderTokens(markdown.parse(text, context), context, firstLine));
}
