// The debugger's buttons, and what a breakpoint that has just been set does.

import type { Step } from "../../core/bridge/shapes.ts";
import { refusalOf } from "../../core/engine/refusal.ts";
import type { Session } from "../../core/engine/session.ts";
import type { Breakpoints, Workbench } from "../../core/engine/workbench.ts";
import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";

type ButtonName = "restart" | "run" | "over" | "into" | "out" | "breakpoint";

export interface DebuggedPane {
  /** Makes sure that the lab is running the editor's code. */
  prepare(): void;
  showWhenSettled(): void;
  toggleBreakpoint(): void;
  /** Tells the student that a GBA cannot stop at a line, and how to switch. */
  offerCheckedMachine(): void;
  /** So that the keys go to the program. */
  focusScreen(): void;
}

export class DebuggerButtons {
  readonly element: HTMLElement;

  private readonly steps: HTMLElement[];

  constructor(
    private readonly session: Session,
    private readonly workbench: Workbench,
    private readonly pane: DebuggedPane,
  ) {
    const button = (name: ButtonName, act: () => void): HTMLElement => {
      const title = t(`editor.buttons.${name}.tip`);
      const made = element(
        "button",
        { type: "button", title, "data-step": name },
        t(`editor.buttons.${name}.label`),
      );
      made.addEventListener("click", ({ detail: clicks }) => {
        pane.prepare();
        act();
        // Whoever has come to the button by keyboard stays there.
        if (clicks > 0 && (name === "run" || name === "restart")) pane.focusScreen();
      });
      return made;
    };
    this.steps = (["over", "into", "out"] as const).map((step) =>
      button(step, this.resume.bind(this, step)),
    );
    this.element = element(
      "span",
      { class: "code-steps", role: "group", "aria-label": t("editor.debugger") },
      button("restart", this.restart.bind(this, "none")),
      button("run", this.resume.bind(this, "none")),
      ...this.steps,
      button("breakpoint", pane.toggleBreakpoint.bind(pane)),
    );
  }

  showSteps(canStep: boolean): void {
    for (const step of this.steps) step.hidden = !canStep;
  }

  /** A program that is over runs again, so that it stops there. */
  setBreakpoints(breakpoints: Breakpoints): void {
    this.workbench.breakAt(breakpoints);
    const isOnGba = this.session.status().values.machine === "gba";
    if (isOnGba && breakpoints.size > 0) this.pane.offerCheckedMachine();
    if (!isOnGba && this.isOver()) this.restart("none");
  }

  private isOver(): boolean {
    return ["finished", "failed", "resting"].includes(this.workbench.report().state);
  }

  private restart(step: Step): void {
    if (!this.session.status().written) this.session.reset();
    this.workbench.restart(step);
    this.letRun();
  }

  private resume(step: Step): void {
    if (this.isOver()) {
      this.restart(step);
      return;
    }
    this.workbench.resume(step);
    this.letRun();
  }

  // The next line may be in the next frame. Stopping at it pauses the lab again.
  private letRun(): void {
    if (this.session.status().written) this.showFailingCase();
    else this.session.setPlaying(true);
    this.pane.showWhenSettled();
  }

  showFailingCase(): void {
    const state = this.workbench.report().verdict?.labState;
    // A teacher's random case may be past what the lab can show.
    refusalOf(() => {
      this.session.set([...new URLSearchParams(state)]);
    });
    // The lab's screen may be the case's own, which this draws again.
    this.session.seek(String(this.session.status().frame));
  }
}
