// Tells the style sheet which part of the window a phone's keyboard leaves in view.

import { followVisibleRoom } from "../common/visible-room.ts";

export function isTyping(): boolean {
  const typed = 'input:not([type="radio"], [type="checkbox"]), textarea, [contenteditable="true"]';
  return document.activeElement?.matches(typed) ?? false;
}

/** Calls `onChange` with whether the keyboard is up. */
export function followKeyboard(onChange: (isUp: boolean) => void): void {
  const page = document.documentElement;
  const update = followVisibleRoom(({ top, height, isReduced }) => {
    // It stays up while a tap on a button takes the focus, until the room comes back.
    const isUp =
      isReduced &&
      matchMedia("(pointer: coarse)").matches &&
      (isTyping() || page.hasAttribute("data-keyboard"));
    page.style.setProperty("--view-top", `${top}px`);
    page.style.setProperty("--view-height", `${height}px`);
    page.toggleAttribute("data-keyboard", isUp);
    onChange(isUp);
  });
  document.addEventListener("focusin", update);
  update();
}
