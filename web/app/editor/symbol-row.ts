// C's symbols, undo and two caret keys, for a touch screen, whose keyboard hides them or has none.

import { cursorCharLeft, cursorCharRight, isolateHistory, undo } from "@codemirror/commands";
import type { Command, EditorView } from "@codemirror/view";
import { button, element } from "../common/dom.ts";
import { t } from "../common/locale.ts";

/** By the key of its name. Those that the exercises need most come first. */
const symbols = {
  semicolon: ";",
  openParenthesis: "(",
  closeParenthesis: ")",
  equals: "=",
  plus: "+",
  minus: "-",
  greater: ">",
  less: "<",
  openBrace: "{",
  closeBrace: "}",
  star: "*",
  slash: "/",
  arrow: "->",
  comma: ",",
  dot: ".",
  underscore: "_",
  ampersand: "&",
  bar: "|",
  exclamation: "!",
  percent: "%",
  openBracket: "[",
  closeBracket: "]",
  question: "?",
  colon: ":",
  quote: '"',
  apostrophe: "'",
  backslash: "\\",
  hash: "#",
  tilde: "~",
  caret: "^",
};

function insert(symbol: string): Command {
  return (view) => {
    if (view.state.readOnly) return false;
    view.dispatch(view.state.replaceSelection(symbol), {
      // As if typed, so that a closing brace finds its indentation.
      userEvent: "input.type",
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
    return true;
  };
}

export function symbolRow(view: EditorView): HTMLElement {
  const key = (label: string, name: string, command: Command): HTMLElement => {
    const press = (): void => {
      // The caret shows only in an editor that has the focus.
      if (!view.hasFocus) view.focus();
      command(view);
    };
    // A real keyboard has these keys already, so Tab passes them by.
    return button(label, press, { "aria-label": name, tabindex: -1 });
  };
  const names = Object.keys(symbols) as (keyof typeof symbols)[];
  const row = element(
    "div",
    { class: "symbol-row" },
    element(
      "div",
      // It can scroll, so the keyboard must be able to reach it.
      { class: "symbols", role: "group", "aria-label": t("editor.symbolRow"), tabindex: 0 },
      ...names.map((name) =>
        key(symbols[name], t(`editor.symbols.${name}`), insert(symbols[name])),
      ),
    ),
    key("←", t("editor.caretLeft"), cursorCharLeft),
    key("→", t("editor.caretRight"), cursorCharRight),
    key("↩\uFE0E", t("editor.undo"), undo),
  );
  // Taking the focus would close the on-screen keyboard.
  row.addEventListener("mousedown", (event) => {
    event.preventDefault();
  });
  return row;
}
