// A task's feedback. A verdict stands only as long as the answer that it is about.

import { verdictWarning } from "../keeping/notices.ts";
import { pageWork } from "../keeping/page-work.ts";
import { element, part } from "../player/dom.ts";
import type { Player } from "../player/player.ts";
import type { Language } from "../shared/language.ts";
import { showFeedback } from "./feedback.ts";
import type { Outcome } from "./judge.ts";
import { type TaskStrings, taskStrings } from "./strings.ts";

export interface TaskSurroundings {
  started: Promise<Player>;
  language: Language;
}

export function templates(root: HTMLElement, name: string): DocumentFragment[] {
  return [...root.querySelectorAll<HTMLTemplateElement>(`template.${name}`)].map(
    ({ content }) => content,
  );
}

export class VerdictView {
  readonly task: string;
  readonly area: HTMLElement;
  readonly say: TaskStrings;
  private standing: Outcome | undefined;
  /** Counts what has been shown, so that a late warning is not put under a later verdict. */
  private edition = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly surroundings: TaskSurroundings,
  ) {
    this.task = root.dataset.task ?? "";
    this.area = part(root, ".feedback");
    this.say = taskStrings[surroundings.language];
  }

  /** Shows the outcome, stores it, and tells the page around this one. */
  async record(outcome: Outcome, typed = ""): Promise<void> {
    const { task } = this;
    const { tone, answer = typed, code } = outcome;
    const page = await pageWork();
    this.show(outcome);
    if (tone === "neutral") return;

    const { edition } = this;
    page.work.progress.answer(task, { done: tone === "right", answer, code });
    this.surroundings.started.then(
      (player) => {
        player.reportTask({ task, correct: tone === "right" });
      },
      () => undefined,
    );
    await page.work.store.save();
    const warning = verdictWarning(page, this.surroundings.language);
    if (warning !== "" && edition === this.edition) this.area.append(element("p", {}, warning));
  }

  show(outcome: Outcome): void {
    const { tone, words } = outcome;
    const heading = tone === "neutral" ? [] : [element("strong", {}, this.say[tone])];
    this.standing = outcome;
    this.edition++;
    showFeedback(this.area, tone, [
      ...heading,
      ...this.explanationOf(outcome),
      ...(words === undefined ? [] : [words]),
    ]);
  }

  /** The answer has changed. What was wrong with the last one stays, to mend it by. */
  withdraw(): void {
    const { standing, say } = this;
    if (!standing) return;
    const explanation = standing.tone === "wrong" ? this.explanationOf(standing) : [];
    this.clear();
    if (standing.tone === "neutral") return;
    const heading = explanation.length > 0 ? say.lastCheck : say.changedSinceCheck;
    showFeedback(this.area, "neutral", [heading, ...explanation]);
  }

  clear(): void {
    this.standing = undefined;
    this.edition++;
    showFeedback(this.area, "neutral", []);
  }

  private explanationOf({ explanation = -1 }: Outcome): Node[] {
    const found = templates(this.root, "explanation")[explanation];
    return found ? [found.cloneNode(true)] : [];
  }
}
