import { element, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { isFolding, isNarrow } from "./room.ts";

const drawers = ["controls", "figures", "keys", "values"] as const;
type Drawer = (typeof drawers)[number];

/** The bar under the lab. One drawer at most is open. */
export class Toolbar {
  private readonly buttons = new Map<Drawer, HTMLButtonElement>();
  private open: Drawer | undefined;
  private chosen: Drawer | undefined;
  private takesTurns: boolean | undefined;
  private isUnfolding = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly showCanvasParts: (controls: boolean, figures: boolean) => void,
  ) {
    for (const drawer of drawers) {
      const button = element(
        "button",
        { type: "button", "data-drawer": drawer },
        t(`player.drawers.${drawer}`),
      );
      button.addEventListener("click", () => {
        this.chosen = this.open === drawer ? undefined : drawer;
        this.show(this.chosen);
      });
      this.buttons.set(drawer, button);
    }
    part(root, ".lab-bar").append(...this.buttons.values());
  }

  /** For a lesson. With no drawer, it goes back to what the reader had open. */
  reveal(drawer: Drawer | undefined): void {
    const isInView = drawer === "controls" && !this.takesTurns;
    const isNeedless = drawer === "keys" && !matchMedia("(pointer: coarse)").matches;
    this.show(drawer === undefined || isInView || isNeedless ? this.chosen : drawer);
  }

  close(drawer: Drawer): void {
    if (this.open !== drawer) return;
    this.chosen = undefined;
    this.show(undefined);
  }

  /** Starts afresh when the controls and the figures begin or cease to take turns. */
  followLayout(isUnfolding: boolean): void {
    const takesTurns = (isFolding(this.root) || isNarrow(this.root)) && !isUnfolding;
    if (takesTurns === this.takesTurns && isUnfolding === this.isUnfolding) return;
    this.takesTurns = takesTurns;
    this.isUnfolding = isUnfolding;
    this.root.toggleAttribute("data-takes-turns", takesTurns);
    this.root.toggleAttribute("data-unfolding", isUnfolding);
    const whenFolded = isNarrow(this.root) ? "controls" : undefined;
    this.chosen = takesTurns ? whenFolded : "figures";
    this.show(this.chosen);
  }

  private show(wanted: Drawer | undefined): void {
    // A lesson that unfolds has so few figures that they need no drawer.
    const open = wanted ?? (this.isUnfolding ? "figures" : undefined);
    this.open = open;
    this.root.dataset.drawer = open ?? "";
    for (const [drawer, button] of this.buttons) {
      button.setAttribute("aria-expanded", String(drawer === open));
    }
    // Only an open drawer can be scrolled, and so needs to take focus.
    part(this.root, ".lab-values").tabIndex = open === "values" ? 0 : -1;
    // Controls under the screen would push the touch keys out of reach of it.
    const showsControls = this.takesTurns ? open === "controls" : open !== "keys";
    this.showCanvasParts(showsControls, open === "figures");
  }
}
