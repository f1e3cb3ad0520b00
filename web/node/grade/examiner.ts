// Judges all of one student's answers. It takes and gives plain data, so that a thread can do it.

import type { TaskCheck } from "../../core/grading/task-check.ts";
import { paths } from "../paths.ts";
import { type HeadlessEngine, headlessEngines } from "../site/headless-engine.ts";
import type { Attempt } from "./attempts.ts";
import { judgeAttempt } from "./judge-attempt.ts";
import type { Judgement } from "./rows.ts";
import type { Exam } from "./scheme.ts";

/** With the attempt that it is of. */
export type Judged = Judgement & Partial<Attempt>;

/** From the attempts at each task of the exam to the best of each. */
export type Examine = (attempts: Attempt[][]) => Promise<Judged[]>;

export type NewEngine = () => Promise<HeadlessEngine>;

export async function enginesFor({ language, exercises }: Exam): Promise<NewEngine> {
  const open = await headlessEngines(paths.engine, language);
  return async () => {
    const engine = await open();
    for (const [name, definition] of exercises) {
      if (!engine.exercises.has(name)) engine.workbench.defineExercise(name, definition);
    }
    return engine;
  };
}

/** How near to passing it came. The mark shows the nearest, and of equals the latest. */
export function nearness({ result, failure }: Judgement): number {
  if (failure?.isPrivate) return 3;
  return { right: 4, unjudged: 2, wrong: 1, unanswered: 0 }[result];
}

/** One student's own engine, so that nothing of theirs can reach the next student's marks. */
class Sitting {
  private engine: HeadlessEngine | undefined;

  constructor(private readonly newEngine: NewEngine) {}

  async bestOf(check: TaskCheck, attempts: Attempt[]): Promise<Judged> {
    let best: Judged = { result: "unanswered" };
    for (const attempt of attempts) {
      const judged = { ...attempt, ...(await this.judge(check, attempt)) };
      const gain = nearness(judged) - nearness(best) || attempt.time - (best.time ?? 0);
      if (gain > 0) best = judged;
      if (best.result === "right") break;
    }
    return best;
  }

  private async judge(check: TaskCheck, attempt: Attempt): Promise<Judgement> {
    const engine = (this.engine ??= await this.newEngine());
    try {
      return judgeAttempt(check, attempt, engine);
    } catch (error) {
      // A module that has aborted, or run out of memory or stack, cannot be trusted again.
      this.engine = undefined;
      const reason = error instanceof Error ? error.message.slice(0, 100) : "";
      const words = engine.session.locale.t("grade.judgeStopped", { reason });
      return { result: "unjudged", failure: { words } };
    }
  }
}

export function examiner({ checks }: Exam, newEngine: NewEngine): Examine {
  return async (attempts) => {
    const sitting = new Sitting(newEngine);
    const best = [];
    for (const [index, check] of checks.entries())
      best.push(await sitting.bestOf(check, attempts[index] ?? []));
    return best;
  };
}
