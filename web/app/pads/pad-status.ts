import { element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { Gamepads } from "./gamepads.ts";

/** A line of text about the pads, with the button that opens the mapper. */
export class PadStatus {
  readonly element: HTMLElement;
  private readonly words = element("span", { role: "status" });
  private readonly button = element(
    "button",
    { type: "button", title: t("pads.mapTitle") },
    t("pads.map"),
  );

  constructor(
    private readonly gamepads: Gamepads,
    openMapper: () => void,
  ) {
    this.button.addEventListener("click", openMapper);
    this.element = element("div", { class: "pad-status" }, this.words, this.button);
  }

  /** For a lab that takes every pad at once. */
  showConnected(): void {
    const { absence, names } = this.gamepads;
    this.show(
      absence
        ? t(`pads.absences.${absence}`)
        : t("pads.connected", { names: [...names.values()].join(", ") }),
    );
  }

  /** For a lab that reads one pad, which is the virtual one if `player` is 0. */
  showInUse(player: number, ignoresRealPads: boolean): void {
    const { absence, names } = this.gamepads;
    const name = names.get(player - 1);
    const aside = ignoresRealPads ? t("pads.ignored") : t("pads.waiting");
    this.button.hidden = Boolean(absence);
    if (name !== undefined) this.show(t("pads.realInUse", { player, name }));
    else if (absence && absence !== "none") this.show(t(`pads.absences.${absence}`));
    else this.show(t("pads.virtualInUse", { aside: absence ? t("pads.unseen") : aside }));
  }

  show(text: string): void {
    setText(this.words, text);
    if (this.words.title !== text) this.words.title = text;
  }
}
