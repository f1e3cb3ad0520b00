import { element, setText } from "../dom.ts";
import type { Gamepads } from "./gamepads.ts";
import type { PadStrings } from "./strings.ts";

/** A line of text about the pads, with the button that opens the mapper. */
export class PadStatus {
  readonly element: HTMLElement;
  private readonly words = element("span", { role: "status" });

  constructor(
    private readonly gamepads: Gamepads,
    private readonly say: PadStrings,
    openMapper: () => void,
  ) {
    const button = element("button", { type: "button", title: say.mapTitle }, say.map);
    button.addEventListener("click", openMapper);
    this.element = element("div", { class: "pad-status" }, this.words, button);
  }

  /** For a lab that takes every pad at once. */
  showConnected(): void {
    const { absence, names } = this.gamepads;
    const { say } = this;
    this.show(absence ? say.absences[absence] : say.connected([...names.values()].join(", ")));
  }

  /** For a lab that reads one pad, which is the virtual one if `player` is 0. */
  showInUse(player: number, ignoresRealPads: boolean): void {
    const { absence, names } = this.gamepads;
    const { say } = this;
    const name = names.get(player - 1);
    const aside = ignoresRealPads ? say.ignored : say.waiting;
    if (name !== undefined) this.show(say.realInUse(player, name));
    else this.show(say.virtualInUse(absence ? say.absences[absence] : aside));
  }

  show(text: string): void {
    setText(this.words, text);
    if (this.words.title !== text) this.words.title = text;
  }
}
