// Predictions and choices, in a site without solutions. The page still says right or wrong, so this
// only keeps the answers from being read in its source.

import { settledLink } from "../links/apply-link.ts";
import { parseLink } from "../links/link.ts";
import { fingerprint } from "../stored/fingerprint.ts";
import type { Translate } from "../text/messages.ts";
import { judgeChoice, type JudgedLab, judgePrediction, type Outcome } from "./judge.ts";
import { type PredictCheck, predictedValue } from "./task-check.ts";
import { readAnswer } from "./typed-answer.ts";

/** The page's own lab works the answer out. */
export interface HiddenPrediction extends Omit<PredictCheck, "expected"> {
  readout: string;
  /** Whether a comma in an answer marks the thousands. */
  hasThousands: boolean;
}

export interface HiddenChoice {
  kind: "choose";
  /** The `markOf` the right option. */
  mark: string;
}

export function markOf(task: string, option: number | string): string {
  return fingerprint(`${option} ${task}`);
}

export function judgeHiddenChoice(
  { mark }: HiddenChoice,
  task: string,
  answer: string,
  t: Translate,
): Outcome {
  const correct = markOf(task, answer) === mark ? Number(answer) : -1;
  return judgeChoice({ kind: "choose", correct }, answer, t);
}

export async function judgeHiddenPrediction(
  check: HiddenPrediction,
  answer: string,
  lab: JudgedLab,
): Promise<Outcome> {
  const { session } = lab;
  // What is no number is told so, without the lab giving the answer away.
  const standIn = { ...check, expected: check.hasThousands ? 1000 : 0 };
  if (readAnswer(answer, standIn, session).kind !== "number")
    return judgePrediction(standIn, answer, lab);

  lab.follow(settledLink(parseLink(check.watch)));
  const { frame } = session.status();
  await lab.settle();
  const expected = predictedValue(session, check.readout);
  // A breakpoint holds a program back, and the student can move the lab while one catches up.
  if (Number.isNaN(expected) || session.status().frame !== frame)
    return { tone: "neutral", words: session.locale.t("tasks.stoppedEarly") };
  return judgePrediction({ ...check, expected }, answer, lab);
}
