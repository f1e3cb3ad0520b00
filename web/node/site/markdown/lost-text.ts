// Stops the build where CommonMark would silently leave an author's words out.

import type MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import type { LessonContext } from "./context.ts";

/** A row's cells past the heading's are dropped, and C is full of |. */
function checkTables(tokens: Token[], lines: string[], context: LessonContext): void {
  tokens.forEach(({ type, map }, index) => {
    if (type !== "tr_open" || !map) return;
    const line = (lines[map[0]] ?? "").replace(/^[\s>]*/, "").trimEnd();
    const written = line.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
    let kept = 0;
    // A cell is three tokens.
    while (tokens[index + 1 + 3 * kept]?.type !== "tr_close") kept++;
    if (written.slice(kept).join("").trim() === "") return;
    context.fail(
      line,
      `this row has ${written.length} cells, and its table has ${kept} columns. In a cell, write | as \\|.`,
    );
  });
}

/** A line such as "[Hint]: watch" defines a link's address, and shows nothing. */
function checkReferences(source: string, markdown: MarkdownIt, context: LessonContext): void {
  const env = context as { references?: object };
  const labels = [...source.matchAll(/\[([^[\]]*)\]/g)].map(([, label = ""]) => label);
  const uses = new Map<string, number>();
  const names = labels.map((label) => markdown.utils.normalizeReference(label));
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const [index, name] of names.entries()) {
    if (uses.get(name) !== 1 || !Object.hasOwn(env.references ?? {}, name)) continue;
    const label = labels[index] ?? "";
    context.fail(
      `[${label}]`,
      `“[${label}]:” names a link that is never used, so its line would not show. To show it, write \\[${label}].`,
    );
  }
}

export function lostText(markdown: MarkdownIt): void {
  markdown.core.ruler.after("block", "lost_text", ({ src, tokens, env }) => {
    checkTables(tokens, src.split("\n"), env as LessonContext);
    checkReferences(src, markdown, env as LessonContext);
  });
}
