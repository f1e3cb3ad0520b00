import { element, part } from "./dom.ts";
import type { Notice } from "./notice.ts";
import { isFolding, startsOpen } from "./room.ts";
import type { Strings } from "./strings.ts";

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
    private readonly say: Strings,
    private readonly showCanvasParts: (controls: boolean, figures: boolean) => void,
  ) {
    for (const drawer of drawers) {
      const button = element("button", { type: "button", "data-drawer": drawer }, say[drawer]);
      button.addEventListener("click", () => {
        this.chosen = this.open === drawer ? undefined : drawer;
        this.show(this.chosen);
      });
      this.buttons.set(drawer, button);
    }
    part(root, ".lab-bar").append(...this.buttons.values());
  }

  addCopyButton(
    lab: { address(): string; linkProblem(): string | undefined },
    notice: Notice,
  ): void {
    const { say } = this;
    const label = element("span", { "aria-live": "polite" }, say.copyLink);
    const button = element("button", { type: "button", class: "copy-link" }, label);
    const copy = async (link: string, problem: string | undefined): Promise<void> => {
      const problems = problem === undefined ? [] : [problem, say.linkWithoutSteering];
      if (problem !== undefined) notice.show(problems);
      try {
        await navigator.clipboard.writeText(link);
        label.textContent = say.copied;
        setTimeout(() => (label.textContent = say.copyLink), 2000);
      } catch {
        const field = element("input", { value: link, readonly: "", "aria-label": say.copyLink });
        notice.show([...problems, say.copyByHand, field]);
        field.select();
      }
    };
    button.addEventListener("click", () => void copy(lab.address(), lab.linkProblem()));
    part(this.root, ".lab-bar").append(button);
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
