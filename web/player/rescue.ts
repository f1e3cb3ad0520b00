// If the engine aborts, nothing in it can be trusted again. The page reloads, at the last state that
// was drawn.

import { formatWholeLink, type Link, parseLink } from "../shared/link.ts";

// Writing out a long recording takes time.
const keepIntervalMs = 1000;

/** What every call throws once the engine has aborted. */
export class EngineStopped extends Error {}

export class Rescue {
  /** Called once, with the cause. */
  onAbort: (cause: string) => void = () => undefined;
  /** Adds what has been typed since a state was drawn. */
  bringUpToDate = (link: Link): Link => link;

  private stopped: EngineStopped | undefined;
  private kept: { link: Link; time: number } | undefined;

  /** `explain` puts a cause into words for the user. */
  constructor(private readonly explain: (cause: string) => string) {}

  /** Watches each of the module's exported functions. */
  guard(module: object): void {
    const members = module as Record<string, unknown>;
    for (const [name, member] of Object.entries(members)) {
      if (!name.startsWith("_") || typeof member !== "function") continue;
      const call = member as (...given: unknown[]) => unknown;
      members[name] = (...given: unknown[]) => {
        if (this.stopped) throw this.stopped;
        try {
          return call(...given);
        } catch (cause) {
          throw this.stop(cause);
        }
      };
    }
  }

  /** For each new state, once it has been drawn. */
  keep(link: () => Link, isPlaying: boolean): void {
    const time = performance.now();
    if (isPlaying && this.kept && time - this.kept.time < keepIntervalMs) return;
    this.kept = { link: link(), time };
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
  restartAfresh(language: string): void {
    const { lab } = parseLink(location.hash).reserved;
    location.hash = formatWholeLink({ reserved: { lab, lang: language }, parameters: [] });
    location.reload();
  }

  private stop(cause: unknown): EngineStopped {
    if (!this.stopped) {
      this.stopped = new EngineStopped(this.explain(String(cause)), { cause });
      this.onAbort(this.stopped.message);
    }
    return this.stopped;
  }
}
