// A marker such as {{task id}} that is a line, and a block, of its own.

import type MarkdownIt from "markdown-it";

/** Makes a token of the type `name` from each such line. The pattern's group is its content. */
export function addOwnLineRule(markdown: MarkdownIt, name: string, pattern: RegExp): void {
  markdown.block.ruler.before("paragraph", name, (state, line, _end, isDryRun) => {
    const text = state.src.slice(state.bMarks[line], state.eMarks[line]);
    const [, content] = pattern.exec(text.trim()) ?? [];
    if (content === undefined) return false;
    if (!isDryRun) Object.assign(state.push(name, "", 0), { content, map: [line, line + 1] });
    state.line = line + 1;
    return true;
  });
}
