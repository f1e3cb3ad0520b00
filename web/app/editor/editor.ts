// CodeMirror, set up for C. It shows one file of a program at a time.

import { defaultKeymap, history, historyKeymap, undoDepth } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { c } from "@codemirror/legacy-modes/mode/clike";
import { EditorState, type Extension, type StateEffect } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Breakpoints } from "../../core/engine/workbench.ts";
import { isC } from "../../core/project/file-kinds.ts";
import { lengthOf, type Place } from "../../core/project/search.ts";
import {
  breakpointGutter,
  breakpointLines,
  breakpointsOn,
  toggleBreakpoint,
} from "./breakpoints.ts";
import { keepIndent } from "./keep-indent.ts";
import { type Margin, margin, showMargin } from "./margin.ts";
import { type Marks, marks, reveal, showMarks } from "./marks.ts";
import { symbolRow } from "./symbol-row.ts";
import { tabKey } from "./tab-key.ts";
import { wrapping } from "./wrapping.ts";

export interface EditorEvents {
  onEdit(path: string, text: string): void;
  onBreakpoints(): void;
}

/** A file that has been shown. */
interface Sheet {
  path: string;
  /** With its own line ends, which the state does not keep. */
  text: string;
  state: EditorState;
  scroll?: StateEffect<unknown>;
}

/** As the file's first block or Makefile rule has it. */
function indentIn(text: string): string {
  return /^\S.*\r?\n(\t| {2,8})\w/m.exec(text.slice(0, 20_000))?.[1] ?? "  ";
}

export class Editor {
  /** Of the whole program. A file with none is left out. */
  breakpoints: Breakpoints = new Map();

  private readonly view = new EditorView();
  /** It shows only on a touch screen. */
  readonly symbolRow = symbolRow(this.view);
  private readonly extensions: Extension;
  private readonly resizes = new ResizeObserver(this.keepPlaceInView.bind(this));
  private readonly forC: Extension;
  private shown: Sheet | undefined;
  /** The files that were shown here and then left: this program's, and the edited ones of others. */
  private left: Sheet[] = [];
  /** The line that a small editor keeps in view, until the student puts the caret somewhere. */
  private landmark: number | undefined;

  constructor(
    label: string,
    private readonly events: EditorEvents,
    extras: Extension,
    completion: Extension,
  ) {
    this.forC = [
      StreamLanguage.define(c),
      syntaxHighlighting(classHighlighter),
      indentOnInput(),
      keepIndent,
      completion,
    ];
    const toggleAt = (view: EditorView, line: { from: number }): boolean => {
      toggleBreakpoint(view, line.from);
      return true;
    };
    this.extensions = [
      breakpointGutter({ click: toggleAt }),
      lineNumbers({ domEventHandlers: { click: toggleAt } }),
      margin,
      marks,
      wrapping,
      history(),
      bracketMatching(),
      highlightSpecialChars(),
      extras,
      tabKey(),
      keymap.of([
        { key: "F9", run: (view) => toggleAt(view, view.state.selection.main) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(this.takeUpdate.bind(this)),
    ];
    this.resizes.observe(this.view.dom);
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  /** Each file has a history of its own, so that undo cannot carry one into another. */
  show(path: string, text: string, isReadOnly = false): void {
    this.leave();
    const earlier = this.left.findLast((each) => each.path === path && each.text === text);
    this.left = this.left.filter((each) => each !== earlier);
    const extensions = [
      isC(path) ? this.forC : [],
      this.extensions,
      indentUnit.of(indentIn(text)),
      EditorState.readOnly.of(isReadOnly),
    ];
    const state =
      earlier?.state ?? EditorState.create({ doc: text.replace(/^\uFEFF/, ""), extensions });
    this.shown = { path, text, state };
    this.view.setState(state.update(breakpointsOn(state, this.breakpoints.get(path) ?? [])).state);
    if (earlier?.scroll) this.view.dispatch({ effects: earlier.scroll });
    else this.view.scrollDOM.scrollTo(0, 0);
  }

  /** For when something else is shown in its place. */
  leave(): void {
    if (!this.shown) return;
    this.left.push({ ...this.shown, state: this.view.state, scroll: this.view.scrollSnapshot() });
    this.shown = undefined;
    this.landmark = undefined;
  }

  /** An exercise's function comes after its types and helpers, which may fill a phone's editor. */
  showLastFunction(): void {
    const { doc, selection } = this.view.state;
    const heading = doc.toJSON().findLastIndex((line) => /^\w.*\)\s*\{/.test(line)) + 1;
    const { number, to } = doc.line(Math.min(heading + 1, doc.lines));
    if (selection.main.head === 0) this.view.dispatch({ selection: { anchor: to } });
    this.landmark = number;
    this.keepPlaceInView();
  }

  /** Before the first file of another program is shown. */
  startProgram(breakpoints: Breakpoints): void {
    this.leave();
    this.left = this.left.filter(({ state }) => undoDepth(state) > 0);
    this.breakpoints = breakpoints;
  }

  /** Renamed files keep their histories and their breakpoints. */
  move(moves: ReadonlyMap<string, string>): void {
    this.leave();
    const newPath = (path: string): string => moves.get(path) ?? path;
    this.left = this.left.map((sheet) => ({ ...sheet, path: newPath(sheet.path) }));
    this.breakpoints = new Map(
      [...this.breakpoints].map(([path, lines]) => [newPath(path), lines]),
    );
  }

  forgetHistory(): void {
    this.left = [];
    this.shown = undefined;
  }

  clearBreakpoints(): void {
    this.breakpoints = new Map();
    this.view.dispatch(breakpointsOn(this.view.state, []));
    this.events.onBreakpoints();
  }

  toggleBreakpointAtCursor(): void {
    if (this.shown) toggleBreakpoint(this.view, this.view.state.selection.main.head);
  }

  mark(shown: Marks): void {
    this.landmark = shown.heldLine ?? shown.error?.line ?? this.landmark;
    if (this.shown) showMarks(this.view, shown);
  }

  showMargin(shown: Margin = { cells: new Map() }): void {
    if (this.shown) showMargin(this.view, shown);
  }

  /** Its line, and what stands on each side of it there. */
  cursor(): { line: number; column: number; before: string; after: string } {
    const { doc, selection } = this.view.state;
    const { number, from, text } = doc.lineAt(selection.main.from);
    const before = text.slice(0, selection.main.from - from);
    return { line: number, column: lengthOf(before) + 1, before, after: text.slice(before.length) };
  }

  selectedText(): string {
    const { from, to } = this.view.state.selection.main;
    return this.view.state.sliceDoc(from, to);
  }

  /** In the file that is shown. */
  goTo({ line, column = 1, length = 0 }: Place): void {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const offset = (count: number): number =>
      from +
      Array.from(text.slice(0, 2 * count))
        .slice(0, count)
        .join("").length;
    const anchor = offset(Math.max(column - 1, 0));
    reveal(this.view, anchor);
    this.view.dispatch({
      selection: { anchor, head: offset(Math.max(column - 1, 0) + length) },
      effects: EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 80, xMargin: 80 }),
    });
    this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  destroy(): void {
    this.resizes.disconnect();
    this.view.destroy();
  }

  /** A keyboard that opens, or a longer message, leaves the editor less room. */
  private keepPlaceInView(): void {
    const { view, landmark } = this;
    const { doc, selection } = view.state;
    if (!matchMedia("(pointer: coarse)").matches) return;
    if (view.hasFocus) view.dispatch({ effects: EditorView.scrollIntoView(selection.main.head) });
    else if (landmark && landmark <= doc.lines) reveal(view, doc.line(landmark).from);
  }

  private takeUpdate({ docChanged, selectionSet, startState, state }: ViewUpdate): void {
    const { shown } = this;
    if (!shown) return;
    if (selectionSet) this.landmark = undefined;
    const lines = breakpointLines(state);
    const hasOtherLines = breakpointLines(startState).join() !== lines.join();
    if (hasOtherLines) {
      const all = new Map(this.breakpoints).set(shown.path, lines);
      this.breakpoints = new Map([...all].filter(([, each]) => each.length > 0));
    }
    if (docChanged) {
      const lineEnd = /^[^\n]*\r\n/.test(shown.text) ? "\r\n" : "\n";
      shown.text = state.doc.sliceString(0, state.doc.length, lineEnd);
      this.events.onEdit(shown.path, shown.text);
    }
    if (hasOtherLines) this.events.onBreakpoints();
  }
}
