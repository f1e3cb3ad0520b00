// Judges a project by a program task's checks. The page, the builder and `subpixel grade` all use it.

import type { CodeReport } from "../../bridge/shapes.ts";
import type { Files } from "../../project/files.ts";
import { limitProblem } from "../../project/limits.ts";
import { fingerprint } from "../../stored/fingerprint.ts";
import type { Translate } from "../../text/messages.ts";
import { type Bench, ProgramRun } from "./bench.ts";
import { countsCycles, type Look, type ProgramCheck, type Region, type Trial } from "./check.ts";
import { hasHung } from "./hangs.ts";
import { historyOf } from "./keys.ts";
import { type Miss, missOf } from "./looks.ts";
import { read, type Readings } from "./quantities.ts";
import { bypassProblem } from "./read-only.ts";
import { warningIn } from "./source-rules.ts";
import { TaskFiles } from "./task-files.ts";

export interface Failure {
  /** The frame, what was seen there and what was wanted, in the engine's language. */
  message: string;
  /** Where a replay stops. */
  frame: number;
  place?: Region;
  /** Which of the trial's looks it is. */
  look: number;
  /** Which of the task's explanations applies. */
  explanation?: number;
  /** The program had stopped with an error, or was caught in a loop. */
  isFault?: boolean;
  /** The same in every language, for projects that are wrong in the same way. */
  symptom: string;
}

export interface TrialResult {
  title: string;
  isPrivate: boolean;
  passed: boolean;
  /** Left out if it passed, or if the project could not be run at all. */
  failure?: Failure;
}

export interface ProgramVerdict {
  passed: boolean;
  /** Why the project could not be run at all, as when it does not compile. */
  problem?: string;
  /** That, or the first check that fails and why. Empty if it passed. */
  message: string;
  /** The compiler's first, in a file of the student's. It is often why a check fails. */
  warning?: string;
  /** One for each of the check's trials, in their order. */
  results: TrialResult[];
}

/** A frame of a trial at which something is read: for a look, or for a later look to compare with. */
interface Stop {
  trial: Trial;
  look: Look;
  frame: number;
  history: string;
  isBefore: boolean;
}

/** Sorted by their keys, so that a run goes on from the one before wherever it can. */
function stopsOf(trials: readonly Trial[]): Stop[] {
  const stops = trials.flatMap((trial) =>
    trial.looks.flatMap((look) => {
      const stopAt = (frame: number, isBefore: boolean): Stop => {
        return { trial, look, frame, history: historyOf(trial.keys, frame), isBefore };
      };
      const since = look.kind === "number" ? look.since : undefined;
      return [...(since === undefined ? [] : [stopAt(since, true)]), stopAt(look.frame, false)];
    }),
  );
  return stops.sort(
    (one, other) => +(one.history > other.history) - +(one.history < other.history),
  );
}

function placeIn({ error, file = "", line = 0 }: CodeReport): { file: string; line: number } {
  return { file: error?.file ?? file, line: error?.line ?? line };
}

/** A program that has stopped fails every look, whatever it left behind. */
function faultOf({ report }: ProgramRun, t: Translate): Miss | undefined {
  if (report.state !== "failed") return undefined;
  const reason = report.error?.message ?? "";
  return { message: t("program.fault", { ...placeIn(report), reason }), seen: "fault" };
}

export function isInLoop({ state, hasStoppedWaiting = false }: CodeReport): boolean {
  return state === "busy" || state === "resting" || hasStoppedWaiting;
}

/** Up to the brace that begins a line, which ends the function. */
function hasCodeAfter(files: Files, { file, line }: { file: string; line: number }): boolean {
  const text = files.get(file);
  const rest = typeof text === "string" ? text.split("\n").slice(line).join("\n") : "";
  return rest.split(/^\}/m)[0]?.includes(";") ?? false;
}

/** What may lie behind a miss. */
function stateInWords({ report, files }: ProgramRun, trial: Trial, t: Translate): string {
  if (report.state === "resting") {
    const place = placeIn(report);
    const isMeant = trial.ending === "stopped" && !hasCodeAfter(files, place);
    return isMeant ? "" : t("program.resting", place);
  }
  const isBusy = isInLoop(report) || report.cycles === null;
  return isBusy ? t("program.busy", placeIn(report)) : "";
}

function failureOf({ trial, look, frame }: Stop, miss: Miss, message: string): Failure {
  const symptom = fingerprint(`${frame} ${look.kind} ${miss.seen}`);
  return { message, frame, place: miss.place, look: trial.looks.indexOf(look), symptom };
}

function failureByMiss(stop: Stop, miss: Miss, run: ProgramRun, t: Translate): Failure {
  const { frame, look } = stop;
  if (miss.isInSource) return failureOf(stop, miss, miss.message);
  const message =
    t("program.atFrame", { frame, miss: miss.message }) + stateInWords(run, stop.trial, t);
  const isFault = isInLoop(run.report);
  return { ...failureOf(stop, miss, message), explanation: look.explanation, isFault };
}

/** A hang lasts, so it is looked for only once all of a trial's looks have held. */
function* failureByHang(
  stop: Stop,
  run: ProgramRun,
  t: Translate,
): Generator<void, Failure | undefined> {
  const { trial, look, frame } = stop;
  if (look !== trial.looks.at(-1) || !(yield* hasHung(run, trial))) return undefined;
  const message = t("program.hung", { frame, ...placeIn(run.report) });
  return { ...failureOf(stop, { message, seen: "hung" }, message), isFault: true };
}

function* failuresOf(
  { trials, patience }: ProgramCheck,
  run: ProgramRun,
  t: Translate,
): Generator<void, Map<Trial, Failure>> {
  const failures = new Map<Trial, Failure>();
  const earlier = new Map<Look, Readings>();
  let endless: Miss | undefined;
  for (const stop of stopsOf(trials)) {
    const { trial, look, frame } = stop;
    if (failures.has(trial)) continue;
    if (!endless && !(yield* run.playTo(trial.keys, frame, patience)))
      endless = { message: t("program.neverWaits", placeIn(run.report)), seen: "endless" };
    yield;

    const stopped = endless ?? faultOf(run, t);
    if (!stopped && countsCycles(look)) yield* run.runAsRom();
    if (stopped) {
      // Every frame of an endless loop is as slow as the last, and shows no more.
      const shown = endless ? { ...stop, frame: Math.min(frame, patience) } : stop;
      failures.set(trial, { ...failureOf(shown, stopped, stopped.message), isFault: true });
    } else if (stop.isBefore) {
      if (look.kind === "number") earlier.set(look, read(run, look.quantity, t));
    } else {
      const miss = missOf(run, look, earlier.get(look) ?? [], t);
      const failure = miss ? failureByMiss(stop, miss, run, t) : yield* failureByHang(stop, run, t);
      if (failure) failures.set(trial, failure);
    }
  }
  return failures;
}

function compileProblem({ report }: ProgramRun, t: Translate): string | undefined {
  if (report.state !== "refused") return undefined;
  return t("program.doesNotCompile", { ...placeIn(report), reason: report.error?.message ?? "" });
}

function resultOf({ title, isPrivate = false }: Trial, passed: boolean): TrialResult {
  return { title, isPrivate, passed };
}

/** As `judgeProgram`, but it yields after each slice of work, so that a page can go on meanwhile. */
export function* judgingProgram(
  check: ProgramCheck,
  files: Files,
  bench: Bench,
): Generator<void, ProgramVerdict> {
  const { t } = bench.session.locale;
  const refused = (problem: string): ProgramVerdict => {
    const results = check.trials.map((trial) => resultOf(trial, false));
    return { passed: false, problem, message: problem, results };
  };
  const task = new TaskFiles(check);
  const whole = task.whole(files);
  const tooLarge = limitProblem(whole, t);
  if (tooLarge !== undefined) return refused(tooLarge);
  const run = new ProgramRun(bench, whole, check.settings);
  const problem = compileProblem(run, t) ?? bypassProblem(task, whole, bench);
  if (problem !== undefined) return refused(problem);

  const failures = yield* failuresOf(check, run, t);
  const results = check.trials.map((trial) => ({
    ...resultOf(trial, !failures.has(trial)),
    failure: failures.get(trial),
  }));
  const { title = "", failure } = results.find(({ passed }) => !passed) ?? {};
  const message = failure ? t("program.failedCheck", { title, reason: failure.message }) : "";
  const warning = failure && warningIn(task.own(whole), run, t);
  // A check of the warnings has said it already.
  const isSaid = results.some((each) => each.failure?.message === warning);
  return { passed: !failure, message, results, ...(warning && !isSaid && { warning }) };
}

export function toTheEnd<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * `files` are the student's, from a record or a draft. Whatever they are, the task's own read-only
 * files and lab parameters are used. It leaves the bench's session in the code lab.
 */
export function judgeProgram(check: ProgramCheck, files: Files, bench: Bench): ProgramVerdict {
  return toTheEnd(judgingProgram(check, files, bench));
}

/** Of the first check that the student can see and that fails. It is what a slip is known by. */
export function symptomOf({ results }: ProgramVerdict): string | undefined {
  const index = results.findIndex(({ failure, isPrivate }) => failure && !isPrivate);
  const failure = results[index]?.failure;
  return failure && `${index} ${failure.symptom}`;
}
