// While an on-screen keyboard is up for a lab's own editor, its pane fills the room that is left.

import { followVisibleRoom } from "../common/visible-room.ts";

export function keepAboveKeyboard(pane: HTMLElement, signal: AbortSignal): void {
  // A frame is not told of the keyboard.
  if (window.top !== window) return;

  const update = followVisibleRoom(({ top, height, isReduced }) => {
    const isLifted =
      isReduced &&
      matchMedia("(pointer: coarse)").matches &&
      pane.querySelector(".cm-content:focus") !== null;

    if (isLifted !== pane.classList.contains("above-keyboard")) {
      // The page keeps its length, and so its place.
      const lab = pane.parentElement;
      if (lab) lab.style.minHeight = isLifted ? `${lab.offsetHeight}px` : "";
      pane.classList.toggle("above-keyboard", isLifted);
    }
    if (!isLifted) return;
    pane.style.setProperty("--visible-top", `${top}px`);
    pane.style.setProperty("--visible-height", `${height}px`);
  }, signal);
  pane.addEventListener("focusin", update, { signal });
  // Not at once: the tap that takes the focus must still find its button where it was.
  pane.addEventListener("focusout", () => setTimeout(update, 100), { signal });
  update();
}
