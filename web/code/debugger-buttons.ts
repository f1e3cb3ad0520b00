// The debugger's buttons, and what a breakpoint that has just been set does.

import type { Session } from "../engine/session.ts";
import type { Step, Workbench } from "../engine/workbench.ts";
import { element } from "../player/dom.ts";
import type { CodeStrings } from "./strings.ts";

export interface DebuggedPane {
  /** Makes sure that the lab is running the editor's code. */
  prepare(): void;
  showWhenSettled(): void;
  toggleBreakpoint(): void;
}

export class DebuggerButtons {
  readonly element: HTMLElement;

  constructor(
    private readonly session: Session,
    private readonly workbench: Workbench,
    private readonly pane: DebuggedPane,
    { buttons, debugger: name }: CodeStrings,
  ) {
    const button = ([label, title]: string[], act: () => void): HTMLElement => {
      const made = element("button", { type: "button", title: title ?? "" }, label ?? "");
      made.addEventListener("click", () => {
        pane.prepare();
        act();
      });
      return made;
    };
    this.element = element(
      "span",
      { class: "code-steps", role: "group", "aria-label": name },
      button(buttons.restart, this.restart.bind(this, "none")),
      button(buttons.run, this.resume.bind(this, "none")),
      button(buttons.over, this.resume.bind(this, "over")),
      button(buttons.into, this.resume.bind(this, "into")),
      button(buttons.out, this.resume.bind(this, "out")),
      button(buttons.breakpoint, pane.toggleBreakpoint.bind(pane)),
    );
  }

  /** A program that is over runs again, so that it stops there. */
  setBreakpoints(lines: number[]): void {
    this.workbench.setBreakpoints(lines);
    if (this.isOver()) this.restart("none");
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
    if (!this.session.status().written) this.session.setPlaying(true);
    this.pane.showWhenSettled();
  }
}
