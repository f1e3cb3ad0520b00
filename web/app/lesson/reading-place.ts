// Follows the reader: the {{show …}} line, the "Show me" button or the task that the lab is for.

import { part } from "../common/dom.ts";

// As shares of the window's height. On an upright phone the lab covers up to 0.7 of it.
const lineBesideLab = 0.4;
const lineUnderLab = 0.76;

/** A line straight after a heading takes effect from that heading. */
function topOf(marker: Element): number {
  const before = marker.previousElementSibling;
  return (before?.matches("h2, h3") ? before : marker).getBoundingClientRect().top;
}

export function isAfter(one: Element, other: Element): boolean {
  return (other.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}

export class ReadingPlace {
  /** Undefined above the first. */
  current: HTMLElement | undefined;
  readonly opening = document.querySelector<HTMLElement>(".lead + .scene") ?? undefined;

  private readonly lab = part(document, ".lab");
  private readonly text = part(document, "article");
  private readonly markers = [...this.text.querySelectorAll<HTMLElement>(".scene")];
  private readonly tasks = [...this.text.querySelectorAll<HTMLElement>(".task")];
  private readonly listeners: (() => void)[] = [];
  /** The button or task that was used last, and what was at the reading line then. */
  private held: { place: HTMLElement; atLine: HTMLElement | undefined } | undefined;
  private pinned: { place: HTMLElement | undefined } | undefined;

  constructor() {
    const update = this.update.bind(this);
    window.addEventListener("scroll", update, { passive: true });
    window.addEventListener("resize", update);
    this.text.addEventListener("click", this.hold.bind(this), { capture: true });
    for (const task of this.tasks) task.addEventListener("focusin", this.hold.bind(this));
    this.update();
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** While the text is covered, its scrolling means nothing. */
  pin(place: HTMLElement | undefined): void {
    this.pinned = { place };
    this.update();
  }

  unpin(): void {
    if (this.held && this.held.place === this.pinned?.place) this.held.atLine = this.atLine();
    this.pinned = undefined;
    this.update();
  }

  /** The last {{show …}} line before a place, or the place itself if it is one. */
  markerOf(place: Element): HTMLElement | undefined {
    return this.markers.findLast((marker) => !isAfter(marker, place));
  }

  /** Whether it has gone off the top of the text that is in view. */
  isPassed(place: Element): boolean {
    return place.getBoundingClientRect().bottom < this.coveredHeight() + 20;
  }

  private hold({ target }: Event): void {
    const used = target instanceof Element ? target : undefined;
    const place = used?.closest<HTMLElement>(".task") ?? used?.closest<HTMLElement>(".show-me");
    if (!place) return;
    this.held = { place, atLine: this.atLine() };
    this.update();
  }

  private coveredHeight(): number {
    const [lab, text] = [this.lab.getBoundingClientRect(), this.text.getBoundingClientRect()];
    return lab.left < text.right - 20 ? lab.bottom : 0;
  }

  private atLine(): HTMLElement | undefined {
    const line = innerHeight * (this.coveredHeight() > 0 ? lineUnderLab : lineBesideLab);
    if (scrollY < 1) return this.opening;
    const task = this.tasks.find((each) => {
      const { top, bottom } = each.getBoundingClientRect();
      return top <= line && line < bottom;
    });
    return task ?? this.markers.findLast((marker) => topOf(marker) <= line) ?? this.opening;
  }

  private find(): HTMLElement | undefined {
    const atLine = this.atLine();
    if (!this.held) return atLine;
    const { place } = this.held;
    if (place.matches(".task")) {
      // Under the lab there is little room, so a task whose question has gone has been left.
      const covered = this.coveredHeight();
      const needed = covered > 0 ? part(place, ".question") : place;
      const { top, bottom } = needed.getBoundingClientRect();
      const isInSight = bottom > covered + 40 && top < innerHeight;
      return isInSight ? place : atLine;
    }
    return atLine === this.held.atLine || atLine === this.markerOf(place) ? place : atLine;
  }

  private update(): void {
    const found = this.pinned ? this.pinned.place : this.find();
    if (found === this.current) return;
    this.current = found;
    for (const listener of this.listeners) listener();
  }
}
