// Turns a task into its check, and proves on the engine that it can be failed and passed.

import type { Edit } from "../../engine/types.ts";
import { refusalOf } from "../../engine/session.ts";
import type { Verdict } from "../../engine/workbench.ts";
import { formatLink } from "../../shared/link.ts";
import {
  type GoalCheck,
  isNear,
  judgeGoal,
  type PredictCheck,
  type TaskCheck,
  type WriteCheck,
} from "../../shared/task-check.ts";
import type { LessonContext } from "../markdown/context.ts";
import { readoutCalled } from "../markdown/lab-values.ts";
import { revealedBy } from "../state.ts";
import { type GoalTask, type PredictTask, type Task, withGiven, type WriteTask } from "./read.ts";

/** Goes to the task's set-up, or to `changes` on top of its parameters, and returns the link. */
export function visitFromSetup(context: LessonContext, task: Task, changes?: string): string {
  return formatLink(
    changes === undefined ? context.visit(task.setup) : context.visit(task.setup, changes),
  );
}

function predictCheck(context: LessonContext, task: PredictTask): PredictCheck {
  const watch = visitFromSetup(context, task, task.watch);
  const { share: isShare } = readoutCalled(context, task.readout, `readout: ${task.readout}`);
  const value = context.session.readouts()[task.readout];
  // A program's output is text, which may be a number.
  const expected =
    typeof value === "string" ? context.session.readNumber(value.trim(), false) : value;
  if (typeof expected !== "number" || Number.isNaN(expected)) {
    context.fail("readout:", `“${task.readout}” is not a number in the state that is watched.`);
  }
  const slips = task.slips.map(({ answer }) => answer);
  if (slips.some((slip) => isNear(slip, expected, task.within))) {
    context.fail("slips:", `a slip is the right answer, ${expected}.`);
  }
  const reveal = revealedBy(task.watch);
  return { kind: "predict", watch, reveal, expected, within: task.within, isShare, slips };
}

function goalCheck(context: LessonContext, task: GoalTask): GoalCheck {
  visitFromSetup(context, task);
  const { lab, texts } = context.session.status();
  const keep = task.keep.map((name): Edit => [
    name,
    texts[name] ?? context.fail("keep:", `${lab} has no parameter “${name}”.`),
  ]);
  for (const { readout } of task.conditions) readoutCalled(context, readout, `readout: ${readout}`);
  const conditions = task.conditions.map(({ readout, is, min, max }) => ({
    readout,
    is,
    min,
    max,
  }));
  const check: GoalCheck = { kind: "goal", lab, start: texts, keep, frame: task.frame, conditions };

  for (const [key, changes] of [
    ["setup", undefined],
    ["wrong", task.wrong],
    ["answer", task.answer],
  ] as const) {
    visitFromSetup(context, task, changes);
    const isMet = judgeGoal(context.session, check).kind === "met";
    if (isMet === (key === "answer")) continue;
    context.fail(
      `${key}:`,
      `${key} ${isMet ? "reaches the goal, and must not" : "does not reach the goal"}.`,
    );
  }
  return check;
}

function writeCheck(context: LessonContext, task: WriteTask): WriteCheck {
  const { session, workbench } = context.site;
  const setup = visitFromSetup(context, task);
  const verdictOn = (key: string, code: string, mustPass: boolean): Verdict => {
    const refusal = refusalOf(() => {
      session.setCode(task.exercise, withGiven(task, code));
    });
    if (refusal !== undefined) context.fail("exercise:", refusal);
    const { verdict, error } = workbench.report();
    if (!verdict)
      context.fail(
        key,
        `this code does not compile. Its line ${error?.line ?? 1}: ${error?.message ?? ""}`,
      );
    if (verdict.passed !== mustPass) {
      context.fail(
        key,
        mustPass ? `this code is wrong: ${verdict.message}` : "this code passes, and must not.",
      );
    }
    return verdict;
  };

  verdictOn("starter:", task.starter, false);
  verdictOn("answer:", task.answer, true);
  if (!session.status().written?.isUsed)
    context.fail("setup:", "with this setup the lab does not call the function.");
  for (const code of task.also) verdictOn("also:", code, true);
  const slips = task.slips.map(({ code }) => verdictOn("slips:", code, false).symptom);
  if (new Set(slips).size < slips.length)
    context.fail("slips:", "two slips go wrong in the same way.");
  return {
    kind: "write",
    exercise: task.exercise,
    setup,
    starter: withGiven(task, task.starter),
    answer: withGiven(task, task.answer),
    slips,
  };
}

export function prepareCheck(context: LessonContext, task: Task): TaskCheck {
  switch (task.kind) {
    case "predict":
      return predictCheck(context, task);
    case "goal":
      return goalCheck(context, task);
    case "write":
      return writeCheck(context, task);
    case "choose":
      return { kind: "choose", correct: task.options.findIndex(({ correct }) => correct) };
  }
}
