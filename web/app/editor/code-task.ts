import type { CodeReport, Status } from "../../core/bridge/shapes.ts";

/** The C that the lab is running, if it is running any. */
export function codeIn({ program, written }: Status): string | undefined {
  return program ?? written?.code;
}

/** A task of this page that has code of its own. The editor's script gives it a pane. */
export interface CodeTask {
  /** LESSON/TASK. */
  name: string;
  starter: string;
  /** Left out for a whole program, whose editor is the `code` lab's own. */
  writing?: Writing;
}

/** A function that is written in the task's own box. */
export interface Writing {
  exercise: string;
  /** Puts the lab into the task's state, with this code. */
  setUp(source: string): void;
  /** Is given the editor, once. */
  mount(editor: HTMLElement): void;
  /** The editor holds other code, which has yet to be judged. */
  onChange(): void;
  /** Of the code in the editor: its report, or why the lab would not take it. It may be repeated. */
  onReport(report: CodeReport | string, code: { source: string; isOwn: boolean }): void;
}
