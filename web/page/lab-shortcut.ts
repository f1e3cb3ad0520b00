// The lab comes before the text, so by Tab alone it is a long way from a task. This goes straight
// there and back.

import { element, isForInputMethod, part } from "../player/dom.ts";
import type { Strings } from "../player/strings.ts";

export function connectLabShortcut(say: Strings): void {
  const lab = part(document, ".lab");
  const there = element("button", { type: "button", class: "shortcut" }, say.toLab);
  const back = element("button", { type: "button", class: "shortcut" }, say.backToText);
  const goBack = (): void => {
    if (there.isConnected) there.focus();
  };

  // After whichever button has last set the lab up from the keyboard.
  for (const button of document.querySelectorAll(".show-me")) {
    button.addEventListener("keydown", (event) => {
      if (!["Enter", " "].includes((event as KeyboardEvent).key)) return;
      button.after(there);
      lab.prepend(back);
    });
  }
  there.addEventListener("click", () => {
    part(lab, "canvas[tabindex]").focus();
  });
  back.addEventListener("click", goBack);
  lab.addEventListener("keydown", (event) => {
    // The editor has its own use for Escape.
    const isInEditor = (event.target as Element).closest(".code-pane") !== null;
    if (event.key === "Escape" && !isForInputMethod(event) && !isInEditor) goBack();
  });
}
