// The lab is beside the text only while it has something to show.

import { formatLink, type Link } from "../../core/links/link.ts";
import { part } from "../common/dom.ts";
import type { LiveLab } from "../player/live-lab.ts";

/** So that a student's eye stays where it was while the text is laid out anew. */
function keepingInPlace(place: Element | undefined, change: () => void): void {
  const before = place?.getBoundingClientRect().top ?? 0;
  change();
  scrollBy({ top: (place?.getBoundingClientRect().top ?? 0) - before, behavior: "instant" });
}

export class LabPresence {
  private readonly main = part(document, "main");
  /** Without `start`, a lesson opens with none. */
  private readonly hasOwnLab = !this.main.hasAttribute("data-no-lab");
  private readonly tasks = [...document.querySelectorAll<HTMLElement>(".task")];
  private readonly inView = new Set<Element>();
  /** The exercise with nothing to show whose code the lab has. */
  private labless: HTMLElement | undefined;

  constructor(
    private readonly lab: LiveLab,
    private readonly start: Link,
  ) {
    lab.use({ followLink: this.followLink.bind(this) });
    const watcher = new IntersectionObserver(this.followView.bind(this));
    for (const task of this.tasks.filter(({ dataset }) => "labless" in dataset))
      watcher.observe(task);

    for (const type of ["click", "focusin"]) {
      document.addEventListener(type, (event) => {
        this.main.toggleAttribute("data-lab-in-use", event.composedPath().includes(lab.root));
      });
    }
  }

  private followLink(link: Link): void {
    const task = this.tasks.find(({ dataset }) => dataset.task === link.reserved.task);
    const isStart = formatLink(link) === formatLink(this.start);
    this.labless = task?.dataset.labless === undefined ? undefined : task;
    this.show(!this.labless && (this.hasOwnLab || !isStart), task);
    this.main.toggleAttribute("data-at-start", isStart);
  }

  /** The text that follows the exercises may speak of the lesson's lab. */
  private followView(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.inView.add(target);
      else this.inView.delete(target);
    }
    if (!this.labless || this.inView.size > 0 || !this.hasOwnLab) return;
    this.labless = undefined;
    // With only an exercise to run, the code lab's screen is off.
    if (this.lab.session.status().lab === "code") this.lab.follow(this.start);
    else this.show(true);
  }

  private show(isShown: boolean, place?: Element): void {
    if (isShown !== this.main.hasAttribute("data-no-lab")) return;
    const blocks = [...part(document, "article").children];
    const isInView = (block: Element): boolean => block.getBoundingClientRect().bottom > 0;
    keepingInPlace(place ?? blocks.find(isInView), () => {
      this.main.toggleAttribute("data-no-lab", !isShown);
    });
  }
}
