// In a run of plain statements, a new line goes under the one above, whatever the student's style.

import { indentService } from "@codemirror/language";

export const keepIndent = indentService.of((context, position) => {
  const line = context.lineAt(position, -1);
  const { doc } = context.state;
  const isNewLine = context.simulatedBreak === position;
  if (
    !isNewLine ||
    line.from === 0 ||
    /^\s*(\}|case\b|default\b)/.test(context.textAfterPos(position))
  )
    return undefined;
  // After `if (…)` with no braces, or the second half of a statement, the language knows better.
  const above = doc.lineAt(line.from - 1).text;
  const isPlain =
    /;\s*$/.test(line.text) && !/^\s*(case|default)\b/.test(line.text) && /[;:{}]\s*$/.test(above);
  return isPlain ? context.lineIndent(position, -1) : undefined;
});
