import type { LabDescription } from "../../core/bridge/shapes.ts";
import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { type HeldKeys, type Key, keyBits } from "./keys.ts";

function touchKey(key: Key, label: string, keys: HeldKeys): HTMLButtonElement {
  const button = element("button", { type: "button", "data-key": key }, element("span", {}, label));
  const finger = (event: PointerEvent): string => `pointer ${event.pointerId}`;

  button.addEventListener("pointerdown", (event) => {
    // Without the capture, a thumb can roll from one key onto the next.
    if (button.hasPointerCapture(event.pointerId)) button.releasePointerCapture(event.pointerId);
    keys.press(finger(event), key);
  });
  button.addEventListener("pointerenter", (event) => {
    if (event.pointerType === "touch") keys.press(finger(event), key);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"] as const) {
    button.addEventListener(type, (event) => {
      keys.release(finger(event));
    });
  }
  // A click with no pointer behind it comes from the keyboard or a screen reader.
  button.addEventListener("click", (event) => {
    if (event.detail > 0) return;
    keys.press("click", key);
    keys.release("click");
  });
  button.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
  return button;
}

/** The ten keys on screen, lit by any device that presses them, and what they do in this lab. */
export class KeysDrawer {
  private readonly buttons: Map<Key, HTMLButtonElement>;
  private readonly help = element("div", { class: "key-help" });
  private litBits = 0;

  constructor(drawer: HTMLElement, keys: HeldKeys) {
    const labels = {
      l: "L",
      r: "R",
      up: t("player.up"),
      left: t("player.left"),
      right: t("player.right"),
      down: t("player.down"),
      select: "Select",
      start: "Start",
      b: "B",
      a: "A",
    };
    const entries = Object.entries(labels) as [Key, string][];
    this.buttons = new Map(entries.map(([key, label]) => [key, touchKey(key, label, keys)]));

    const pad = element("div", { class: "touch-pad" }, ...this.buttons.values());
    drawer.append(pad, element("div", {}, this.help));
  }

  showLab(lab: LabDescription): void {
    const choice = lab.parameters.find(({ name }) => name === lab.mainChoice);
    const takes = (key: Key): boolean => (lab.takenKeys & keyBits[key]) !== 0;
    const rows = [
      [t("player.directions"), t("player.arrowKeys"), lab.stickHelp],
      ...(takes("l")
        ? [["A, B, L, R", "X, Z, A, S", lab.aHelp]]
        : [
            choice
              ? ["A, B", "X, Z", t("player.cycle", { choice: choice.label })]
              : ["A", "X", lab.aHelp],
            ["L, R", "A, S", t("player.stepBoth")],
          ]),
      ["Start", "Enter", takes("start") ? lab.aHelp : t("player.playOrPause")],
      ["Select", "Backspace", takes("select") ? lab.aHelp : t("player.reset")],
    ].filter(([, , meaning]) => meaning !== "");
    const table = rows.map(([key = "", keyboard = "", meaning = ""], index) => {
      // Keys that do the same share one cell.
      const alike = rows.filter((row) => row[2] === meaning);
      return element(
        "tr",
        {},
        element("th", { scope: "row" }, key),
        element("td", { class: "for-keyboard" }, element("kbd", {}, keyboard)),
        alike[0] === rows[index] ? element("td", { rowspan: alike.length }, meaning) : "",
      );
    });
    this.help.replaceChildren(
      element("table", {}, element("tbody", {}, ...table)),
      element(
        "p",
        {},
        lab.pointerHelp,
        " ",
        element("span", { class: "for-keyboard" }, t("player.focusFirst")),
      ),
    );
  }

  showInput(bits: number): void {
    if (bits === this.litBits) return;
    this.litBits = bits;
    for (const [key, button] of this.buttons) {
      button.classList.toggle("held", (bits & keyBits[key]) !== 0);
    }
  }
}
