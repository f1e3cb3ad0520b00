import { element } from "../player/dom.ts";
import type { StorageProblem } from "../shared/shelf.ts";
import type { TaskStrings } from "./strings.ts";

export type Tone = "right" | "wrong" | "neutral";

/** Fills a `role="status"` area. New nodes are read out even where the words are the same. */
export function showFeedback(area: HTMLElement, tone: Tone, parts: (string | Node)[]): void {
  area.dataset.tone = tone;
  area.replaceChildren(
    ...parts.map((each) => (typeof each === "string" ? element("p", {}, each) : each)),
  );
}

export function storageWarning(problem: StorageProblem | undefined, say: TaskStrings): string {
  if (!problem) return "";
  if (problem.kind === "unsaved") return say.unsaved;
  return problem.kind === "newer" ? say.storedNewer(problem.name) : say.storedDamaged(problem.name);
}
