// A margin beside the lines, and a box under one of them, for an add-on to fill.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  gutter,
  GutterMarker,
  WidgetType,
} from "@codemirror/view";

/** By line number. An element that is given again stays in the page. */
export interface Margin {
  cells: ReadonlyMap<number, HTMLElement>;
  box?: { line: number; element: HTMLElement };
}

class Cell extends GutterMarker {
  constructor(private readonly element: HTMLElement) {
    super();
  }
  override eq(other: Cell): boolean {
    return other.element === this.element;
  }
  override toDOM(): HTMLElement {
    // The element may move to another row, and CodeMirror must still find a node in this one.
    const holder = document.createElement("div");
    holder.append(this.element);
    return holder;
  }
}

class Box extends WidgetType {
  constructor(private readonly element: HTMLElement) {
    super();
  }
  override eq(other: Box): boolean {
    return other.element === this.element;
  }
  toDOM(): HTMLElement {
    return this.element;
  }
}

interface Shown {
  cells: RangeSet<GutterMarker>;
  box: DecorationSet;
}

const replaced = StateEffect.define<Shown>();

const shown = StateField.define<Shown>({
  create: () => ({ cells: RangeSet.empty as Shown["cells"], box: Decoration.none }),
  update: ({ cells, box }, { changes, effects }) =>
    effects.find((each) => each.is(replaced))?.value ?? {
      cells: cells.map(changes),
      box: box.map(changes),
    },
  provide: (field) => EditorView.decorations.from(field, ({ box }) => box),
});

export const margin = [shown, gutter({ markers: (view) => view.state.field(shown).cells })];

export function showMargin(view: EditorView, { cells, box }: Margin): void {
  const { doc } = view.state;
  const markers = [...cells]
    .filter(([line]) => line <= doc.lines)
    .map(([line, element]) => new Cell(element).range(doc.line(line).from));
  const widget = box && Decoration.widget({ widget: new Box(box.element), block: true, side: 1 });
  const boxes = box && widget && box.line <= doc.lines ? widget.range(doc.line(box.line).to) : [];
  view.dispatch({
    effects: replaced.of({ cells: RangeSet.of(markers, true), box: Decoration.set(boxes) }),
  });
}
