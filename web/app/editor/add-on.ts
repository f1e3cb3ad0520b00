// How another folder adds to the editor of a whole program. web/app/pages/code.ts lists the add-ons.

import type { CodePlace, CodeReport } from "../../core/bridge/shapes.ts";
import type { Workbench } from "../../core/engine/workbench.ts";
import type { Files } from "../../core/project/files.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { Margin } from "./margin.ts";

export interface PaneTools {
  readonly lab: LiveLab;
  readonly workbench: Workbench;
  /** Puts a panel among the results, under their status. */
  mount(panel: HTMLElement): void;
  /** Puts a control into the bar above the editor. */
  addToBar(control: HTMLElement): void;
  files(): Files;
  /**
   * Adds or replaces files as one edit, which the student can take back, and shows the first.
   * Returns the reason if they are refused, as past a limit.
   */
  putFiles(files: Files): string | undefined;
  /** As a new draft, so nothing is lost. */
  openProject(files: Files, title?: string): void;
  goTo(file: string, line: number): void;
  /** Undefined while no text is shown. */
  cursor(): CodePlace | undefined;
  /** It is asked now, and whenever another file is shown. */
  fillMargin(marginOf: ((file: string) => Margin) | undefined): void;
}

/** An add-on defines only what it needs. */
export interface Added {
  /** A few times a second while the program runs. */
  showReport?(report: CodeReport): void;
  /**
   * Is offered a PNG that was dropped or picked by itself, and one of the project's when the
   * student asks for it as C.
   */
  takePicture?(picture: File): void;
  /** The editor is going away. */
  close?(): void;
}

export type AddOn = (tools: PaneTools) => Added;
