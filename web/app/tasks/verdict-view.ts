// A task's feedback. A verdict stands only as long as the answer that it is about.

import type { Outcome } from "../../core/grading/judge.ts";
import { element, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LabWithCode } from "../editor/lab-code.ts";
import { verdictWarning } from "../storage/notices.ts";
import { pageWork } from "../storage/page-work.ts";
import { showFeedback } from "./feedback.ts";

export function templates(root: HTMLElement, name: string): DocumentFragment[] {
  return [...root.querySelectorAll<HTMLTemplateElement>(`template.${name}`)].map(
    ({ content }) => content,
  );
}

export class VerdictView {
  readonly task: string;
  readonly area: HTMLElement;
  private standing: Outcome | undefined;
  /** Counts what has been shown, so that a late warning is not put under a later verdict. */
  private shownCount = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly started: Promise<LabWithCode>,
  ) {
    this.task = root.dataset.task ?? "";
    this.area = part(root, ".feedback");
  }

  /** Shows the outcome, stores it, and tells the page around this one. */
  async record(outcome: Outcome, typed = ""): Promise<void> {
    const { task } = this;
    const { tone, answer = typed, code, files, run } = outcome;
    const page = await pageWork();
    this.show(outcome);
    if (tone === "neutral") return;

    const { shownCount } = this;
    page.work.progress.answer(task, { done: tone === "right", answer, code, files, run });
    this.started.then(
      (lab) => {
        lab.reportTask({ task, correct: tone === "right" });
      },
      () => undefined,
    );
    await page.work.store.save();
    const warning = verdictWarning(page);
    if (warning !== "" && shownCount === this.shownCount)
      this.area.append(element("p", {}, warning));
  }

  show(outcome: Outcome): void {
    const { tone, words, miss } = outcome;
    const heading = tone === "neutral" ? [] : [element("strong", {}, t(`tasks.tones.${tone}`))];
    this.standing = outcome;
    this.shownCount++;
    showFeedback(this.area, tone, [
      ...heading,
      ...this.explanationOf(outcome),
      ...(miss === undefined ? [] : [miss]),
      ...(words === undefined ? [] : [words]),
    ]);
  }

  /** The answer has changed. What was wrong with the last one stays, to mend it by. */
  withdraw(): void {
    const { standing } = this;
    if (!standing) return;
    const explanation = standing.tone === "wrong" ? this.explanationOf(standing) : [];
    this.clear();
    if (standing.tone === "neutral") return;
    const heading = explanation.length > 0 ? t("tasks.lastCheck") : t("tasks.changedSinceCheck");
    showFeedback(this.area, "neutral", [heading, ...explanation]);
  }

  clear(): void {
    this.standing = undefined;
    this.shownCount++;
    showFeedback(this.area, "neutral", []);
  }

  private explanationOf({ explanation = -1 }: Outcome): Node[] {
    const found = templates(this.root, "explanation")[explanation];
    return found ? [found.cloneNode(true)] : [];
  }
}
