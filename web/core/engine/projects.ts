// A project's files go straight to the workbench, and only those that have changed. The engine's
// `source` is then a name that stands for them, so a key costs the same however large they are.

import type { WorkbenchCalls } from "../bridge/calls.ts";
import { bytesOf, type Files, filesOf, fingerprintOf, soleSource } from "../project/files.ts";

// The engine repeats its source in every status, so a longer main.c is named too.
const longestUnnamed = 65_536;

export class Projects {
  private sent: Files = new Map();
  private named: { name: string; files: Files } | undefined;

  constructor(private readonly workbench: WorkbenchCalls) {}

  /** What to give the lab as its `source`, straight away, for it to run these files. */
  sourceFor(files: Files): string {
    const source = soleSource(files);
    if (source !== undefined && source.length <= longestUnnamed) return source;
    const name = `/* project ${fingerprintOf(files)} */`;
    this.send(files);
    this.workbench.nameProject(name);
    this.named = { name, files };
    return name;
  }

  /** The files that the lab's `source` stands for. */
  filesIn(source: string): Files {
    return source === this.named?.name ? this.named.files : filesOf(source);
  }

  /** Whether they would compile in place of the code that is running, which stays. */
  compiles(files: Files): boolean {
    this.send(files);
    return this.workbench.filesCompile();
  }

  private send(files: Files): void {
    for (const path of this.sent.keys()) {
      if (!files.has(path)) this.workbench.removeFile(path);
    }
    for (const [path, content] of files) {
      if (content !== this.sent.get(path)) this.workbench.putFile(path, bytesOf(content));
    }
    this.sent = files;
  }
}
