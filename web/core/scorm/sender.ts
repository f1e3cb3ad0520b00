// Gets values to the LMS's server. Moodle sends a value only if it differs from the last one that it
// tried to send, and can answer "true" to a commit that never left. So a commit counts once the server
// has been seen to be there, and a lost value is first changed and then changed back.

import { cmi, type Values } from "./grade.ts";
import type { Lms } from "./lms.ts";

/** Just short of `value`, and so no lower than what the server had before that. */
function detourTo(name: string, value: string): string | undefined {
  if (name === cmi.score) return Math.abs(Number(value) - 0.01).toFixed(2);
  if (name === cmi.status) return value === "completed" ? "incomplete" : "browsed";
  return name === cmi.location || name === cmi.exit ? "" : undefined;
}

export class Sender {
  /** Called when it is known whether a commit has arrived. */
  onOutcome = (): void => undefined;

  /** By name. */
  private readonly lost = new Set<string>();
  private losses = 0;

  constructor(
    private readonly lms: Lms,
    private readonly isServerThere: () => Promise<boolean>,
  ) {}

  /** That value, or any. */
  hasLost(name?: string): boolean {
    return name === undefined ? this.lost.size > 0 : this.lost.has(name);
  }

  /** Also sends again whatever was lost. If it `repeatsScore`, the score too where it can. */
  async send(changes: Values, repeatsScore = false): Promise<void> {
    const { lms } = this;
    const again = this.prepareAgain(changes, repeatsScore);
    const values = { ...again, ...changes };
    const isTaken = [lms.set(values), lms.commit()].every(Boolean);

    const lossesBefore = this.losses;
    if (!isTaken || !(await this.isServerThere())) {
      this.losses++;
      for (const name of Object.keys(values)) this.lost.add(name);
    } else if (this.losses === lossesBefore) {
      this.lost.clear();
    }
    this.onOutcome();
  }

  /** Makes the LMS forget that it has sent them, and returns the values to send again. */
  private prepareAgain(changes: Values, repeatsScore: boolean): Values {
    const { lms } = this;
    const again: Values = {};
    const detours: Values = {};
    for (const name of this.lost) {
      if (name in changes) continue;
      // The exit cannot be read back.
      const value = (again[name] = name === cmi.exit ? "suspend" : lms.get(name));
      const detour = detourTo(name, value);
      if (detour !== undefined) detours[name] = detour;
    }
    lms.set(detours);
    let isNeeded = Object.keys(detours).length > 0;

    // With no sign of a loss the score may not move at all, but an LMS may compare it as text.
    const score = lms.get(cmi.score);
    if (repeatsScore && /^\d+$/.test(score) && !(cmi.score in { ...again, ...changes })) {
      again[cmi.score] = score;
      lms.set({ [cmi.score]: `${score}.0` });
      isNeeded ||= lms.get(cmi.score) !== score;
    }
    if (isNeeded) lms.commit();
    return again;
  }
}
