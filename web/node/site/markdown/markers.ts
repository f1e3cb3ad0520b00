// CommonMark wants a plain space after a heading's or a list's marker. An input method types a
// full-width one, and text that is pasted from a word processor has no-break ones.

import type MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";

const marker = /^([ >]*)([#＃]{1,6}|[-*+]|\d{1,9}[.)])[^\S \t\n]+/;
const headingWithNoSpace = /^(#{2,6}|＃{2,6}) ?(?=\p{L})/u;

function withPlainSpace(line: string): string {
  // Or it would not part two paragraphs.
  if (line.trim() === "") return "";
  return line
    .replace(marker, (_, before: string, sign: string) => `${before}${sign.normalize("NFKC")} `)
    .replace(headingWithNoSpace, (_, signs: string) => `${signs.normalize("NFKC")} `);
}

export function markers(markdown: MarkdownIt): void {
  markdown.core.ruler.before("block", "markers", (state) => {
    const blocks: Token[] = [];
    markdown.block.parse(state.src, markdown, {}, blocks);
    const lines = state.src.split("\n");
    const mended = lines.map(withPlainSpace);
    for (const { type, map } of blocks) {
      if (!map || !["fence", "code_block", "math_block"].includes(type)) continue;
      for (let line = map[0]; line < map[1]; line++) mended[line] = lines[line] ?? "";
    }
    state.src = mended.join("\n");
  });
}
