// Fetches an exercise's cases, the first time that there is code for it.

import type { Session } from "../../core/engine/session.ts";
import type { Workbench } from "../../core/engine/workbench.ts";
import { download } from "../common/assets.ts";
import { t } from "../common/locale.ts";

export class Exercises {
  private readonly arriving = new Map<string, Promise<void>>();

  constructor(
    private readonly session: Session,
    private readonly workbench: Workbench,
    private readonly provideGba: () => Promise<unknown>,
  ) {}

  /** A download that fails is tried again the next time. */
  provide(name: string): Promise<void> {
    const arriving =
      this.arriving.get(name) ??
      this.fetch(name).catch((error: unknown) => {
        this.arriving.delete(name);
        throw error;
      });
    this.arriving.set(name, arriving);
    return arriving;
  }

  private async fetch(name: string): Promise<void> {
    const file = EXERCISE_FILES[name];
    if (!file) throw new Error(t("editor.noExercise", { name: name.slice(0, 120) }));
    const definition = new TextDecoder().decode(await download(file));
    // Only the emulator can count cycles. web/node/site/exercises/definition.ts has the format.
    if (definition.includes("\u001Ecycles ")) await this.provideGba();
    this.workbench.defineExercise(name, definition);
    // The lab gives the workbench its code again.
    if (this.session.status().written?.exercise === name) this.session.connect(this.workbench);
  }
}
