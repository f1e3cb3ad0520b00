// A "write this function" task. Its editor is fetched when the student opens it. Their own code
// counts as soon as it passes, and once there is feedback it follows the code.

import type { CodeReport } from "../../core/bridge/shapes.ts";
import { judgeCode } from "../../core/grading/judge.ts";
import type { WriteCheck } from "../../core/grading/task-check.ts";
import { parseLink } from "../../core/links/link.ts";
import { CodeChoice } from "../../core/work/code-choice.ts";
import { element, part, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { CodeTask, Writing } from "../editor/code-task.ts";
import type { Pane } from "../editor/editor-host.ts";
import type { LabWithCode } from "../editor/lab-code.ts";
import { followWork } from "../storage/page-work.ts";
import { PixelComparison } from "./pixel-comparison.ts";
import type { VerdictView } from "./verdict-view.ts";
import { withPane } from "./with-pane.ts";

export class WriteTask implements Writing {
  readonly exercise: string;

  private readonly task: CodeTask;
  /** Stands in the editor's place until that is opened. */
  private readonly listing: HTMLElement;
  private readonly pictures = new PixelComparison();
  private lab: LabWithCode | undefined;
  private hasBeenChecked = false;
  /** The code that the feedback is about. */
  private judged: string | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly spec: WriteCheck,
    private readonly view: VerdictView,
    private readonly started: Promise<LabWithCode>,
  ) {
    this.exercise = spec.exercise;
    this.task = { name: view.task, starter: spec.starter, writing: this };
    this.listing = part(root, ".starter");
    const onClick = (selector: string, act: (pane: Pane) => void): void => {
      for (const button of root.querySelectorAll(selector))
        button.addEventListener("click", () => void this.withPane(act));
    };
    onClick(".open-editor, .starter", (pane) => {
      pane.run(true);
    });
    onClick(".show-answer", this.setUp.bind(this, spec.answer));
    this.showOwnCodeInListing();
  }

  connect(lab: LabWithCode): void {
    this.lab = lab;
    lab.code.tasks.set(this.task.name, this.task);
  }

  check(): Promise<void> {
    return this.withPane(async (pane) => {
      const outcome = judgeCode(this.spec, pane.source, pane.check(), t);
      this.hasBeenChecked = true;
      this.judged = pane.source;
      // Somebody else's code does not take the place of what passed.
      const keepsCode = pane.holdsOwnCode() || !this.isDone();
      await this.view.record(keepsCode ? outcome : { ...outcome, code: undefined });
    });
  }

  forget(): void {
    this.hasBeenChecked = false;
  }

  setUp(code: string): void {
    const { reserved, parameters } = parseLink(this.spec.setup);
    const own = { write: this.exercise, code, task: this.task.name };
    this.lab?.follow({ reserved: { ...reserved, ...own }, parameters });
  }

  mount(editor: HTMLElement): void {
    const button = part(this.root, ".open-editor");
    this.listing.replaceWith(editor, this.pictures.element);
    setText(button, button.dataset.opened ?? "");
  }

  onChange(): void {
    this.judged = undefined;
    this.view.withdraw();
  }

  onReport(
    report: CodeReport | string,
    { source, isOwn }: Parameters<Writing["onReport"]>[1],
  ): void {
    // Our own exercises are drawn by their labs.
    const isOwnExercise = this.exercise === this.task.name;
    if (isOwnExercise) this.pictures.show(typeof report === "string" ? undefined : report.verdict);
    if (source === this.judged) return;
    this.judged = source;
    const outcome = judgeCode(this.spec, source, report, t);
    if (outcome.tone !== "right") {
      if (this.hasBeenChecked) this.view.show(outcome);
    } else if (isOwn) {
      this.hasBeenChecked = true;
      void this.view.record(outcome);
    } else if (this.isDone()) {
      this.view.clear();
    } else {
      this.view.show({ tone: "neutral", words: t("tasks.notOwnCode") });
    }
  }

  private isDone(): boolean {
    return this.root.classList.contains("done");
  }

  private withPane(act: (pane: Pane) => void | Promise<void>): Promise<void> {
    return withPane(this.task, part(this.root, ".open-editor"), this.view, this.started, act);
  }

  /** It shows what the editor would open with. */
  private showOwnCodeInListing(): void {
    const starter = [...this.listing.childNodes];
    const code = element("code");
    const own = [element("small", {}, t("tasks.yourCode")), element("pre", {}, code)];
    followWork(({ work }) => {
      if (!this.listing.isConnected) return;
      const { kind, source } = new CodeChoice(work, this.task.name, [this.spec.starter]).current;
      const isOwn = kind !== "starter";
      setText(code, typeof source === "string" ? source.trimEnd() : "");
      if (isOwn !== code.isConnected) this.listing.replaceChildren(...(isOwn ? own : starter));
    });
  }
}
