// Follows which part of the window a phone's keyboard leaves in view.

import { followVisibleRoom, type VisibleRoom } from "../common/visible-room.ts";

export function isTyping(): boolean {
  const typed = 'input:not([type="radio"], [type="checkbox"]), textarea, [contenteditable="true"]';
  return document.activeElement?.matches(typed) ?? false;
}

/** Calls `onChange` with whether the keyboard is up, and what is in view. */
export function followKeyboard(onChange: (isUp: boolean, room: VisibleRoom) => void): void {
  const page = document.documentElement;
  const update = followVisibleRoom((room) => {
    // It stays up while a tap on a button takes the focus, until the room comes back.
    const isUp =
      room.isReduced &&
      matchMedia("(pointer: coarse)").matches &&
      (isTyping() || page.hasAttribute("data-keyboard"));
    page.toggleAttribute("data-keyboard", isUp);
    onChange(isUp, room);
  });
  document.addEventListener("focusin", update);
  update();
}
