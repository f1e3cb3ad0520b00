// If the engine aborts, nothing in it can be trusted again. The page reloads, at the last state that
// was drawn.

import type { Guard } from "../../core/engine/bind.ts";
import { formatWholeLink, type Link, parseLink } from "../../core/links/link.ts";
import { pageLanguage, t } from "../common/locale.ts";
import type { LiveLab } from "./live-lab.ts";

// Writing out a long recording takes time.
const keepIntervalMs = 1000;

/** What every call throws once the engine has aborted. */
export class EngineStopped extends Error {}

export class CrashRecovery {
  private stopped: EngineStopped | undefined;
  private kept: { link: Link; time: number } | undefined;
  private bringUpToDate = (link: Link): Link => link;

  /** `onAbort` is called once, with the cause in words for the user. */
  constructor(private readonly onAbort: (cause: string) => void) {}

  /** For every call into either module. */
  readonly guard: Guard = (call) => {
    if (this.stopped) throw this.stopped;
    try {
      return call();
    } catch (cause) {
      throw this.stop(cause);
    }
  };

  /** Keeps each new state once it has been drawn. `bringUpToDate` adds what was typed since. */
  watch(lab: LiveLab, bringUpToDate: (link: Link) => Link): void {
    this.bringUpToDate = bringUpToDate;
    let undrawn: { playing: boolean } | undefined;
    lab.use({
      showStatus: (status) => (undrawn = status),
      showFrame: () => {
        const time = performance.now();
        const isRecent = this.kept !== undefined && time - this.kept.time < keepIntervalMs;
        if (undrawn && !(undrawn.playing && isRecent)) this.kept = { link: lab.localLink(), time };
        undrawn = undefined;
      },
    });
  }

  /** Paused, so that it does not run straight into the same fault. */
  restart(): void {
    if (this.kept) {
      const { reserved, parameters } = this.bringUpToDate(this.kept.link);
      location.hash = formatWholeLink({ reserved: { ...reserved, paused: "1" }, parameters });
    }
    location.reload();
  }

  /** For when the state itself is what the engine cannot take. */
  restartAfresh(): void {
    const { lab } = parseLink(location.hash).reserved;
    location.hash = formatWholeLink({ reserved: { lab, lang: pageLanguage() }, parameters: [] });
    location.reload();
  }

  private stop(cause: unknown): EngineStopped {
    if (!this.stopped) {
      this.stopped = new EngineStopped(t("player.engineFailed", { cause: String(cause) }), {
        cause,
      });
      this.onAbort(this.stopped.message);
    }
    return this.stopped;
  }
}
