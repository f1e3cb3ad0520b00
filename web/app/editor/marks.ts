// The places of an error and of warnings, and the line at which the debugger has stopped.

import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { CodeError } from "../../core/bridge/shapes.ts";

const replaced = StateEffect.define<DecorationSet>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { docChanged, effects }) {
    const effect = effects.find((each) => each.is(replaced));
    if (effect) return effect.value;
    return docChanged ? Decoration.none : shown;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface Marks {
  error: CodeError | null;
  warnings: readonly CodeError[];
  heldLine: number | undefined;
}

function faultMarks(doc: Text, kind: "error" | "warning", fault: CodeError): Range<Decoration>[] {
  const { line, column, length } = fault;
  const { from, text } = doc.line(Math.min(line, doc.lines));
  // The interpreter counts characters, and CodeMirror UTF-16 units.
  const characters = Array.from(text.slice(0, 2 * (column + length)));
  const offset = (count: number): number =>
    from + characters.slice(0, Math.max(count, 0)).join("").length;
  // Something missing is shown on what it should have followed.
  const start = offset(column - (length === 0 ? 2 : 1));
  const end = offset(column - 1 + length);
  const underline =
    end > start ? [Decoration.mark({ class: `${kind}-place` }).range(start, end)] : [];
  return [Decoration.line({ class: `${kind}-line` }).range(from), ...underline];
}

/** Scrolls the editor alone: the page around it stays where the student has put it. */
export function reveal(view: EditorView, position: number): void {
  const { top, bottom } = view.lineBlockAt(position);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom + 16 > scrollTop + clientHeight)
    view.scrollDOM.scrollTop =
      Math.min(top, (top + bottom - clientHeight) / 2) + view.documentPadding.top;
}

export function showMarks(view: EditorView, { error, warnings, heldLine }: Marks): void {
  const { doc } = view.state;
  const ranges = error ? faultMarks(doc, "error", error) : [];
  if (heldLine !== undefined) {
    ranges.push(
      Decoration.line({ class: "held-line" }).range(doc.line(Math.min(heldLine, doc.lines)).from),
    );
  }
  const mild = warnings.flatMap((warning) => faultMarks(doc, "warning", warning));
  view.dispatch({ effects: replaced.of(Decoration.set([...mild, ...ranges], true)) });
  const last = ranges.at(-1);
  if (last && (heldLine !== undefined || !view.hasFocus)) reveal(view, last.from);
}
