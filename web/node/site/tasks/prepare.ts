// Turns a task into its check, and proves on the engine that it can be failed and passed.

import type { Edit } from "../../../core/engine/session.ts";
import {
  type Condition,
  type GoalCheck,
  type GoalVerdict,
  goalVerdict,
  isNear,
  type PredictCheck,
  predictedValue,
  replayGoal,
  type TaskCheck,
} from "../../../core/grading/task-check.ts";
import { formatLink, parseLink } from "../../../core/links/link.ts";
import type { LessonContext } from "../markdown/context.ts";
import { readoutCalled } from "../markdown/lab-values.ts";
import { revealedBy } from "../state.ts";
import { programCheck } from "./program/prepare.ts";
import type { GoalTask, PredictTask, Task } from "./read.ts";
import { writeCheck } from "./write.ts";

/** Goes to the task's set-up, or to `changes` on top of its parameters, and returns the link. */
function visitFromSetup(context: LessonContext, task: Task, changes?: string): string {
  return formatLink(context.stage(task.setup, ...(changes === undefined ? [] : [changes])).link);
}

function predictCheck(context: LessonContext, task: PredictTask): PredictCheck {
  const watch = visitFromSetup(context, task, task.watch);
  const { share: isShare } = readoutCalled(context, task.readout, `readout: ${task.readout}`);
  const expected = predictedValue(context.session, task.readout);
  if (Number.isNaN(expected)) {
    context.fail("readout:", `“${task.readout}” is not a number in the state that is watched.`);
  }
  if (task.slips.some(({ answer }) => isNear(answer, expected, task.within))) {
    context.fail("slips:", `a slip is the right answer, ${expected}.`);
  }
  const slips = task.slips.map(({ answer, within }): [number, number] => [
    answer,
    within ?? task.within,
  ]);
  const reveal = revealedBy(task.watch, context.session.status().lab);
  return { kind: "predict", watch, reveal, expected, within: task.within, isShare, slips };
}

/** For an author whose answer does not reach the goal. */
function whyUnmet(
  { session, site }: LessonContext,
  check: GoalCheck,
  verdict: GoalVerdict,
): string {
  if (verdict.kind === "changed") return `it changes ${verdict.parameter}, which is under keep`;
  const condition = verdict.kind === "unmet" ? check.conditions[verdict.condition] : undefined;
  if (!condition) return "it opens another lab than setup does";

  const { readout, is, min, max } = condition;
  const readouts = session.readouts();
  const value = readouts[readout];
  const wanted = [
    is === undefined ? "" : typeof value === "string" ? JSON.stringify(is) : is,
    min === undefined ? "" : `at least ${min}`,
    max === undefined ? "" : `at most ${max}`,
  ].filter((each) => each !== "");
  const place = `at frame ${session.status().frame}, ${readout} is ${JSON.stringify(value)}`;
  const { error } = session.status().program !== undefined ? site.workbench.report() : {};
  const fault = error ? `. The program stops at its line ${error.line}: ${error.message}` : "";
  return `${place}, and must be ${wanted.join(" and ")}${fault.replace(/\.$/, "")}`;
}

/** Tells whether a readout is the same at frame 0 as at the frame that is judged, in every state tried. */
function steadinessIn(context: LessonContext, task: GoalTask): (readout: string) => boolean {
  const { session } = context;
  const { frame = 0 } = task;
  if (frame === 0) return () => true;
  const runs = ["", task.wrong, task.answer].map((changes) => {
    context.visit(task.setup, changes);
    session.reset();
    const first = session.readouts();
    session.step(String(frame));
    while (session.catchUp());
    return [first, session.readouts()] as const;
  });
  return (readout) => runs.every(([first, last]) => first[readout] === last[readout]);
}

/** A goal is drawn in a lesson that unfolds, unless it is a text, which would give the answer away. */
function conditionsOf(context: LessonContext, task: GoalTask): Condition[] {
  const values = context.session.readouts();
  const isSteady = steadinessIn(context, task);
  return task.conditions.map(({ readout, is, min, max, drawn }) => {
    const { options } = readoutCalled(context, readout, `readout: ${readout}`);
    const isText = typeof values[readout] === "string" && !options;
    const isDrawn = drawn ?? (context.scene !== undefined && !isText);
    return { readout, is, min, max, isDrawn, isSteady: isSteady(readout) };
  });
}

function goalCheck(context: LessonContext, task: GoalTask): GoalCheck {
  visitFromSetup(context, task);
  const { lab, texts } = context.session.status();
  const keep = task.keep.map((name): Edit => [
    name,
    texts[name] ?? context.fail("keep:", `${lab} has no parameter “${name}”.`),
  ]);
  const conditions = conditionsOf(context, task);
  const { frame } = task;
  const replay = frame === undefined ? parseLink(task.answer).reserved.input : undefined;
  const check: GoalCheck = { kind: "goal", lab, start: texts, keep, frame, replay, conditions };

  for (const [key, changes] of [
    ["setup", undefined],
    ["wrong", task.wrong],
    ["answer", task.answer],
  ] as const) {
    visitFromSetup(context, task, changes);
    replayGoal(context.session, check);
    while (context.session.catchUp());
    const verdict = goalVerdict(context.session, check);
    if (verdict.kind === "met" && key !== "answer")
      context.fail(`${key}:`, `${key} reaches the goal, and must not.`);
    if (verdict.kind !== "met" && key === "answer") {
      const reason = whyUnmet(context, check, verdict);
      context.fail("answer:", `answer does not reach the goal: ${reason}.`);
    }
  }
  return check;
}

export function prepareCheck(context: LessonContext, task: Task, name: string): TaskCheck {
  switch (task.kind) {
    case "predict":
      return predictCheck(context, task);
    case "goal":
      return goalCheck(context, task);
    case "write":
      return writeCheck(context, task, name);
    case "program":
      return programCheck(context, task);
    case "choose":
      return { kind: "choose", correct: task.options.findIndex(({ correct }) => correct) };
  }
}
