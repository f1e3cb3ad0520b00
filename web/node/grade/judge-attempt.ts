// Puts one stored answer before the judge that the page uses for its kind of task.

import type { CodeError } from "../../core/bridge/shapes.ts";
import { refusalOf } from "../../core/engine/refusal.ts";
import type { Session } from "../../core/engine/session.ts";
import { judgeChoice, judgeCode, judgePrediction, type Outcome } from "../../core/grading/judge.ts";
import type { ProgramCheck } from "../../core/grading/program/check.ts";
import {
  isInLoop,
  judgeProgram,
  symptomOf,
  type TrialResult,
} from "../../core/grading/program/judge.ts";
import { TaskFiles } from "../../core/grading/program/task-files.ts";
import { judgeStoredGoal } from "../../core/grading/stored-goal.ts";
import type {
  GoalCheck,
  PredictCheck,
  TaskCheck,
  WriteCheck,
} from "../../core/grading/task-check.ts";
import { applyLink, settledLink } from "../../core/links/apply-link.ts";
import { parseLink } from "../../core/links/link.ts";
import { filesOf, type Program } from "../../core/project/files.ts";
import type { Translate } from "../../core/text/messages.ts";
import type { HeadlessEngine } from "../site/headless-engine.ts";
import type { Attempt } from "./attempts.ts";
import type { Failure, Judgement } from "./rows.ts";

const right: Judgement = { result: "right" };
const unanswered: Judgement = { result: "unanswered" };

function wrong(failure: Failure): Judgement {
  return { result: "wrong", failure };
}

function located({ line, message }: CodeError, t: Translate): string {
  return t("grade.atLine", { line, message });
}

function ofPrediction(check: PredictCheck, answer: string, session: Session): Judgement {
  if (answer.trim() === "") return unanswered;
  // There is nobody to play the prediction out to.
  const unwatched = { session, follow: () => undefined, reveal: () => undefined };
  const { tone, explanation, words } = judgePrediction(check, answer, unwatched);
  if (tone === "right") return right;
  const typed = answer.normalize("NFKC").trim();
  return wrong({ case: typed, explanation, words: tone === "neutral" ? words : undefined });
}

function ofChoice({ tone, explanation }: Outcome): Judgement {
  if (tone === "neutral") return unanswered;
  return tone === "right" ? right : wrong({ explanation });
}

function ofGoal(check: GoalCheck, { record, code }: Attempt, engine: HeadlessEngine): Judgement {
  const { session, workbench } = engine;
  const { t } = session.locale;
  const source = typeof code === "string" ? code : record.code;
  const judged = judgeStoredGoal(check, { ...record, code: source }, session);
  switch (judged.kind) {
    case "unanswered":
      return unanswered;
    case "solution":
      return wrong({ words: t("grade.solutionsRun") });
    case "cannot-replay":
      return { result: "unjudged", failure: { words: t(`grade.replays.${judged.cause}`) } };
    case "judged": {
      const { tone, explanation, words, miss } = judged.outcome;
      if (tone === "right") return right;
      const report = session.status().program === undefined ? undefined : workbench.report();
      const error = report?.error ? located(report.error, t) : undefined;
      if (report?.state === "refused") return notCompiled(error, t);
      const isLooping = report !== undefined && isInLoop(report);
      const fault = error ?? (isLooping ? t("grade.stillRunning") : undefined);
      return wrong({ explanation, words: words ?? miss, fault });
    }
  }
}

function notCompiled(reason: string | undefined, t: Translate): Judgement {
  return wrong({ words: t("grade.doesNotCompile"), detail: reason });
}

function ofExercise(check: WriteCheck, code: string, engine: HeadlessEngine): Judgement {
  const { session, workbench } = engine;
  const { t } = session.locale;
  const { reserved, parameters } = settledLink(parseLink(check.setup));
  applyLink(session, { reserved: { ...reserved, frame: undefined }, parameters });
  const refusal = refusalOf(() => {
    session.setCode(check.exercise, code);
  });
  if (refusal !== undefined) return wrong({ words: refusal });

  const report = workbench.report();
  const { tone, explanation } = judgeCode(check, code, report, t);
  if (tone === "right") return right;
  const { verdict } = report;
  const error = report.error ? located(report.error, t) : undefined;
  if (!verdict) return notCompiled(error, t);
  const { call, message: words } = verdict;
  const hasCase = call !== "";
  const detail = report.error?.message === words ? undefined : error;
  const cause = hasCase ? { case: call, fault: error } : { detail };
  return wrong({ ...cause, words, explanation });
}

/** As the page does first, so that a student is told of any mistake that the page could have shown. */
function ofFunction(check: WriteCheck, code: string, engine: HeadlessEngine): Judgement {
  const { publicExercise: exercise = check.exercise } = check;
  const onPage = ofExercise({ ...check, exercise }, code, engine);
  if (onPage.result !== "right" || exercise === check.exercise) return onPage;
  const { failure } = ofExercise(check, code, engine);
  return failure ? wrong({ ...failure, isPrivate: true }) : right;
}

function failureOf({ title, isPrivate, failure }: TrialResult, t: Translate): Failure {
  const words = t("program.failedCheck", { title, reason: failure?.message ?? "" });
  const said = failure?.isFault ? { fault: words } : { words };
  return { ...said, case: title, explanation: failure?.explanation, isPrivate };
}

function ofProject(check: ProgramCheck, code: Program, engine: HeadlessEngine): Judgement {
  const { t } = engine.session.locale;
  const verdict = judgeProgram(check, filesOf(code), engine);
  const { passed, problem, results } = verdict;
  if (passed) return right;
  if (problem !== undefined) return wrong({ words: t("grade.doesNotRun"), detail: problem });
  const [failure, ...alsoFails] = results
    .filter((result) => !result.passed)
    .sort((one, other) => Number(one.isPrivate) - Number(other.isPrivate))
    .map((result) => failureOf(result, t));
  const slip = check.slips.indexOf(symptomOf(verdict) ?? "");
  if (failure && slip >= 0) failure.explanation = slip;
  return { result: "wrong", failure, alsoFails };
}

/** Throws if the engine itself stops. */
export function judgeAttempt(
  check: TaskCheck,
  attempt: Attempt,
  engine: HeadlessEngine,
): Judgement {
  const { record, code } = attempt;
  switch (check.kind) {
    case "predict":
      return ofPrediction(check, record.answer, engine.session);
    case "choose":
      return ofChoice(judgeChoice(check, record.answer.trim(), engine.session.locale.t));
    case "goal":
      return ofGoal(check, attempt, engine);
    case "write":
      return typeof code === "string" ? ofFunction(check, code, engine) : unanswered;
    case "program":
      return code === undefined ? unanswered : ofProject(check, code, engine);
  }
}

/** As a student who had changed nothing would hand it in. */
export function startersCodeOf(check: TaskCheck): Program {
  if (check.kind !== "program") return check.kind === "write" ? check.starter : "";
  const files = new TaskFiles(check);
  return files.own(files.starter);
}

/** As a student who had copied the worked solution would hand it in. */
export function solutionsCodeOf(check: TaskCheck): Program | undefined {
  if (check.kind === "write") return check.answer;
  if (check.kind !== "program") return undefined;
  const files = new TaskFiles(check);
  const answer = files.answer();
  return answer && files.own(answer);
}
