// A project's files go straight to the workbench, and only those that have changed. The engine's
// `source` is then a name that stands for them, so a key costs the same however large they are.

import type { WorkbenchCalls } from "../bridge/calls.ts";
import {
  bytesOf,
  type Files,
  filesOf,
  fingerprintOf,
  type Program,
  programOf,
} from "../project/files.ts";
import { pack, unpack } from "../project/packed.ts";
import type { Translate } from "../text/messages.ts";

// The engine repeats its source in every status, so a longer main.c is named too.
const longestUnnamed = 65_536;
// A link with a program this short stays readable.
const longestUnpacked = 1000;

/** Gives a module the files that differ from those that it has. */
export function sendChanges(
  module: Pick<WorkbenchCalls, "putFile" | "removeFile">,
  sent: Files,
  files: Files,
): void {
  for (const path of sent.keys()) {
    if (!files.has(path)) module.removeFile(path);
  }
  for (const [path, content] of files) {
    if (content !== sent.get(path)) module.putFile(path, bytesOf(content));
  }
}

export class Projects {
  private sent: Files = new Map();
  private named: { name: string; program: Program; title?: string } | undefined;

  constructor(private readonly workbench: WorkbenchCalls) {}

  /** What to give the lab as its `source`, straight away, for it to run this program. */
  sourceFor(given: Program, title?: string): string {
    const files = filesOf(given);
    const program = programOf(files);
    if (typeof program === "string" && program.length <= longestUnnamed) return program;
    const name = `/* project ${fingerprintOf(program)} */`;
    this.send(files);
    this.workbench.nameProject(name);
    this.named = { name, program, title };
    return name;
  }

  /** The same, for a link's `project`. Throws a `Refusal`. */
  sourceForLink(packed: string, t: Translate): string {
    const { files, title } = unpack(packed, t);
    return this.sourceFor(files, title);
  }

  /** What the lab's `source` stands for. */
  programIn(source: string): Program {
    return source === this.named?.name ? this.named.program : source;
  }

  titleIn(source: string): string | undefined {
    return source === this.named?.name ? this.named.title : undefined;
  }

  /** The text of a single file, or else the name. */
  textIn(source: string): string {
    const program = this.programIn(source);
    return typeof program === "string" ? program : source;
  }

  /** A link's `project`, unless `source` can stand in the link as it is. */
  packed(source: string): string | undefined {
    const program = this.programIn(source);
    if (typeof program === "string" && program.length <= longestUnpacked) return undefined;
    return pack({ files: filesOf(program), title: this.titleIn(source) });
  }

  /** Whether it would compile in place of the code that is running, which stays. */
  compiles(program: Program): boolean {
    this.send(filesOf(program));
    return this.workbench.filesCompile();
  }

  private send(files: Files): void {
    sendChanges(this.workbench, this.sent, files);
    this.sent = files;
  }
}
