// A "write this function" task. Its editor is fetched when the student opens it. Their own code
// counts as soon as it passes, and once there is feedback it follows the code.

import type { CodePane } from "../code/pane.ts";
import type { CodeReport } from "../engine/workbench.ts";
import { followWork } from "../keeping/page-work.ts";
import type { CodeTask, Writing } from "../player/code-task.ts";
import { element, part, setText } from "../player/dom.ts";
import type { Player } from "../player/player.ts";
import { parseLink } from "../shared/link.ts";
import type { WriteCheck } from "../shared/task-check.ts";
import { CodeChoice } from "../work/code-choice.ts";
import type { Outcome } from "./judge.ts";
import type { VerdictView } from "./verdict-view.ts";

export class WriteTask implements Writing {
  readonly exercise: string;

  private readonly task: CodeTask;
  /** Stands in the editor's place until that is opened. */
  private readonly listing: HTMLElement;
  private player: Player | undefined;
  private hasBeenChecked = false;
  /** The code that the feedback is about. */
  private judged: string | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly spec: WriteCheck,
    private readonly view: VerdictView,
    private readonly started: Promise<Player>,
  ) {
    this.exercise = spec.exercise;
    this.task = { name: view.task, starter: spec.starter, writing: this };
    this.listing = part(root, ".starter");
    const onClick = (selector: string, act: (pane: CodePane) => void): void => {
      for (const button of root.querySelectorAll(selector))
        button.addEventListener("click", () => void this.withPane(act));
    };
    onClick(".open-editor, .starter", (pane) => {
      pane.run(true);
    });
    onClick(".show-answer", this.setUp.bind(this, spec.answer));
    this.showOwnCodeInListing();
  }

  connect(player: Player): void {
    this.player = player;
    player.codeTasks.set(this.task.name, this.task);
  }

  check(): Promise<void> {
    return this.withPane(async (pane) => {
      const outcome = this.outcomeOf(pane.check(), pane.source);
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
    this.player?.follow({ reserved: { ...reserved, ...own }, parameters });
  }

  mount(editor: HTMLElement): void {
    const button = part(this.root, ".open-editor");
    this.listing.replaceWith(editor);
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
    if (source === this.judged) return;
    this.judged = source;
    const outcome = this.outcomeOf(report, source);
    if (outcome.tone !== "right") {
      if (this.hasBeenChecked) this.view.show(outcome);
    } else if (isOwn) {
      this.hasBeenChecked = true;
      void this.view.record(outcome);
    } else if (this.isDone()) {
      this.view.clear();
    } else {
      this.view.show({ tone: "neutral", words: this.view.say.notOwnCode });
    }
  }

  private isDone(): boolean {
    return this.root.classList.contains("done");
  }

  private outcomeOf(report: CodeReport | string, code: string): Outcome {
    const { say } = this.view;
    if (typeof report === "string") return { tone: "wrong", words: report };
    const { verdict } = report;
    if (!verdict) return { tone: "wrong", words: say.doesNotCompile, code };
    if (verdict.passed) return { tone: "right", words: say.codePasses, code };
    const explanation = this.spec.slips.indexOf(verdict.symptom);
    const advice = verdict.call === "" ? say.seeUnderEditor : say.stepThrough;
    return { tone: "wrong", explanation, words: explanation < 0 ? advice : undefined, code };
  }

  // A download that fails is named, and can be tried again.
  private async withPane(act: (pane: CodePane) => void | Promise<void>): Promise<void> {
    const button = part(this.root, ".open-editor");
    button.setAttribute("aria-busy", "true");
    try {
      const desk = await (await this.started).openCodeDesk();
      await act(desk.paneOf(this.task));
    } catch (error) {
      const reason = error instanceof Error ? error.message : "";
      this.view.show({ tone: "neutral", words: `${this.view.say.needsEditor} ${reason}` });
    } finally {
      button.removeAttribute("aria-busy");
    }
  }

  /** It shows what the editor would open with. */
  private showOwnCodeInListing(): void {
    const starter = [...this.listing.childNodes];
    const code = element("code");
    const own = [element("small", {}, this.view.say.yourCode), element("pre", {}, code)];
    followWork(({ work }) => {
      if (!this.listing.isConnected) return;
      const { kind, source } = new CodeChoice(work, this.task.name, [this.spec.starter]).current;
      const isOwn = kind !== "starter";
      setText(code, source.trimEnd());
      if (isOwn !== code.isConnected) this.listing.replaceChildren(...(isOwn ? own : starter));
    });
  }
}
