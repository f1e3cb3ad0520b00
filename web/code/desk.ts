// Gives the code that the lab is running to a pane: a task's own, or else one inside the lab.

import createWorkbench from "subpixel-workbench";
import type { Status } from "../engine/types.ts";
import { type Verdict, Workbench } from "../engine/workbench.ts";
import { placeNotice } from "../keeping/notices.ts";
import { type PageWork, pageWork } from "../keeping/page-work.ts";
import { codeIn, type CodeTask } from "../player/code-task.ts";
import type { Player } from "../player/player.ts";
import { formatLink, type Link } from "../shared/link.ts";
import { playgroundGroup } from "../work/drafts.ts";
import { CodePane, type Subject } from "./pane.ts";
import { playgroundStarters } from "./starters.ts";
import { codeStrings } from "./strings.ts";

export class CodeDesk {
  /** By the task's name. */
  private readonly taskPanes = new Map<string, CodePane>();
  private labPane: CodePane | undefined;
  /** The one whose code the lab is running. */
  private livePane: CodePane | undefined;

  constructor(
    private readonly player: Player,
    private readonly workbench: Workbench,
    private readonly page: PageWork,
  ) {
    player.session.connect(workbench);
    player.statusListeners.push(this.showStatus.bind(this));
    player.readoutListeners.push(this.showReports.bind(this));
    page.listeners.add(() => {
      for (const pane of this.panes()) pane.followWork();
    });
    this.showStatus(player.session.status());
  }

  /** For a task that has `writing`. It opens with the student's latest code for that task. */
  paneOf(task: CodeTask): CodePane {
    let pane = this.taskPanes.get(task.name);
    if (!pane) {
      pane = this.newPane(this.subjectOf(task.name, task.writing?.exercise, task));
      this.taskPanes.set(task.name, pane);
      task.writing?.mount(pane.element);
    }
    return pane;
  }

  /** What the judge says of the function that the lab is running. */
  verdict(): Pick<Verdict, "passed" | "message"> {
    const { verdict, error } = this.workbench.report();
    return verdict ?? { passed: false, message: error?.message ?? "" };
  }

  /** Gives the lab what has just been typed. Returns the reason if the lab will not take it. */
  catchUp(): string | undefined {
    return this.livePane?.catchUp();
  }

  /**
   * The student's own code is left out, and so their latest opens. In an address it would grow
   * stale. This calls no engine, which may have stopped.
   */
  withLatestCode(link: Link): Link {
    const { reserved, parameters } = link;
    const code = reserved.code ?? parameters.find(([name]) => name === "source")?.[1];
    const pane = this.livePane;
    if (!pane?.holdsOwnCode()) return link;
    pane.makeLatest();
    const run = pane.source === code ? {} : { frame: undefined, input: undefined };
    return {
      reserved: { ...reserved, ...run, code: undefined },
      parameters: parameters.filter(([name]) => name !== "source"),
    };
  }

  /** After a link has been followed. One that brings no code opens the student's own. */
  refresh(opensOwnCode: boolean): void {
    const status = this.player.session.status();
    this.showStatus(status);
    // A whole program's task is set up by a link that has its starter.
    const task = this.taskOf(status);
    const isSetUp = task !== undefined && !task.writing && task.starter === codeIn(status);
    if (opensOwnCode || isSetUp) this.livePane?.openLatest();
    this.showReports();
  }

  private panes(): CodePane[] {
    return [...this.taskPanes.values(), ...(this.labPane ? [this.labPane] : [])];
  }

  private newPane(subject: Subject): CodePane {
    return new CodePane(this.player, this.workbench, this.page.work, subject);
  }

  /** With no exercise, the code is a whole program. */
  private subjectOf(group: string, exercise: string | undefined, task?: CodeTask): Subject {
    const { session, language } = this.player;
    const taskStarters = task && [
      { name: codeStrings[language].startingCode, source: task.starter },
    ];
    return {
      group,
      starters: taskStarters ?? (exercise === undefined ? playgroundStarters(language) : []),
      writing: task?.writing,
      run(source) {
        if (exercise === undefined) session.set([["source", source]]);
        else session.setCode(exercise, source);
      },
    };
  }

  /** The task that the last link named, while the lab is still running that kind of code. */
  private taskOf(status: Status): CodeTask | undefined {
    const task = this.player.codeTask();
    const fits = task?.writing?.exercise === status.written?.exercise;
    return fits && codeIn(status) !== undefined ? task : undefined;
  }

  private showStatus(status: Status): void {
    const { root } = this.player;
    const task = this.taskOf(status);
    const code = codeIn(status);
    const exercise = status.written?.exercise;
    const isInLab = code !== undefined && !task?.writing;
    const group = isInLab ? (task?.name ?? exercise ?? playgroundGroup) : undefined;
    if (this.labPane?.subject.group !== group) {
      this.labPane?.close();
      this.labPane = group === undefined ? undefined : this.openLabPane(group, exercise, task);
    }
    const layout = this.player.offers(status.written ? undefined : "source") ? "editor" : "results";
    if (!isInLab) delete root.dataset.code;
    else if (root.dataset.code !== layout) root.dataset.code = layout;

    this.livePane = task?.writing ? this.paneOf(task) : this.labPane;
    for (const pane of this.panes()) pane.showRunning(pane === this.livePane ? code : undefined);
  }

  private openLabPane(group: string, exercise: string | undefined, task?: CodeTask): CodePane {
    const { player } = this;
    const pane = this.newPane(this.subjectOf(group, exercise, task));
    player.root.append(pane.element);
    // A lesson has this above its text.
    if (document.body.classList.contains("play")) {
      const fragment = (): string => formatLink(player.ownLink());
      pane.addFootnote(placeNotice(this.page, player.language, fragment));
    }
    return pane;
  }

  private showReports(): void {
    for (const pane of this.panes()) pane.showReport();
  }
}

export async function openCodeDesk(player: Player, wasm: BufferSource): Promise<CodeDesk> {
  const [workbench, page] = await Promise.all([
    Workbench.start(createWorkbench, wasm, player.language),
    pageWork(),
  ]);
  player.rescue.guard(workbench.module);
  return new CodeDesk(player, workbench, page);
}

export type OpenCodeDesk = typeof openCodeDesk;
