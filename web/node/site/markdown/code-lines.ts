// Gives each line of a listing an element of its own, so that a long one wraps under its own indent.

import { Html } from "../../../core/text/html.ts";

const spanTag = /<\/?span[^>]*>/g;

/** A block comment's span runs over several lines, and has to be closed and opened at each. */
export function inLines(markup: string, marked: ReadonlySet<number> = new Set()): Html {
  const open: string[] = [];
  const lines = markup.split(/(?<=\n)/).map((line, index) => {
    const reopened = open.join("");
    for (const [tag] of line.matchAll(spanTag)) {
      if (tag === "</span>") open.pop();
      else open.push(tag);
    }
    const indent = /^ */.exec(line.replaceAll(spanTag, ""))?.[0].length ?? 0;
    const style = indent > 0 ? ` style="--indent:${indent}"` : "";
    const classes = marked.has(index) ? "line changed" : "line";
    return `<span class="${classes}"${style}>${reopened}${line}${"</span>".repeat(open.length)}</span>`;
  });
  return new Html(lines.join(""));
}
