// [Show me: a third of a pixel](show:dx=1/3&until=600) is a button that sets up the lab.

import type MarkdownIt from "markdown-it";
import { formatLink } from "../../shared/link.ts";
import type { LessonContext } from "./context.ts";

const scheme = "show:";

export function showMe(markdown: MarkdownIt): void {
  markdown.renderer.rules.link_open = (
    tokens,
    index,
    options,
    context: LessonContext,
    renderer,
  ) => {
    const opening = tokens[index];
    const closing = tokens.slice(index).find(({ type }) => type === "link_close");
    const address = markdown.normalizeLinkText(opening?.attrGet("href") ?? "");

    if (opening && closing && address.startsWith(scheme)) {
      const link = context.visit(address.slice(scheme.length));
      opening.tag = closing.tag = "button";
      opening.attrs = [
        ["type", "button"],
        ["class", "show-me"],
        ["data-show", formatLink(link)],
      ];
    }
    return renderer.renderToken(tokens, index, options);
  };
}
