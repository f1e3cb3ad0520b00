import type { CodeReport, Status } from "../../core/bridge/shapes.ts";
import type { TaskFiles } from "../../core/grading/program/task-files.ts";
import type { Program } from "../../core/project/files.ts";
import type { Work } from "../../core/work/work.ts";

export interface Starter {
  name: string;
  /** What to try with it. */
  note?: string;
  source: Program;
}

/** The C that the lab is running, if it is running any. */
export function codeIn({ program, written }: Status): string | undefined {
  return program ?? written?.code;
}

/** A task of this page that has code of its own. The editor's script gives it a pane. */
export interface CodeTask {
  /** LESSON/TASK. */
  name: string;
  starter: string;
  /** Left out for a goal's program, whose editor is the `code` lab's own. */
  writing?: Writing;
  /** For a program task, whose `starter` is empty. */
  project?: { files: TaskFiles; starters(work: Work): Starter[] };
}

/** Code that is written in the task's own box. */
export interface Writing {
  /** Left out for a project. */
  exercise?: string;
  /** Puts the lab into the task's state, with this code. */
  setUp(source: string): void;
  /** Is given the editor, once. */
  mount(editor: HTMLElement): void;
  /** The editor holds other code, which has yet to be judged. */
  onChange(): void;
  /** Of the code in the editor: its report, or why the lab would not take it. It may be repeated. */
  onReport(report: CodeReport | string, code: { source: string; isOwn: boolean }): void;
}
