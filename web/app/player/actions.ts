// The HTML twins of the buttons that a lab's panel draws for itself, such as the 32 bits.

import type { Action } from "../../core/bridge/shapes.ts";
import { element } from "../common/dom.ts";
import { listenToKeyboardClicks } from "./twins.ts";

const placesOfKey = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);

/** An id is `action:group:number`. A group is one stop for Tab, and the arrow keys move within it. */
export class ActionTwins {
  readonly layer = element("div");
  private readonly buttons = new Map<string, HTMLButtonElement>();

  constructor(private readonly activate: (id: string) => void) {}

  show(actions: Record<string, Action>): void {
    for (const [id, button] of this.buttons) {
      if (id in actions) continue;
      button.remove();
      this.buttons.delete(id);
    }
    for (const [id, { label, on }] of Object.entries(actions)) {
      const button = this.buttons.get(id) ?? this.add(id);
      button.setAttribute("aria-label", label);
      button.title = label;
      if (on !== undefined) button.setAttribute("aria-pressed", String(on));
    }
  }

  private groupOf(id: string): HTMLButtonElement[] {
    const prefix = id.slice(0, id.lastIndexOf(":") + 1);
    return [...this.buttons].filter(([other]) => other.startsWith(prefix)).map(([, twin]) => twin);
  }

  private add(id: string): HTMLButtonElement {
    const button = element("button", { type: "button", "data-widget": id });
    button.tabIndex = this.groupOf(id).length === 0 ? 0 : -1;
    listenToKeyboardClicks(button, () => {
      this.activate(id);
    });
    button.addEventListener("keydown", (event) => {
      const places = placesOfKey.get(event.key);
      if (places === undefined) return;
      event.preventDefault();
      const group = this.groupOf(id);
      group[group.indexOf(button) + places]?.focus();
    });
    this.buttons.set(id, button);
    return this.layer.appendChild(button);
  }
}
