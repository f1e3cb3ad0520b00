// Students' code in a lab. The editor and the workbench are fetched the first time that there is
// any to show or run.

import type { Guard } from "../../core/engine/bind.ts";
import type { Link } from "../../core/links/link.ts";
import { download, loadBundle } from "../common/assets.ts";
import { t } from "../common/locale.ts";
import type { Feature, LiveLab } from "../player/live-lab.ts";
import { codeIn, type CodeTask } from "./code-task.ts";
import type { EditorHost, OpenPanes, Panes } from "./editor-host.ts";

declare global {
  interface Window {
    /** Set by the editor's script. */
    subpixelOpenPanes?: OpenPanes;
  }
}

export type LabWithCode = LiveLab & { readonly code: LabCode };

/** A project takes time to arrive. Calls that wait for this are still done in their order. */
export async function inTurn(started: Promise<LabWithCode>): Promise<LabWithCode> {
  const lab = await started;
  await lab.code.arrivingProject;
  return lab;
}

export class LabCode implements Feature, EditorHost {
  /** By name. A link's `task` key says which of them the lab's code belongs to. */
  readonly tasks = new Map<string, CodeTask>();

  /** Settles, never rejecting, once the last project to be asked for is in the lab. */
  arrivingProject: Promise<unknown> | undefined;

  private arriving: Promise<Panes> | undefined;
  private panes: Panes | undefined;

  constructor(
    readonly lab: LiveLab,
    readonly guard: Guard,
  ) {
    lab.use(this);
  }

  task(): CodeTask | undefined {
    return this.tasks.get(this.lab.followed().task ?? "");
  }

  /** Given an earlier `link`, it calls no engine. */
  ownLink(link = this.lab.localLink()): Link {
    const { reserved, parameters } = this.panes?.withLatestCode(link) ?? link;
    return { reserved: { ...reserved, task: this.task()?.name }, parameters };
  }

  /** A download that fails is named in the notice, and is tried again the next time. */
  async open(exercise?: string): Promise<Panes> {
    try {
      this.arriving ??= this.load();
      this.panes = await this.arriving;
      if (exercise !== undefined) await this.panes.exercises.provide(exercise);
      if (this.lab.session.status().values.machine === "gba") await this.panes.provideGba();
      return this.panes;
    } catch (error) {
      if (!this.panes) this.arriving = undefined;
      this.lab.notice.showError(error);
      throw error;
    }
  }

  /** For what brings a project in or takes one out. Later calls wait for it. */
  queue<Result>(act: (panes: Panes) => Promise<Result>): Promise<Result> {
    const doing = Promise.all([this.open(), this.arrivingProject]).then(([panes]) => act(panes));
    this.arrivingProject = doing.catch(() => undefined);
    return doing;
  }

  /** Gives the lab what has just been typed. Returns the reason if the lab will not take it. */
  runTyped(): string | undefined {
    return this.panes?.catchUp();
  }

  prepare(): Promise<Panes> | undefined {
    return this.running() === undefined ? undefined : this.open(this.exercise());
  }

  followLink({ reserved, parameters }: Link): void {
    const code = this.running();
    if (code === undefined) return;
    const hasProject = reserved.project !== undefined;
    const bringsCode =
      this.exercise() !== undefined
        ? reserved.code !== undefined
        : hasProject || parameters.some(([name]) => name === "source");
    const opening = this.open(this.exercise()).then(
      (panes) => {
        panes.refresh(!bringsCode && this.running() === code);
      },
      () => undefined,
    );
    if (hasProject) this.arrivingProject = opening;
  }

  private exercise(): string | undefined {
    return this.lab.session.status().written?.exercise;
  }

  private running(): string | undefined {
    return codeIn(this.lab.session.status());
  }

  private async load(): Promise<Panes> {
    const { code } = ENGINE_FILES;
    const [wasm] = await Promise.all([download(code.wasm), loadBundle(code)]);
    if (!window.subpixelOpenPanes) throw new Error(t("player.wrongSize", { file: code.script }));
    return window.subpixelOpenPanes(this, wasm);
  }
}
