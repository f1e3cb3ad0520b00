// A reader who scrolls past a section's first "Show me" finds that button again, on the lab.

import { parseLink } from "../../core/links/link.ts";
import { element, part } from "../common/dom.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { ReadingPlace } from "./reading-place.ts";

export class SectionPrompt {
  private readonly prompt = element("button", {
    type: "button",
    class: "section-prompt",
    hidden: "",
  });
  /** The first button after each {{show …}} line. */
  private readonly firstButtons = new Map<HTMLElement | undefined, HTMLElement>();
  private offered: HTMLElement | undefined;

  constructor(
    private readonly lab: LiveLab,
    private readonly reading: ReadingPlace,
  ) {
    for (const button of document.querySelectorAll<HTMLElement>("article .show-me[data-scene]")) {
      const marker = reading.markerOf(button);
      if (!this.firstButtons.has(marker)) this.firstButtons.set(marker, button);
    }
    part(lab.root, ".lab-surface").before(this.prompt);
    this.prompt.addEventListener("click", () => this.offered?.click());
    const update = this.update.bind(this);
    window.addEventListener("scroll", update, { passive: true });
    reading.onChange(update);
    lab.use({ showReadouts: update });
  }

  /** Whether the lab is in another mode than the one that this button sets up. */
  private isElsewhere(button: HTMLElement): boolean {
    const { reserved, parameters } = parseLink(button.dataset.show ?? "");
    const { lab, texts } = this.lab.session.status();
    const wanted = new Map(parameters);
    const declared = this.lab.session.labs.find(({ name }) => name === lab)?.parameters ?? [];
    const differs = declared.some(
      (each) =>
        each.type === "choice" && texts[each.name] !== (wanted.get(each.name) ?? each.default),
    );
    return differs || (reserved.lab ?? lab) !== lab;
  }

  private update(): void {
    const { current } = this.reading;
    const first = this.firstButtons.get(current);
    const isMissed = first && this.reading.isPassed(first) && this.isElsewhere(first);
    const offered = current && isMissed ? first : undefined;
    if (offered === this.offered) return;
    this.offered = offered;
    this.prompt.hidden = !offered;
    this.prompt.replaceChildren(
      ...[...(offered?.childNodes ?? [])].map((node) => node.cloneNode(true)),
    );
  }
}
