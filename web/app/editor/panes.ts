// Gives the code that the lab is running to a pane: a task's own, or else one inside the lab.

import createWorkbench from "subpixel-workbench";
import type { Status, Verdict } from "../../core/bridge/shapes.ts";
import { type Guard, instantiate } from "../../core/engine/bind.ts";
import type { Gba } from "../../core/engine/gba.ts";
import { bindWorkbench, type Workbench } from "../../core/engine/workbench.ts";
import { formatLink, type Link } from "../../core/links/link.ts";
import { filesOf, isSameProgram } from "../../core/project/files.ts";
import { objectOf, openObject } from "../../core/project/open.ts";
import { playgroundGroup } from "../../core/work/drafts.ts";
import { pageText, t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { placeNotice } from "../storage/notices.ts";
import { pageWork, type PageWork } from "../storage/page-work.ts";
import type { AddOn } from "./add-on.ts";
import { codeIn, type CodeTask } from "./code-task.ts";
import type { EditorHost, Panes } from "./editor-host.ts";
import { Exercises } from "./exercises.ts";
import { type GbaPart, joinGba } from "./gba-loader.ts";
import { CodePane, type Subject } from "./pane.ts";
import { pageReader } from "./project/disk.ts";
import { ProjectLinks } from "./project/links.ts";
import { playgroundStarters } from "./starters.ts";

class CodePanes implements Panes {
  readonly exercises: Exercises;

  private readonly lab: LiveLab;
  private readonly links: ProjectLinks;
  /** By the task's name. */
  private readonly taskPanes = new Map<string, CodePane>();
  private labPane: CodePane | undefined;
  /** The one whose code the lab is running. */
  private livePane: CodePane | undefined;
  /** After a download that failed, it is asked for again when the machine is next chosen. */
  private hasAskedForGba = false;

  constructor(
    private readonly host: EditorHost,
    private readonly workbench: Workbench,
    private readonly page: PageWork,
    private readonly addOns: readonly AddOn[],
    readonly anotherWorkbench: () => Promise<Workbench>,
  ) {
    const lab = (this.lab = host.lab);
    this.exercises = new Exercises(lab.session, workbench, this.provideGba.bind(this));
    this.links = new ProjectLinks(
      lab,
      workbench.projects,
      () => workbench.gba?.guestName !== undefined,
    );
    this.links.unpackWaiting();
    lab.session.connect(workbench);
    lab.use({
      showStatus: this.showStatus.bind(this),
      showParts: () => {
        this.showLayout(lab.session.status());
      },
      showReadouts: this.showReports.bind(this),
      followLink: () => {
        if (workbench.gba?.dismissGuest()) lab.session.connect(workbench);
      },
    });
    lab.linker = this.links;
    page.listeners.add(() => {
      for (const pane of this.panes()) pane.followWork();
    });
    this.showStatus(lab.session.status());
  }

  provideGba(workbench = this.workbench): Promise<[GbaPart, Gba]> {
    return joinGba(workbench, () => {
      // The lab gives the workbench its code again.
      if (workbench === this.workbench) this.lab.session.connect(workbench);
    });
  }

  async rom(): Promise<Uint8Array> {
    const [part, gba] = await this.provideGba();
    this.catchUp();
    return part.romOf(this.lab, gba);
  }

  async saveRom(): Promise<void> {
    const [part, gba] = await this.provideGba();
    this.catchUp();
    part.saveRom(this.lab, gba);
  }

  async loadRom(file: unknown): Promise<void> {
    const [part, gba] = await this.provideGba();
    this.catchUp();
    await part.loadRom(this.lab, gba, file);
  }

  paneOf(task: CodeTask): CodePane {
    let pane = this.taskPanes.get(task.name);
    if (!pane) {
      pane = this.newPane(this.subjectOf(task.name, task.writing?.exercise, task));
      this.taskPanes.set(task.name, pane);
      task.writing?.mount(pane.element);
    }
    return pane;
  }

  verdict(): Pick<Verdict, "passed" | "message"> {
    const { verdict, error } = this.workbench.report();
    return verdict ?? { passed: false, message: error?.message ?? "" };
  }

  catchUp(): string | undefined {
    return this.livePane?.catchUp();
  }

  withLatestCode(link: Link): Link {
    const { reserved, parameters } = link;
    const code = reserved.code ?? parameters.find(([name]) => name === "source")?.[1];
    const pane = this.livePane;
    if (!pane?.holdsOwnCode()) return this.links.packLink(link);
    pane.makeLatest();
    const isRunning = isSameProgram(pane.program, this.workbench.projects.programIn(code ?? ""));
    const run = isRunning ? {} : { frame: undefined, input: undefined };
    const others = parameters.filter(([name]) => name !== "source");
    return {
      reserved: { ...reserved, ...run, code: undefined },
      // Or a task would be offered the lab's first program.
      parameters: pane.subject.taskFiles ? [...others, ["source", ""]] : others,
    };
  }

  async loadProject(given: unknown): Promise<void> {
    const files = await openObject(given, pageReader);
    this.catchUp();
    const { session } = this.lab;
    const { texts, program, rate } = session.status();
    const source = this.workbench.projects.sourceFor(files);
    this.workbench.gba?.dismissGuest();
    this.lab.open("code", Object.entries({ ...(program !== undefined && texts), source }));
    if (program !== undefined) session.setRate(rate);
  }

  project(): SubpixelProject {
    this.catchUp();
    const { program } = this.lab.session.status();
    if (program === undefined) throw new Error(t("project.notOpen"));
    return objectOf(filesOf(this.workbench.projects.programIn(program)));
  }

  refresh(opensOwnCode: boolean): void {
    const status = this.lab.session.status();
    this.showStatus(status);
    // A whole program's task is set up by a link that has its starter.
    const task = this.taskOf(status);
    const isSetUp = task !== undefined && !status.written && task.starter === codeIn(status);
    if (opensOwnCode || isSetUp) this.livePane?.openLatest();
    this.showReports();
  }

  private panes(): CodePane[] {
    return [...this.taskPanes.values(), ...(this.labPane ? [this.labPane] : [])];
  }

  private newPane(subject: Subject): CodePane {
    const { notice, root } = this.lab;
    const takeRom = (file: File): Promise<void> =>
      // With no editor on show, its note cannot say what is wrong.
      root.dataset.code === "results"
        ? this.loadRom(file).catch(notice.showError.bind(notice))
        : this.loadRom(file);
    return new CodePane(this.lab, this.workbench, this.page.work, subject, takeRom);
  }

  /** With no exercise, the code is a whole program. */
  private subjectOf(group: string, exercise: string | undefined, task?: CodeTask): Subject {
    const { session } = this.lab;
    const { projects } = this.workbench;
    const taskStarters = task && [{ name: t("editor.startingCode"), source: task.starter }];
    const starters = taskStarters ?? (exercise === undefined ? playgroundStarters() : []);
    return {
      group,
      starters: () => task?.project?.starters(this.page.work) ?? starters,
      writing: task?.writing,
      taskFiles: task?.project?.files,
      isFunction: exercise !== undefined,
      run({ source, title }) {
        if (typeof source !== "string" || group === playgroundGroup || task?.project)
          session.set([["source", projects.sourceFor(source, title)]]);
        else if (exercise === undefined) session.set([["source", source]]);
        else session.setCode(exercise, source);
      },
    };
  }

  /** The task that the last link named, while the lab is still running that kind of code. */
  private taskOf(status: Status): CodeTask | undefined {
    const task = this.host.task();
    const fits = task?.writing?.exercise === status.written?.exercise;
    const code = codeIn(status);
    const isOneFile = code !== undefined && this.workbench.projects.programIn(code) === code;
    return fits && (task?.project ? code !== undefined : isOneFile) ? task : undefined;
  }

  private showStatus(status: Status): void {
    const { notice } = this.lab;
    const needsGba = status.values.machine === "gba";
    if (needsGba && !this.hasAskedForGba) this.provideGba().catch(notice.showError.bind(notice));
    this.hasAskedForGba = needsGba;
    if (status.program === undefined) this.workbench.gba?.dismissGuest();
    const task = this.taskOf(status);
    const code = codeIn(status);
    const exercise = status.written?.exercise;
    const isInLab = code !== undefined && !task?.writing;
    const group = isInLab ? (task?.name ?? exercise ?? playgroundGroup) : undefined;
    const taskPane = task?.writing && this.paneOf(task);
    const isOther = taskPane !== this.livePane;
    // A project's views of the machine are in the lab, so they last only while that runs it.
    if (isOther && this.livePane?.subject.taskFiles) this.livePane.closeAddOns();
    if (this.labPane?.subject.group !== group) {
      this.labPane?.close();
      this.labPane = group === undefined ? undefined : this.openLabPane(group, exercise, task);
    }
    this.showLayout(status);

    this.livePane = taskPane ?? this.labPane;
    if (isOther && task?.project) taskPane?.addOn(this.addOns);
    for (const pane of this.panes()) pane.showRunning(pane === this.livePane ? code : undefined);
  }

  private hasEditor(status: Status): boolean {
    if (status.written) return this.lab.offers();
    // A goal's program is its answer, so a lesson's text cannot put that away.
    return this.taskOf(status) ? this.lab.offers("source") : this.lab.hasControl("source");
  }

  private showLayout(status: Status): void {
    const { dataset } = this.lab.root;
    const layout = this.hasEditor(status) ? "editor" : "results";
    if (!this.labPane) delete dataset.code;
    else if (dataset.code !== layout) dataset.code = layout;
    const figures = layout === "results" ? this.lab.parts().figures?.join(" ") : undefined;
    if (figures === undefined) delete dataset.figures;
    else if (dataset.figures !== figures) dataset.figures = figures;
  }

  private openLabPane(group: string, exercise: string | undefined, task?: CodeTask): CodePane {
    const { lab } = this;
    const pane = this.newPane(this.subjectOf(group, exercise, task));
    lab.root.append(pane.element);
    if (exercise === undefined) pane.addOn(this.addOns);
    // A lesson has this above its text.
    if (document.body.classList.contains("play")) {
      const fragment = (): string => formatLink(this.host.ownLink());
      pane.addFootnote(placeNotice(this.page, fragment));
    }
    return pane;
  }

  private showReports(): void {
    for (const pane of this.panes()) pane.showReport();
  }
}

export async function openPanes(
  host: EditorHost,
  wasm: BufferSource,
  addOns: readonly AddOn[],
): Promise<Panes> {
  const start = async (guard?: Guard): Promise<Workbench> => {
    const module = await instantiate(createWorkbench, wasm);
    return bindWorkbench(module, pageText.catalogues.workbench ?? "", guard);
  };
  const [workbench, page] = await Promise.all([start(host.guard), pageWork()]);
  return new CodePanes(host, workbench, page, addOns, start);
}
