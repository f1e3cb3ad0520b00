// Marks one student's work. What the file says is `done` earns nothing: every answer is judged again.

import { createHash } from "node:crypto";
import { sumOf } from "../../core/grading/points.ts";
import { filesOf, fingerprintOf, type Program } from "../../core/project/files.ts";
import type { HandIn } from "../../core/work/hand-in-file.ts";
import { type TaskRecord, untouched } from "../../core/work/task-record.ts";
import type { HeadlessEngine } from "../site/headless-engine.ts";
import { type Attempt, attemptsAt } from "./attempts.ts";
import { judgeAttempt, solutionsCodeOf } from "./judge-attempt.ts";
import type { Judgement, Mark, MarkedWork } from "./rows.ts";
import type { MarkedTask, Scheme } from "./scheme.ts";

/** One student's own engine, so that nothing of theirs can reach the next student's marks. */
class Examiner {
  private engine: HeadlessEngine | undefined;

  constructor(private readonly scheme: Scheme) {}

  async judge(task: MarkedTask, attempt: Attempt): Promise<Judgement> {
    const engine = (this.engine ??= await this.scheme.newEngine());
    try {
      return judgeAttempt(task, attempt, engine);
    } catch (error) {
      // A module that has aborted, or run out of memory or stack, cannot be trusted again.
      this.engine = undefined;
      const reason = error instanceof Error ? error.message.slice(0, 100) : "";
      const words = this.scheme.t("grade.judgeStopped", { reason });
      return { result: "unjudged", failure: { words } };
    }
  }
}

type Judged = Judgement & Partial<Attempt>;

/** How near to passing it came. The mark shows the nearest, and of equals the latest. */
function nearness({ result, failure }: Judgement): number {
  if (failure?.isPrivate) return 3;
  return { right: 4, unjudged: 2, wrong: 1, unanswered: 0 }[result];
}

async function bestOf(task: MarkedTask, attempts: Attempt[], examiner: Examiner): Promise<Judged> {
  let best: Judged = { result: "unanswered" };
  for (const attempt of attempts) {
    const judged = { ...attempt, ...(await examiner.judge(task, attempt)) };
    const gain = nearness(judged) - nearness(best) || attempt.time - (best.time ?? 0);
    if (gain > 0) best = judged;
    if (best.result === "right") break;
  }
  return best;
}

function withoutLayout(program: Program): string {
  const texts = [...filesOf(program).values()].filter((each) => typeof each === "string");
  const comments = /\/\/.*|\/\*[^]*?(\*\/|$)/g;
  return texts
    .map((text) => text.replace(comments, "").replace(/\s+/g, ""))
    .sort()
    .join("\n");
}

function markOf(of: MarkedTask, record: TaskRecord, judged: Judged): Mark {
  const { result, failure, alsoFails, code, time = 0 } = judged;
  const isRight = result === "right";
  const { solutionOpened: opened } = record;
  const solutions = isRight && code !== undefined ? solutionsCodeOf(of) : undefined;
  return {
    of,
    result,
    failure,
    alsoFails,
    earned: isRight ? of.task.points : 0,
    answer: record.answer,
    code,
    hints: Math.min(record.hints, of.task.hints.length),
    wrongAnswers: record.wrongAnswers ?? 0,
    solution: opened === undefined ? undefined : isRight && opened >= time ? "after" : "before",
    isSolutionsCode:
      solutions !== undefined && withoutLayout(solutions) === withoutLayout(code ?? ""),
    isClaimFalse: record.done && nearness(judged) < nearness({ result: "unjudged" }),
  };
}

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64");
}

/** Right answers are alike by nature. The milliseconds at which two of them were given are not. */
function identityOf(handIn: HandIn): Pick<MarkedWork, "time" | "digest" | "traces"> {
  const { tasks, drafts, student, saved } = handIn;
  const events = [
    ...[...tasks].flatMap(([name, { answered }]) => (answered ? { name, time: answered } : [])),
    ...drafts.map(({ name, time }) => ({ name, time })),
  ].sort((one, other) => one.time - other.time);
  const code = drafts.map(({ name, source }) => [name, fingerprintOf(source)]);
  const work = digestOf([[...tasks], code, events]);
  const pairs = events
    .filter(({ time }, index) => time !== events[index - 1]?.time)
    .slice(-200)
    .flatMap((event, index, all) => (index > 0 ? JSON.stringify([all[index - 1], event]) : []));
  return {
    time: saved ?? events.at(-1)?.time,
    digest: digestOf([work, student, saved]),
    traces: events.length > 0 ? [work, ...pairs] : [],
  };
}

export async function markWork(handIn: HandIn, scheme: Scheme): Promise<MarkedWork> {
  const examiner = new Examiner(scheme);
  const marks: Mark[] = [];
  for (const task of scheme.tasks) {
    const record = handIn.tasks.get(task.name) ?? untouched;
    const drafts = handIn.drafts.filter(({ name }) => name === task.name);
    marks.push(
      markOf(task, record, await bestOf(task, attemptsAt(task, record, drafts), examiner)),
    );
  }
  const total = sumOf(marks.map(({ earned }) => earned));
  return { marks, total, student: handIn.student, ...identityOf(handIn) };
}
