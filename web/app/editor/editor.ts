// CodeMirror, set up for C.

import { defaultKeymap, history, historyKeymap, undoDepth } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { c } from "@codemirror/legacy-modes/mode/clike";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { CodeError } from "../../core/bridge/shapes.ts";
import { breakpointGutter, breakpointLines, toggleBreakpoint } from "./breakpoints.ts";
import { type Marks, marks, showMarks } from "./marks.ts";
import { tabKey } from "./tab-key.ts";

export interface EditorEvents {
  onEdit(source: string): void;
  onBreakpoints(): void;
}

export class Editor {
  private readonly view = new EditorView();
  private readonly extensions: Extension;
  /** The programs that were edited here and then left, by their text. */
  private readonly edited = new Map<string, EditorState>();

  constructor(label: string, events: EditorEvents) {
    const toggleAt = (view: EditorView, line: { from: number }): boolean => {
      toggleBreakpoint(view, line.from);
      return true;
    };
    this.extensions = [
      breakpointGutter({ click: toggleAt }),
      lineNumbers({ domEventHandlers: { click: toggleAt } }),
      marks,
      history(),
      indentOnInput(),
      bracketMatching(),
      highlightSpecialChars(),
      StreamLanguage.define(c),
      syntaxHighlighting(classHighlighter),
      tabKey(),
      keymap.of([
        { key: "F9", run: (view) => toggleAt(view, view.state.selection.main) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, startState, state }) => {
        if (docChanged) events.onEdit(state.doc.toString());
        if (breakpointLines(startState).join() !== breakpointLines(state).join())
          events.onBreakpoints();
      }),
    ];
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get source(): string {
    return this.view.state.doc.toString();
  }

  /** Each program has a history of its own, so that undo cannot carry one into another. */
  load(source: string): void {
    const { state } = this.view;
    if (undoDepth(state) > 0) this.edited.set(this.source, state);
    const doc = source.replace(/^\uFEFF/, "");
    const earlier = this.edited.get(doc);
    this.edited.delete(doc);
    this.view.setState(earlier ?? EditorState.create({ doc, extensions: this.extensions }));
  }

  forgetHistory(): void {
    this.edited.clear();
    this.view.setState(EditorState.create({ doc: this.source, extensions: this.extensions }));
  }

  breakpoints(): number[] {
    return breakpointLines(this.view.state);
  }

  toggleBreakpointAtCursor(): void {
    toggleBreakpoint(this.view, this.view.state.selection.main.head);
  }

  mark(shown: Marks): void {
    showMarks(this.view, shown);
  }

  goTo({ line, column }: CodeError): void {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    this.view.dispatch({
      selection: { anchor: Math.min(from + column - 1, to) },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}
