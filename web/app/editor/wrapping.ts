// Long lines wrap, and their later rows hang under the first, so that the indentation still reads.

import { countColumn, type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

// In columns. Both are whole tab stops, which the browser measures from where the rows hang.
const overhang = 4;
const deepestHang = 16;

function hangingLines({ state, viewport }: EditorView): DecorationSet {
  const lines = new RangeSetBuilder<Decoration>();
  for (let position = viewport.from; position <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(position);
    const indent = countColumn(/^\s*/.exec(text.slice(0, deepestHang))?.[0] ?? "", state.tabSize);
    const style = `--hang: ${Math.min(indent + overhang, deepestHang)}ch`;
    lines.add(from, from, Decoration.line({ attributes: { style } }));
    position = to + 1;
  }
  return lines.finish();
}

// A phone's keyboard enters its clipboard as if it were typed. The browser would then wrap every row
// of it before the editor, which lays out only those in view, had seen it.
const longestTyped = 10_000;

function takeLongText(event: InputEvent, view: EditorView): boolean {
  const text = event.inputType === "insertText" ? (event.data ?? "") : "";
  if (text.length <= longestTyped || view.state.readOnly) return false;
  view.dispatch(view.state.replaceSelection(text), {
    userEvent: "input.paste",
    scrollIntoView: true,
  });
  return true;
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.domEventHandlers({ beforeinput: takeLongText }),
  EditorView.decorations.of(hangingLines),
];
