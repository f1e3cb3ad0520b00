// What the page and the editor's script, which is fetched later, know of each other.

import type { CodeReport, Verdict } from "../../core/bridge/shapes.ts";
import type { Guard } from "../../core/engine/bind.ts";
import type { Workbench } from "../../core/engine/workbench.ts";
import type { Link } from "../../core/links/link.ts";
import type { Files, Program } from "../../core/project/files.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { CodeTask } from "./code-task.ts";

export interface EditorHost {
  readonly lab: LiveLab;
  readonly guard: Guard;
  /** The task that the last link named. */
  task(): CodeTask | undefined;
  /** The lab's state, for another page of this student's, where their code stays with its task. */
  ownLink(): Link;
}

/** An editor with its results. */
export interface Pane {
  /** Empty for a project. */
  readonly source: string;
  /** With any read-only files. */
  readonly program: Program;
  holdsOwnCode(): boolean;
  /** Shows these files, and leaves the student's drafts as they are. */
  open(files: Files): void;
  /** Gives the lab what the editor holds, and sets the lab up first if asked or if need be. */
  run(setsUp?: boolean): void;
  /** Of a project. */
  saveZip(): void;
  /** The report on what the editor holds now, or the reason why the lab would not take it. */
  check(): CodeReport | string;
}

export interface Panes {
  /** Until an exercise has come, code for it does not run. */
  readonly exercises: { provide(name: string): Promise<void> };
  /** For a task that has `writing`. It opens with the student's latest code for that task. */
  paneOf(task: CodeTask): Pane;
  /** One that the lab does not use. */
  anotherWorkbench(): Promise<Workbench>;
  /** Has the emulator join the lab's workbench, or another. */
  provideGba(workbench?: Workbench): Promise<unknown>;
  /** What the judge says of the function that the lab is running. */
  verdict(): Pick<Verdict, "passed" | "message">;
  /** Gives the lab what has just been typed. Returns the reason if the lab will not take it. */
  catchUp(): string | undefined;
  /**
   * The student's own code is left out, and so their latest opens. In an address it would grow
   * stale. This calls no engine, which may have stopped.
   */
  withLatestCode(link: Link): Link;
  /** As the API's methods of these names. */
  loadProject(files: unknown): Promise<void>;
  project(): SubpixelProject;
  rom(): Promise<Uint8Array>;
  loadRom(file: unknown): Promise<void>;
  saveRom(): Promise<void>;
  /** After a link has been followed. One that brings no code opens the student's own. */
  refresh(opensOwnCode: boolean): void;
}

export type OpenPanes = (host: EditorHost, wasm: BufferSource) => Promise<Panes>;
