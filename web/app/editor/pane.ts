// An editor with its menu, its debugger's buttons and its results. It is live while the lab runs
// its subject.

import type { CodeReport } from "../../core/bridge/shapes.ts";
import { refusalOf } from "../../core/engine/refusal.ts";
import type { Workbench } from "../../core/engine/workbench.ts";
import type { TaskFiles } from "../../core/grading/program/task-files.ts";
import {
  type Files,
  filesOf,
  isSameProgram,
  type Program,
  programOf,
} from "../../core/project/files.ts";
import { limitProblem } from "../../core/project/limits.ts";
import type { Code } from "../../core/work/code-choice.ts";
import { playgroundGroup } from "../../core/work/drafts.ts";
import type { Work } from "../../core/work/work.ts";
import { element, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { keepAboveKeyboard } from "./above-keyboard.ts";
import type { Added, AddOn, PaneTools } from "./add-on.ts";
import type { Starter, Writing } from "./code-task.ts";
import { DebuggerButtons } from "./debugger-buttons.ts";
import { Definitions } from "./definitions.ts";
import type { Pane } from "./editor-host.ts";
import { ProgramMenu } from "./program-menu.ts";
import { ProjectView } from "./project/project-view.ts";
import { Results } from "./results.ts";
import { RunTimer } from "./run-timer.ts";
import { Workspace } from "./workspace.ts";

export interface Subject {
  group: string;
  starters: () => Starter[];
  /** It is an exercise, and not a whole program. */
  isFunction: boolean;
  /** For a pane that is in a task's own box. */
  writing?: Writing;
  /** For a program task. Its drafts do not hold the read-only files. */
  taskFiles?: TaskFiles;
  /** Throws the engine's refusal. */
  run(code: Code): void;
}

export class CodePane implements Pane {
  readonly element: HTMLElement;

  private readonly workspace: Workspace;
  private readonly definitions: Definitions;
  /** Only the playground and a program task have more files than one. */
  private readonly project: ProjectView | undefined;
  private readonly timer: RunTimer;
  private readonly editing: HTMLElement;
  private readonly menu: ProgramMenu;
  private readonly results: Results;
  private readonly debugger: DebuggerButtons;
  /** What the lab last had, while it is live. */
  private running: string | undefined;
  private isSending = false;
  private refusal: string | undefined;
  private wasCorrect: boolean | undefined;
  private added: Added[] = [];
  private readonly listening = new AbortController();
  // Left to come later, the run would take the lab back from whatever the click sets up.
  private readonly runBeforeClick = (event: Event): void => {
    if (!event.composedPath().includes(this.element)) this.catchUp();
  };

  constructor(
    private readonly lab: LiveLab,
    private readonly workbench: Workbench,
    work: Work,
    readonly subject: Subject,
    takeRom: (file: File) => Promise<void>,
  ) {
    const { group, isFunction, taskFiles } = subject;
    this.timer = new RunTimer(this.run.bind(this), isFunction);
    this.definitions = new Definitions(workbench, this.isLive.bind(this));
    const workspace = (this.workspace = new Workspace(group, taskFiles, this.definitions, {
      onEdit: this.takeEdit.bind(this),
      onBreakpoints: this.takeBreakpoints.bind(this),
      catchUp: this.catchUp.bind(this),
    }));
    workspace.takeRom = takeRom;
    this.menu = new ProgramMenu(work, group, subject.starters);
    this.menu.onChoose = () => {
      this.load();
      if (this.isLive()) this.run();
    };
    // Undo, pressed to take a deletion back, must not undo an edit of the draft that shows next.
    this.menu.onDelete = workspace.editor.forgetHistory.bind(workspace.editor);
    const debugged = {
      prepare: () => {
        if (!this.isLive() || this.timer.isPending) this.run();
      },
      showWhenSettled: this.showWhenSettled.bind(this),
      offerCheckedMachine: this.offerCheckedMachine.bind(this),
      focusScreen: () => {
        if (!isFunction) part(lab.root, "canvas[tabindex]").focus({ preventScroll: true });
      },
      toggleBreakpoint: workspace.editor.toggleBreakpointAtCursor.bind(workspace.editor),
    };
    this.debugger = new DebuggerButtons(lab.session, workbench, debugged);
    const { signal } = this.listening;
    document.addEventListener("click", this.runBeforeClick, { capture: true, signal });
    this.results = new Results({
      goTo: workspace.goTo.bind(workspace),
      goOn: () => {
        lab.session.set([["faults", "warn"]]);
        this.showWhenSettled();
      },
      countExactly: () => {
        this.useMachine("gba");
      },
      canCountExactly: () => !isFunction && lab.offers("machine"),
      wholeVariable: workbench.wholeVariable.bind(workbench),
      hasManyFiles: () => typeof this.program !== "string",
    });
    const hasFiles = group === playgroundGroup || taskFiles !== undefined;
    this.project = hasFiles ? new ProjectView(workspace, this.menu, lab.root) : undefined;
    this.showProgram();

    this.menu.element.prepend(this.project?.button ?? "");
    this.editing = element(
      "div",
      { class: "code-editing" },
      element("div", { class: "code-bar" }, this.menu.element, this.debugger.element),
      this.menu.note,
      workspace.note.element,
      this.project?.element ?? workspace.element,
      element("p", { class: "code-keys" }, this.project ? t("project.keys") : t("editor.keys")),
    );
    const results = element(
      "div",
      { class: "code-results" },
      this.results.status,
      this.results.details,
    );
    this.element = element("div", { class: "code-pane" }, this.editing, results);
    // A task makes room for its own editor.
    if (!subject.writing) keepAboveKeyboard(this.element, signal);
  }

  get program(): Program {
    const { source } = this.menu.choice.current;
    const { taskFiles } = this.subject;
    // A teacher may have made a file read-only after the student had edited it.
    return taskFiles ? programOf(taskFiles.whole(taskFiles.adopted(filesOf(source)))) : source;
  }

  get source(): string {
    return typeof this.program === "string" ? this.program : "";
  }

  holdsOwnCode(): boolean {
    return this.menu.choice.current.kind === "draft";
  }

  /** It shows only beside code of the student's own. */
  addFootnote(note: HTMLElement | undefined): void {
    if (note) this.editing.append(note);
  }

  addOn(addOns: readonly AddOn[]): void {
    const { project } = this;
    const tools: PaneTools = {
      lab: this.lab,
      workbench: this.workbench,
      mount: (panel) => {
        this.results.status.after(panel);
      },
      addToBar: (control) => {
        this.debugger.element.after(control);
      },
      files: () => this.workspace.files,
      putFiles: (files) => (project ? project.actions.put(files) : t("project.oneFileOnly")),
      openProject: (files, title) => {
        if (!this.subject.taskFiles) project?.actions.openProject({ files, title });
        // Another program is no answer to the task, so it opens in the lab's own editor.
        else this.lab.open("code", [["source", this.workbench.projects.sourceFor(files, title)]]);
      },
      goTo: (file, line) => {
        this.workspace.goTo({ file, line });
      },
      cursor: () => {
        const { current: file, editor } = this.workspace;
        return file === undefined ? undefined : { file, line: editor.cursor().line };
      },
      fillMargin: this.workspace.fillMargin.bind(this.workspace),
    };
    this.added = addOns.map((addOn) => addOn(tools));
    const taker = this.added.find((each) => "takePicture" in each);
    this.workspace.viewer.takePicture = taker?.takePicture?.bind(taker);
  }

  closeAddOns(): void {
    for (const each of this.added.splice(0)) each.close?.();
    this.workspace.viewer.takePicture = undefined;
  }

  close(): void {
    this.closeAddOns();
    this.timer.cancel();
    this.listening.abort();
    this.project?.close();
    this.workspace.editor.destroy();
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

  open(files: Files, title?: string): void {
    this.menu.change((choice) => {
      choice.receive(this.ownPartOf(files), title);
    });
    this.load();
  }

  run(setsUp = false): void {
    this.timer.time(() => {
      this.isSending = true;
      this.workspace.forgetMarks();
      try {
        this.refusal =
          limitProblem(this.workspace.files, t) ?? refusalOf(this.send.bind(this, setsUp));
      } finally {
        this.isSending = false;
      }
      this.showWhenSettled();
    });
  }

  /** Runs what has just been typed. Returns the reason if the lab would not take it. */
  catchUp(): string | undefined {
    if (this.timer.isPending) this.run();
    return this.refusal;
  }

  saveZip(): void {
    this.project?.actions.save();
  }

  makeLatest(): void {
    this.menu.change((choice) => {
      choice.makeLatest();
    });
  }

  check(): CodeReport | string {
    this.makeLatest();
    this.run();
    if (this.refusal !== undefined) return this.refusal;
    // Or the lab might look right beside a verdict that says otherwise.
    this.debugger.showFailingCase();
    return this.workbench.report();
  }

  /** `code` is left out while the lab is running something else. */
  showRunning(code: string | undefined): void {
    if (code === this.running) return;
    this.running = code;
    if (code === undefined || this.isSending) return;
    this.timer.cancel();
    this.refusal = undefined;
    this.workspace.forgetMarks();
    this.definitions.goStale();
    const { projects } = this.workbench;
    const program = projects.programIn(code);
    const awaitsProject = code === "" && this.subject.taskFiles !== undefined;
    if (!awaitsProject && !isSameProgram(program, this.program))
      this.open(filesOf(program), projects.titleIn(code));
    this.workbench.breakAt(this.workspace.editor.breakpoints);
  }

  showReport(): void {
    this.debugger.showSteps(!this.isOnGba());
    if (this.isSending || this.timer.isPending) return;
    const { writing, group } = this.subject;
    const code = { source: this.source, isOwn: this.holdsOwnCode() };
    if (this.refusal !== undefined || !this.isLive()) {
      this.results.showWords(
        this.refusal ?? t("editor.notLive"),
        this.refusal ? "wrong" : "neutral",
      );
      this.workspace.mark(undefined);
      if (this.refusal !== undefined) writing?.onReport(this.refusal, code);
      return;
    }
    if (this.isOnGba() && !this.workbench.gba) {
      this.results.showWords(t("editor.awaitsGba"));
      return;
    }
    const report = this.workbench.report();
    const { playing, written } = this.lab.session.status();
    this.results.show(report, playing, written?.isUsed === false ? t("editor.notUsed") : "");
    this.workspace.mark(report);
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

  private isOnGba(): boolean {
    return !this.subject.isFunction && this.lab.session.status().values.machine === "gba";
  }

  private useMachine(machine: string): void {
    this.lab.session.set([["machine", machine]]);
    this.showWhenSettled();
  }

  private offerCheckedMachine(): void {
    const useChecked = this.useMachine.bind(this, "checked");
    const words = t("editor.gbaCannotStop");
    this.workspace.note.show({ words, offer: [t("editor.useChecked"), useChecked] });
  }

  private ownPartOf(files: Files): Program {
    return programOf(this.subject.taskFiles?.own(files) ?? files);
  }

  private showProgram(): void {
    this.workspace.load(filesOf(this.program));
    if (this.subject.isFunction) this.workspace.editor.showLastFunction();
  }

  private load(): void {
    this.showProgram();
    this.definitions.forget();
    this.refusal = undefined;
    this.subject.writing?.onChange();
  }

  private send(setsUp: boolean): void {
    this.definitions.goStale();
    this.workbench.breakAt(this.workspace.editor.breakpoints);
    if (setsUp || !this.isLive()) this.subject.writing?.setUp(this.source);
    this.subject.run({ source: this.program, title: this.menu.choice.current.title });
  }

  private showWhenSettled(): void {
    void this.lab.settle().then(() => {
      this.showReport();
    });
  }

  /** `typedIn` is left out for a change to the list of files. */
  private takeEdit(files: Files, typedIn?: string): void {
    const program = programOf(files);
    this.menu.change((choice) => {
      choice.edit(this.ownPartOf(files));
    });
    this.subject.writing?.onChange();
    const compiles = (): boolean =>
      this.isLive() && !limitProblem(files, t) && this.workbench.projects.compiles(program);
    if (this.timer.runSoon(typedIn, compiles)) return;
    this.results.showAsOld();
    // The code that is about to run may not compile, and would then have few names.
    this.definitions.all();
  }

  private takeBreakpoints(): void {
    // Nothing else would bring a script's project back after a reload.
    const isGiven = this.menu.choice.current.kind === "given" && !this.subject.taskFiles;
    if (isGiven && typeof this.program !== "string") {
      this.menu.change((choice) => {
        choice.edit(this.program);
      });
    }
    if (this.timer.isPending) return;
    queueMicrotask(() => {
      if (!this.isLive()) this.run();
      this.debugger.setBreakpoints(this.workspace.editor.breakpoints);
    });
  }
}
