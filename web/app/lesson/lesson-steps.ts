// A lesson's opening and its "Show me" buttons, as the steps of Present mode.

import type { Link } from "../../core/links/link.ts";
import { part } from "../common/dom.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { Step, Steps } from "../present/steps.ts";
import { isAfter, type ReadingPlace } from "./reading-place.ts";

/** Maths is in the page twice, once for the eye and once for a screen reader. */
function wordsOf(source: Element): string {
  const copy = source.cloneNode(true) as Element;
  for (const unseen of copy.querySelectorAll(".katex-mathml")) unseen.remove();
  return copy.textContent.trim();
}

export class LessonSteps implements Steps {
  readonly all: Step[];
  private readonly buttons = [
    ...document.querySelectorAll<HTMLElement>("article [data-show]:not(.task *)"),
  ];
  private shown: Element | undefined;

  constructor(
    private readonly lab: LiveLab,
    private readonly reading: ReadingPlace,
    private readonly start: Link,
  ) {
    const title = part(document, "h1");
    const headings = [...document.querySelectorAll("article > h2")];
    const stepOf = (button: Element): Step => ({
      heading: wordsOf(headings.findLast((each) => isAfter(button, each)) ?? title),
      // Without its "Show me:".
      label: wordsOf(button).replace(/^[^:：]{1,12}[:：]\s*/, ""),
    });
    this.all = [{ heading: wordsOf(title), label: "" }, ...this.buttons.map(stepOf)];
  }

  begin(): number {
    const { current } = this.reading;
    this.shown = undefined;
    this.reading.pin(current);
    const isReached = (button: Element): boolean =>
      button === current || (current !== undefined && isAfter(current, button));
    return this.buttons.filter(isReached).length;
  }

  show(index: number): void {
    const button = this.buttons[index - 1];
    this.shown = button ?? document.body;
    this.reading.pin(button ?? this.reading.opening);
    if (button) button.click();
    else this.lab.follow(this.start);
  }

  end(): void {
    this.shown?.scrollIntoView({ block: this.shown === document.body ? "start" : "center" });
    this.reading.unpin();
  }
}
