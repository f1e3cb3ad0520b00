// The names in a pane's program. They are asked of the workbench only when they are wanted.

import type { CodeDefinition } from "../../core/bridge/shapes.ts";
import type { Workbench } from "../../core/engine/workbench.ts";

function keyOf({ file, name, kind, lastLine }: CodeDefinition): string {
  return [file, name, kind, lastLine === 0].join(" ");
}

export class Definitions {
  private known: CodeDefinition[] = [];
  /** Those of the last version that compiled. */
  private whole: CodeDefinition[] = [];
  private isStale = true;
  private header: string | undefined;

  constructor(
    private readonly workbench: Workbench,
    private readonly isLive: () => boolean,
  ) {}

  /** The text of our own gba.h. */
  gbaHeader(): string {
    return (this.header ??= this.workbench.gbaHeader());
  }

  /** The workbench has other code now. */
  goStale(): void {
    this.isStale = true;
  }

  /** For another program. */
  forget(): void {
    this.known = this.whole = [];
    this.isStale = true;
  }

  /** An error hides the names after it, so those come from the last version that compiled. */
  all(): readonly CodeDefinition[] {
    if (!this.isStale || !this.isLive()) return this.known;
    this.isStale = false;
    const fresh = this.workbench.definitions();
    if (this.workbench.report().state !== "refused") this.whole = fresh;
    const keys = new Set(fresh.map(keyOf));
    return (this.known = [...fresh, ...this.whole.filter((each) => !keys.has(keyOf(each)))]);
  }
}
