// An editor with its menu, its debugger's buttons and its results. It is live while the lab runs
// its subject.

import type { CodeReport } from "../../core/bridge/shapes.ts";
import { refusalOf } from "../../core/engine/session.ts";
import type { Workbench } from "../../core/engine/workbench.ts";
import { filesOf } from "../../core/project/files.ts";
import type { Work } from "../../core/work/work.ts";
import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { Added, AddOn, PaneTools } from "./add-on.ts";
import type { Writing } from "./code-task.ts";
import { DebuggerButtons } from "./debugger-buttons.ts";
import { Editor } from "./editor.ts";
import type { Pane } from "./editor-host.ts";
import { ProgramMenu } from "./program-menu.ts";
import { Results } from "./results.ts";
import type { Starter } from "./starters.ts";

export interface Subject {
  group: string;
  starters: Starter[];
  /** For a pane that is in a task's own box. */
  writing?: Writing;
  /** Throws the engine's refusal. */
  run(source: string): void;
}

// Code that does not compile, or is slow to judge, waits for a pause in the typing.
const typingPauseMs = 600;
const quickRunMs = 60;

export class CodePane implements Pane {
  readonly element: HTMLElement;

  private readonly editor: Editor;
  private readonly editing: HTMLElement;
  private readonly menu: ProgramMenu;
  private readonly results: Results;
  private readonly debugger: DebuggerButtons;
  /** What the lab last had, while it is live. */
  private running: string | undefined;
  private isSending = false;
  private refusal: string | undefined;
  private pendingRun: number | undefined;
  private lastRunMs = 0;
  private wasCorrect: boolean | undefined;
  private shownMarks = "";
  private added: Added[] = [];
  // Left to come later, the run would take the lab back from whatever the click sets up.
  private readonly runBeforeClick = (event: Event): void => {
    if (!event.composedPath().includes(this.element)) this.catchUp();
  };

  constructor(
    private readonly lab: LiveLab,
    private readonly workbench: Workbench,
    work: Work,
    readonly subject: Subject,
  ) {
    this.editor = new Editor(t("editor.editor"), {
      onEdit: this.takeEdit.bind(this),
      onBreakpoints: this.takeBreakpoints.bind(this),
    });
    this.menu = new ProgramMenu(work, subject.group, subject.starters);
    this.menu.onChoose = () => {
      this.load();
      if (this.isLive()) this.run();
    };
    // Undo, pressed to take a deletion back, must not undo an edit of the draft that shows next.
    this.menu.onDelete = this.editor.forgetHistory.bind(this.editor);
    const debugged = {
      prepare: () => {
        if (!this.isLive() || this.pendingRun !== undefined) this.run();
      },
      showWhenSettled: this.showWhenSettled.bind(this),
      toggleBreakpoint: this.editor.toggleBreakpointAtCursor.bind(this.editor),
    };
    this.debugger = new DebuggerButtons(lab.session, workbench, debugged);
    document.addEventListener("click", this.runBeforeClick, { capture: true });
    this.results = new Results(this.editor.goTo.bind(this.editor));
    this.editor.load(this.source);

    this.editing = element(
      "div",
      { class: "code-editing" },
      element("div", { class: "code-bar" }, this.menu.element, this.debugger.element),
      this.menu.note,
      this.editor.element,
      element("p", { class: "code-keys" }, t("editor.keys")),
    );
    const results = element(
      "div",
      { class: "code-results" },
      this.results.status,
      this.results.details,
    );
    this.element = element("div", { class: "code-pane" }, this.editing, results);
  }

  get source(): string {
    return this.menu.choice.current.source;
  }

  holdsOwnCode(): boolean {
    return this.menu.choice.current.kind === "draft";
  }

  /** It shows only beside code of the student's own. */
  addFootnote(note: HTMLElement | undefined): void {
    if (note) this.editing.append(note);
  }

  addOn(addOns: readonly AddOn[]): void {
    const tools: PaneTools = {
      lab: this.lab,
      workbench: this.workbench,
      mount: (panel) => {
        this.results.details.after(panel);
      },
      addToBar: (control) => {
        this.debugger.element.after(control);
      },
      files: () => filesOf(this.source),
      putFiles: () => undefined,
      goTo: (file, line) => {
        this.editor.goTo({ file, line, column: 1, length: 0, message: "" });
      },
    };
    this.added = addOns.map((addOn) => addOn(tools));
  }

  close(): void {
    for (const each of this.added) each.close?.();
    this.cancelRun();
    document.removeEventListener("click", this.runBeforeClick, { capture: true });
    this.editor.destroy();
    this.element.remove();
  }

  followWork(): void {
    this.menu.follow();
  }

  openLatest(): void {
    this.menu.change((choice) => {
      choice.chooseLatest();
    });
    this.load();
    this.run();
  }

  run(setsUp = false): void {
    this.cancelRun();
    const start = performance.now();
    this.isSending = true;
    this.shownMarks = "";
    try {
      this.refusal = refusalOf(() => {
        this.workbench.breakAt(new Map([["main.c", this.editor.breakpoints()]]));
        if (setsUp || !this.isLive()) this.subject.writing?.setUp(this.source);
        this.subject.run(this.source);
      });
    } finally {
      this.isSending = false;
    }
    this.showWhenSettled();
    this.lastRunMs = performance.now() - start;
  }

  /** Runs what has just been typed. Returns the reason if the lab would not take it. */
  catchUp(): string | undefined {
    if (this.pendingRun !== undefined) this.run();
    return this.refusal;
  }

  makeLatest(): void {
    this.menu.change((choice) => {
      choice.makeLatest();
    });
  }

  check(): CodeReport | string {
    this.makeLatest();
    this.run();
    return this.refusal ?? this.workbench.report();
  }

  /** `code` is left out while the lab is running something else. */
  showRunning(code: string | undefined): void {
    if (code === this.running) return;
    this.running = code;
    if (code === undefined || this.isSending) return;
    this.cancelRun();
    this.refusal = undefined;
    this.shownMarks = "";
    if (code !== this.source) {
      this.menu.change((choice) => {
        choice.receive(code);
      });
      this.load();
    }
    this.workbench.breakAt(new Map([["main.c", this.editor.breakpoints()]]));
  }

  showReport(): void {
    if (this.isSending || this.pendingRun !== undefined) return;
    const { writing, group } = this.subject;
    const code = { source: this.source, isOwn: this.holdsOwnCode() };
    if (this.refusal !== undefined || !this.isLive()) {
      this.results.showWords(
        this.refusal ?? t("editor.notLive"),
        this.refusal ? "wrong" : "neutral",
      );
      this.showMarks(undefined);
      if (this.refusal !== undefined) writing?.onReport(this.refusal, code);
      return;
    }
    const report = this.workbench.report();
    const { playing, written } = this.lab.session.status();
    this.results.show(report, playing, written?.isUsed === false ? t("editor.notUsed") : "");
    this.showMarks(report);
    writing?.onReport(report, code);
    for (const each of this.added) each.showReport?.(report);

    // A task reports for itself. Code that has stopped compiling is no longer correct.
    const correct = report.verdict?.passed ?? (this.wasCorrect === undefined ? undefined : false);
    if (correct !== undefined && correct !== this.wasCorrect && !writing) {
      this.lab.reportTask({ task: group, correct });
    }
    this.wasCorrect = correct;
  }

  private isLive(): boolean {
    return this.running !== undefined;
  }

  private load(): void {
    this.editor.load(this.source);
    this.refusal = undefined;
    this.shownMarks = "";
    this.subject.writing?.onChange();
  }

  private cancelRun(): void {
    clearTimeout(this.pendingRun);
    this.pendingRun = undefined;
  }

  private showMarks(report: CodeReport | undefined): void {
    const heldLine = report?.state === "held" ? report.line : undefined;
    const error = heldLine === undefined ? (report?.error ?? null) : null;
    const marks = { error, warnings: report?.warnings ?? [], heldLine };
    const identity = JSON.stringify(marks);
    if (identity === this.shownMarks) return;
    this.shownMarks = identity;
    this.editor.mark(marks);
  }

  private showWhenSettled(): void {
    void this.lab.settle().then(() => {
      this.showReport();
    });
  }

  private takeEdit(source: string): void {
    this.menu.change((choice) => {
      choice.edit(source);
    });
    this.subject.writing?.onChange();
    this.cancelRun();
    const runsAtOnce =
      this.isLive() &&
      this.lastRunMs < quickRunMs &&
      this.workbench.projects.compiles(filesOf(source));
    if (!runsAtOnce) this.results.showAsOld();
    // Never from inside CodeMirror's own update.
    this.pendingRun = window.setTimeout(
      () => {
        this.run();
      },
      runsAtOnce ? 0 : typingPauseMs,
    );
  }

  private takeBreakpoints(): void {
    if (this.pendingRun !== undefined) return;
    queueMicrotask(() => {
      if (!this.isLive()) this.run();
      this.debugger.setBreakpoints(this.editor.breakpoints());
    });
  }
}
