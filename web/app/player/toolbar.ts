import { element, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { isFolding, startsOpen } from "./room.ts";

const drawers = ["controls", "figures", "keys", "values"] as const;
type Drawer = (typeof drawers)[number];

/** The bar under the lab. One drawer at most is open. */
export class Toolbar {
  private readonly buttons = new Map<Drawer, HTMLButtonElement>();
  private open: Drawer | undefined;
  private chosen: Drawer | undefined;
  private folds: boolean | undefined;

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
    // A wide lab shows its controls beside whatever else is open.
    const isInView = drawer === "controls" && !this.folds;
    this.show(drawer === undefined || isInView ? this.chosen : drawer);
  }

  /** Starts afresh when the window has changed between the folding layout and the wide one. */
  followLayout(): void {
    const folds = isFolding(this.root);
    if (folds === this.folds) return;
    this.folds = folds;
    this.root.toggleAttribute("data-folds", folds);
    const whenFolded = startsOpen(this.root) ? "controls" : undefined;
    this.chosen = folds ? whenFolded : "figures";
    this.show(this.chosen);
  }

  private show(open: Drawer | undefined): void {
    this.open = open;
    this.root.dataset.drawer = open ?? "";
    for (const [drawer, button] of this.buttons) {
      button.setAttribute("aria-expanded", String(drawer === open));
    }
    // Only an open drawer can be scrolled, and so needs to take focus.
    part(this.root, ".lab-values").tabIndex = open === "values" ? 0 : -1;
    // Controls under the screen would push the touch keys out of reach of it.
    const showsControls = this.folds ? open === "controls" : open !== "keys";
    this.showCanvasParts(showsControls, open === "figures");
  }
}
