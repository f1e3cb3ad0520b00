// Marks one student's work. What the file says is `done` earns nothing: every answer is judged again.

import { createHash } from "node:crypto";
import { sumOf } from "../../core/grading/points.ts";
import { filesOf, fingerprintOf, type Program } from "../../core/project/files.ts";
import type { HandIn } from "../../core/work/hand-in-file.ts";
import { type TaskRecord, untouched } from "../../core/work/task-record.ts";
import { attemptsAt } from "./attempts.ts";
import { type Examine, type Judged, nearness } from "./examiner.ts";
import { solutionsCodeOf, startersCodeOf } from "./judge-attempt.ts";
import type { Mark, MarkedWork } from "./rows.ts";
import type { MarkedTask } from "./scheme.ts";

function withoutLayout(program: Program): string {
  const texts = [...filesOf(program).values()].filter((each) => typeof each === "string");
  const comments = /\/\/.*|\/\*[^]*?(\*\/|$)/g;
  return texts
    .map((text) => text.replace(comments, "").replace(/\s+/g, ""))
    .sort()
    .join("\n");
}

// In characters that a solution adds to its starter. Honest answers that are shorter are often alike.
const leastTelling = 200;

function looksCopied({ check }: MarkedTask, code: Program, hasSeenSolution: boolean): boolean {
  const solutions = solutionsCodeOf(check);
  const text = withoutLayout(code);
  if (solutions === undefined || withoutLayout(solutions) !== text) return false;
  return (
    hasSeenSolution || text.length - withoutLayout(startersCodeOf(check)).length >= leastTelling
  );
}

function markOf(of: MarkedTask, record: TaskRecord, judged: Judged): Mark {
  const { result, failure, alsoFails, code, time = 0 } = judged;
  const isRight = result === "right";
  const { solutionOpened: opened } = record;
  const solution =
    opened === undefined ? undefined : isRight && opened >= time ? "after" : "before";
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
    solution,
    isSolutionsCode: isRight && code !== undefined && looksCopied(of, code, solution === "before"),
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

export async function markWork(
  handIn: HandIn,
  tasks: MarkedTask[],
  examine: Examine,
): Promise<MarkedWork> {
  const recordOf = ({ name }: MarkedTask): TaskRecord => handIn.tasks.get(name) ?? untouched;
  const attempts = tasks.map((task) => {
    const drafts = handIn.drafts.filter(({ name }) => name === task.name);
    return attemptsAt(task, recordOf(task), drafts);
  });
  const judged = await examine(attempts);
  const marks = tasks.map((task, index) =>
    markOf(task, recordOf(task), judged[index] ?? { result: "unanswered" }),
  );
  const total = sumOf(marks.map(({ earned }) => earned));
  return { marks, total, student: handIn.student, ...identityOf(handIn) };
}
