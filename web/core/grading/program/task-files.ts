// Which files of a program task are the student's. Drafts and records hold only those, and the
// teacher's read-only files are laid over them whenever they are shown or run.

import { type Files, isSameContent } from "../../project/files.ts";
import { folderOf, nameOf } from "../../project/paths.ts";
import { filesFromJson } from "../../work/files-json.ts";
import type { ProgramCheck } from "./check.ts";

type Handout = Pick<
  ProgramCheck,
  "starter" | "answer" | "opens" | "readOnly" | "reserved" | "from"
>;

/** It could set a read-only file aside, or give it macros. */
export function isMakefile(path: string): boolean {
  return /^(gnu)?makefile(\.[^.]*)?$/i.test(nameOf(path));
}

function only(files: Files, isWanted: (path: string) => boolean): Files {
  return new Map([...files].filter(([path]) => isWanted(path)));
}

export class TaskFiles {
  /** The whole project. */
  readonly starter: Files;
  readonly readOnly: Files;
  readonly opens: string | undefined;

  constructor(private readonly handout: Handout) {
    this.starter = filesFromJson(handout.starter) ?? new Map();
    this.readOnly = only(this.starter, (path) => handout.readOnly.includes(path));
    this.opens = handout.opens;
  }

  /** The worked solution, whole, unless the site has none. */
  answer(): Files | undefined {
    const changes = filesFromJson(this.handout.answer);
    return changes && new Map([...this.starter, ...changes]);
  }

  /** Whether a student may have a file of their own at this path. */
  allows(path: string): boolean {
    if (this.starter.has(path)) return !this.readOnly.has(path);
    return !isMakefile(path) && !this.handout.reserved.includes(nameOf(path).toLowerCase());
  }

  own(files: Files): Files {
    return only(files, this.allows.bind(this));
  }

  /** What runs and is judged. */
  whole(files: Files): Files {
    return new Map([...this.own(files), ...this.readOnly]);
  }

  /**
   * The student's files from elsewhere, with `added` laid over them. One that must make way is kept
   * as my-NAME.txt, which is not compiled.
   */
  adopted(files: Files, added: Files = new Map()): Files {
    const own = new Map([...this.own(files), ...added]);
    for (const [path, content] of files) {
      if (isSameContent(content, own.get(path) ?? this.readOnly.get(path))) continue;
      let name = `my-${nameOf(path)}.txt`;
      while (own.has(folderOf(path) + name)) name = `my-${name}`;
      own.set(folderOf(path) + name, content);
    }
    return own;
  }

  /** The student's files of the task before, with those that this one adds. */
  carriedOn(earlier: Files): Files {
    const { adds = [] } = this.handout.from ?? {};
    return this.adopted(
      earlier,
      only(this.starter, (path) => adds.includes(path)),
    );
  }
}
