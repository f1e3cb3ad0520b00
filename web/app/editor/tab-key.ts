// Tab indents once the student has clicked or typed in the editor. Until then it moves on, so that
// going through a page by Tab changes no program.

import { indentLess, indentMore } from "@codemirror/commands";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

const passingKeys = ["Tab", "Shift", "Alt", "Control", "Meta", "Escape"];

export function tabKey(): Extension {
  let isInUse = false;
  return [
    Prec.highest(
      EditorView.domEventObservers({
        mousedown: () => (isInUse = true),
        keydown: ({ key }) => (isInUse ||= !passingKeys.includes(key)),
        input: () => (isInUse = true),
        blur: () => (isInUse = false),
      }),
    ),
    keymap.of([
      {
        key: "Tab",
        run: (view) => isInUse && indentMore(view),
        shift: (view) => isInUse && indentLess(view),
      },
    ]),
  ];
}
