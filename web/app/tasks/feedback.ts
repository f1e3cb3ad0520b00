import type { Tone } from "../../core/grading/judge.ts";
import { element } from "../common/dom.ts";

/** Fills a `role="status"` area. New nodes are read out even where the words are the same. */
export function showFeedback(area: HTMLElement, tone: Tone, parts: (string | Node)[]): void {
  area.dataset.tone = tone;
  area.replaceChildren(
    ...parts.map((each) => (typeof each === "string" ? element("p", {}, each) : each)),
  );
}
