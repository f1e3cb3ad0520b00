// Breakpoints, which stay with their lines as the text changes.

import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView, gutter, GutterMarker } from "@codemirror/view";

class Dot extends GutterMarker {
  override elementClass = "breakpoint";
}

/** The start of a line. */
const toggled = StateEffect.define<number>();

function positionsOf(dots: RangeSet<GutterMarker>): number[] {
  const positions: number[] = [];
  dots.between(0, Infinity, (from) => {
    positions.push(from);
  });
  return positions;
}

const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty as RangeSet<GutterMarker>,
  update(dots, { changes, effects, newDoc }) {
    const starts = new Set(
      positionsOf(dots).map((from) => newDoc.lineAt(changes.mapPos(from, 1)).from),
    );
    for (const effect of effects) {
      if (effect.is(toggled) && !starts.delete(effect.value)) starts.add(effect.value);
    }
    return RangeSet.of(
      [...starts].map((start) => new Dot().range(start)),
      true,
    );
  },
});

/** In place of those that there are. */
export function breakpointsOn(state: EditorState, lines: readonly number[]): TransactionSpec {
  const wanted = lines.filter((line) => line >= 1 && line <= state.doc.lines);
  const starts = new Set(wanted.map((line) => state.doc.line(line).from));
  const toggles = [...positionsOf(state.field(breakpoints)), ...starts];
  return { effects: toggles.map((start) => toggled.of(start)) };
}

export function breakpointGutter(
  domEventHandlers: Record<string, (view: EditorView, line: { from: number }) => boolean>,
): Extension {
  const markers = (view: EditorView): RangeSet<GutterMarker> => view.state.field(breakpoints);
  return [
    breakpoints,
    gutter({ class: "breakpoints", markers, renderEmptyElements: true, domEventHandlers }),
  ];
}

export function toggleBreakpoint(view: EditorView, position: number): void {
  const { from } = view.state.doc.lineAt(position);
  view.dispatch({ effects: [toggled.of(from), EditorView.scrollIntoView(from)] });
}

export function breakpointLines(state: EditorState): number[] {
  return positionsOf(state.field(breakpoints)).map((from) => state.doc.lineAt(from).number);
}
