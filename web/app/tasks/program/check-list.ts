// The list of a task's checks, each with a tick or a cross.

import type { Failure, TrialResult } from "../../../core/grading/program/judge.ts";
import { element, part } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { templates } from "../verdict-view.ts";

export class CheckList {
  readonly element: HTMLElement;
  private readonly rows: HTMLElement[];
  private results: readonly TrialResult[] = [];

  constructor(
    private readonly root: HTMLElement,
    replay: (index: number, failure: Failure) => void,
  ) {
    this.element = part(root, ".program-checks");
    this.rows = [...this.element.querySelectorAll<HTMLElement>(":scope > li")];
    this.rows.forEach((row, index) => {
      part(row, ".replay").addEventListener("click", () => {
        const failure = this.results[index]?.failure;
        if (failure) replay(index, failure);
      });
    });
  }

  /** With no results, the checks are unmarked. Until the student asks, a cross is not explained. */
  show(results: readonly TrialResult[] = [], explains = false): void {
    this.results = results;
    this.element.classList.remove("is-old");
    this.rows.forEach((row, index) => {
      const { passed, failure } = results[index] ?? {};
      const state = passed ? "passed" : failure ? "failed" : "unchecked";
      row.dataset.state = state;
      part(row, ".check-mark").setAttribute("aria-label", t(`program.marks.${state}`));
      part(row, ".check-detail").hidden = !failure || !explains;
      const explanation = templates(this.root, "explanation")[failure?.explanation ?? -1];
      part(row, ".check-failure").replaceChildren(
        explanation?.cloneNode(true) ?? "",
        element("p", { class: explanation ? "check-finding" : "" }, failure?.message ?? ""),
      );
    });
  }

  /** The project has changed. What was wrong stays, to mend it by. */
  showAsOld(): void {
    this.element.classList.add("is-old");
  }
}
