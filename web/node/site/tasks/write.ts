// A task in which a function is written: its exercise, and the proof that each piece of its C is
// judged as its key says.

import type { Verdict } from "../../../core/bridge/shapes.ts";
import { refusalOf } from "../../../core/engine/refusal.ts";
import type { WriteCheck } from "../../../core/grading/task-check.ts";
import { formatLink } from "../../../core/links/link.ts";
import { SourceError } from "../../source-file.ts";
import { type Defined, defineExercise } from "../exercises/define.ts";
import { ourExercises } from "../exercises/ours.ts";
import { type Exercise, ExerciseError } from "../exercises/schema.ts";
import type { LessonContext } from "../markdown/context.ts";
import type { YamlPath } from "../read-yaml.ts";
import { withGiven, type WriteTask } from "./read.ts";

interface Definitions {
  /** What the page gets. Undefined for one of ours. */
  published?: Defined;
  /** With the private cases, if there are any. */
  whole?: Defined;
}

// They are the same in every language.
const known = new WeakMap<WriteTask, Definitions>();

/** The line of tasks.yaml that has this line of a piece of C, which `given` goes before. */
function lineOfCode(context: LessonContext, task: WriteTask, key: YamlPath, line: number): number {
  const tasks = context.site.lessons.find((each) => each.tasks?.file === context.file)?.tasks;
  if (!tasks) return context.line;
  const index = tasks.data.findIndex(({ id }) => id === task.id);
  const hasGiven = task.given !== undefined && key[0] !== "declarations" && key[0] !== "driver";
  const before = hasGiven ? withGiven(task, "").split("\n").length - 2 : 0;
  return hasGiven && line < before
    ? tasks.lineOf([index, "given"], line)
    : tasks.lineOf([index, ...key], line - before);
}

function failWith(context: LessonContext, task: WriteTask, error: ExerciseError): never {
  const { quote, message, place } = error;
  // The answer of one of our exercises is not in the teacher's file.
  if (!place || place.line < 1 || task.function === undefined) context.fail(quote, message);
  const line = lineOfCode(context, task, [place.key], place.line);
  if (quote === `${place.key}:`) throw new SourceError(context.file.path, line, message);
  context.fail(quote, `${message} That is at line ${line}.`);
}

function exerciseOf(context: LessonContext, task: WriteTask): Exercise {
  const { exercise: name = "", function: signature, either } = task;
  if (signature !== undefined) {
    const answer = withGiven(task, task.answer);
    return { ...task, function: signature, answer, either: either && withGiven(task, either) };
  }
  const ours = ourExercises().get(name);
  if (!ours) {
    const all = context.session.labs.flatMap((lab) =>
      lab.exercises.map((each) => `${each} (lab=${lab.name})`),
    );
    const problem = `there is no exercise “${name}”. For one of your own, give function and cases in its place. Ours are: ${all.join(", ")}.`;
    context.fail("exercise:", problem);
  }
  if (ours.spread !== undefined && task.private)
    context.fail("private:", `“${name}” is judged by its points’ spread, and takes no cases.`);
  return { ...ours, private: task.private };
}

function definitionsOf(context: LessonContext, task: WriteTask): Definitions {
  const found = known.get(task);
  if (found) return found;
  const exercise = exerciseOf(context, task);
  const isOwn = task.function !== undefined;
  try {
    const definitions = {
      published: isOwn ? defineExercise(context.site, { ...exercise, private: [] }) : undefined,
      whole: task.private?.length ? defineExercise(context.site, exercise) : undefined,
    };
    known.set(task, definitions);
    return definitions;
  } catch (error) {
    if (error instanceof ExerciseError) failWith(context, task, error);
    throw error;
  }
}

function leavesLabAlone(task: WriteTask): boolean {
  return task.setup === "" && task.function !== undefined && task.show === undefined;
}

/** The lab would have nothing to show of it. `task` is as it was written. */
export function isLabless(context: LessonContext, task: WriteTask): boolean {
  return leavesLabAlone(task) && !definitionsOf(context, task).published?.draws;
}

/** The lab shows what the function draws, and no more. `task` is as it was written. */
export function onlyDraws(context: LessonContext, task: WriteTask): boolean {
  return leavesLabAlone(task) && !isLabless(context, task);
}

/** With no setup, a function that draws gets the GBA's screen, and any other leaves the lab still. */
export function withSetup(context: LessonContext, task: WriteTask): WriteTask {
  if (task.setup !== "" || task.function === undefined) return task;
  const definitions = definitionsOf(context, task);
  const setup = definitions.published?.draws ? "lab=code&controls=none&paused=1" : "paused=1";
  const filled = { ...task, setup };
  known.set(filled, definitions);
  return filled;
}

function checkLab(context: LessonContext, exercise: string): void {
  const { name: lab, exercises } = context.session.lab();
  if (exercises.includes(exercise)) return;
  const owner = context.session.labs.find((each) => each.exercises.includes(exercise));
  const problem = `the exercise “${exercise}” belongs to lab=${owner?.name ?? ""}, and setup opens lab=${lab}.`;
  context.fail("exercise:", problem);
}

function judgeWith(
  context: LessonContext,
  task: WriteTask,
  exercise: string,
): (path: YamlPath, code: string, mustPass: boolean) => Verdict {
  const { session, workbench } = context.site;
  return (path, code, mustPass) => {
    const key = `${String(path[0])}:`;
    const refusal = refusalOf(() => {
      session.setCode(exercise, withGiven(task, code));
    });
    if (refusal !== undefined) context.fail(key, refusal);
    const { verdict, error } = workbench.report();
    if (!verdict) {
      const line = lineOfCode(context, task, path, error?.line ?? 1);
      const problem = `this code does not compile. ${error?.message ?? ""}`;
      throw new SourceError(context.file.path, line, problem);
    }
    if (verdict.passed && !mustPass)
      context.fail(key, "this code passes every case that students get, and must not.");
    if (!verdict.passed && mustPass) {
      const reasons = new Set([verdict.message, error?.message ?? ""]);
      context.fail(key, `this code is wrong: ${[...reasons].join(" ")}`.trim());
    }
    return verdict;
  };
}

function checkShown(context: LessonContext, { labState }: Verdict): void {
  const refusal = refusalOf(() => {
    context.session.set([...new URLSearchParams(labState)]);
  });
  if (refusal !== undefined) context.fail("show:", `the lab cannot show ${labState}. ${refusal}`);
}

/** `name` is the task's, which an exercise of its own has too. */
export function writeCheck(context: LessonContext, task: WriteTask, name: string): WriteCheck {
  const { session, workbench, exercises, edition } = context.site;
  const { published, whole } = definitionsOf(context, task);
  const setup = formatLink(context.stage(task.setup).link);
  if (task.exercise !== undefined) checkLab(context, task.exercise);
  const define = ({ definition }: Defined): void => {
    workbench.defineExercise(name, definition);
  };
  const checkAnswers = (exercise: string): void => {
    const verdictOn = judgeWith(context, task, exercise);
    task.also.forEach((code, index) => verdictOn(["also", index], code, true));
    verdictOn(["answer"], task.answer, true);
  };

  if (whole) {
    define(whole);
    checkAnswers(name);
  }
  if (published) define(published);
  const exercise = task.exercise ?? name;
  checkAnswers(exercise);
  if (!session.status().written?.isUsed)
    context.fail("setup:", "with this setup the lab does not call the function.");
  const verdictOn = judgeWith(context, task, exercise);
  checkShown(context, verdictOn(["starter"], task.starter, false));
  const slips = task.slips.map(
    ({ code }, index) => verdictOn(["slips", index, "code"], code, false).symptom,
  );
  if (new Set(slips).size < slips.length)
    context.fail(
      "slips:",
      "two slips give the same results in every case. Add a case that tells them apart.",
    );

  const used = (edition === "marking" ? whole : undefined) ?? published;
  if (used) {
    define(used);
    exercises.set(name, used.definition);
  }
  const publicName = task.exercise ?? `${name}/public`;
  if (published && used !== published) {
    workbench.defineExercise(publicName, published.definition);
    exercises.set(publicName, published.definition);
  }
  return {
    kind: "write",
    exercise: used ? name : exercise,
    publicExercise: used === published ? undefined : publicName,
    hasPrivate: whole && edition !== "marking" ? true : undefined,
    setup,
    starter: withGiven(task, task.starter),
    answer: withGiven(task, task.answer),
    slips,
  };
}
