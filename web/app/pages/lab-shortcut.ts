// The lab comes before the text, so by Tab alone it is a long way from a task. This goes straight
// there and back.

import { element, isForInputMethod, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";

export function connectLabShortcut(): void {
  const lab = part(document, ".lab");
  const there = element("button", { type: "button", class: "shortcut" }, t("player.toLab"));
  const back = element("button", { type: "button", class: "shortcut" }, t("player.backToText"));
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
