// Turns a student's answer to any kind of task into an outcome. It needs no page.

import type { CodeReport } from "../bridge/shapes.ts";
import type { Session } from "../engine/session.ts";
import { formatLink, type Link, parseLink } from "../links/link.ts";
import type { Translate } from "../text/messages.ts";
import type { FilesJson } from "../work/files-json.ts";
import { longestAnswer } from "../work/task-record.ts";
import { gaugesOf, missText } from "./gauge.ts";
import {
  type ChooseCheck,
  type GoalCheck,
  goalVerdict,
  isNear,
  openingOf,
  type PredictCheck,
  replayGoal,
  restoreHidden,
  type WriteCheck,
} from "./task-check.ts";
import { readAnswer } from "./typed-answer.ts";

export type Tone = "right" | "wrong" | "neutral";

/** What judging needs of the lab that the student is using. */
export interface JudgedLab {
  readonly session: Session;
  /** `runTyped` gives the lab what has just been typed, and returns the reason if it is refused. */
  readonly code: { runTyped(): string | undefined };
  follow(link: Link): void;
  followed(): Link["reserved"];
  reveal(wanted: string | undefined): void;
  hasControl(name: string): boolean;
  settle(): Promise<void>;
}

export interface Outcome {
  /** Neutral is for something that is no answer at all. */
  tone: Tone;
  /** Which of the task's own explanations applies. */
  explanation?: number;
  words?: string;
  /** For a goal: which way it was missed, and how far. */
  miss?: string;
  /** What was judged, where that is not what was typed: a goal's settings, as a link, and any C. */
  answer?: string;
  code?: string;
  files?: FilesJson;
  /** For a goal: all that `judgeStoredGoal` needs to play the run again, but for that C. */
  run?: string;
}

export function judgeChoice(check: ChooseCheck, answer: string, t: Translate): Outcome {
  if (answer === "") return { tone: "neutral", words: t("tasks.chooseFirst") };
  const chosen = Number(answer);
  return { tone: chosen === check.correct ? "right" : "wrong", explanation: chosen };
}

/** Any real prediction, right or wrong, is then played out in the lab. */
export function judgePrediction(
  check: PredictCheck,
  answer: string,
  lab: Pick<JudgedLab, "session" | "follow" | "reveal">,
): Outcome {
  const { t } = lab.session.locale;
  if (answer.trim() === "") return { tone: "neutral", words: t("tasks.typeFirst") };
  const typed = readAnswer(answer, check, lab.session);
  if (typed.kind === "not-a-number")
    return { tone: "neutral", words: t("tasks.notANumber", { typed: answer }) };
  if (typed.kind === "ambiguous")
    return {
      tone: "neutral",
      words: t("tasks.ambiguous", {
        typed: answer,
        thousands: typed.thousands,
        decimal: typed.decimal,
      }),
    };

  lab.follow(parseLink(check.watch));
  lab.reveal(check.reveal);
  if (isNear(typed.value, check.expected, check.within))
    return { tone: "right", words: t("tasks.watchRight") };
  const explanation = check.slips.findIndex(([slip, within]) => isNear(typed.value, slip, within));
  return { tone: "wrong", explanation, words: t("tasks.watchWrong") };
}

function mustStay(session: Session, name: string, wanted: string): string {
  const { t } = session.locale;
  const parameter = session.lab().parameters.find((each) => each.name === name);
  if (parameter?.type === "text") return t("tasks.codeMustStay");
  const options = parameter?.type === "choice" ? parameter.options : [];
  const option = options.find((each) => each.name === wanted);
  return t("tasks.mustStay", { label: parameter?.label ?? name, value: option?.label ?? wanted });
}

function runIn(session: Session): string {
  const { lab, frame, program } = session.status();
  const { start, input } = session.run();
  const parameters = Object.entries(start).filter(([, text]) => text !== program);
  return formatLink({
    reserved: { lab, frame: String(frame), input: input || undefined },
    parameters,
  });
}

/** The `answer` is short enough for an LMS, and for a reader. */
function answerIn(session: Session, check: GoalCheck): Pick<Outcome, "answer" | "code" | "run"> {
  const { texts, frame, program: code } = session.status();
  const parameters = Object.entries(texts).filter(
    ([name, text]) => check.start[name] !== text && text !== code,
  );
  // It has no steering, so a later frame of a steered run would show another game.
  const reserved = session.run().input === "" ? { frame: String(frame) } : { frame: "0" };
  while (formatLink({ reserved, parameters }).length > longestAnswer) parameters.pop();
  return { answer: formatLink({ reserved, parameters }), code, run: runIn(session) };
}

function missOf(session: Session, { conditions }: GoalCheck, unmet: number): string | undefined {
  const { readout: name, isDrawn } = conditions[unmet] ?? {};
  const gauge = gaugesOf(conditions).find(({ readout }) => readout === name);
  const readout = session.lab().readouts.find((each) => each.name === name);
  if (!isDrawn || !gauge || !readout) return undefined;
  return missText(gauge, readout, session.readouts()[readout.name], session.locale.t);
}

/** Whether the run came from a link, and still begins with the worked solution's steering. */
function isSolutionsReplay(check: GoalCheck, lab: JudgedLab): boolean {
  const { opening = openingOf(check.replay) } = check;
  const inputs = [lab.followed().input, lab.session.run().input];
  return inputs.every((input) => opening !== undefined && openingOf(input) === opening);
}

export async function judgeLab(check: GoalCheck, lab: JudgedLab): Promise<Outcome> {
  const { session } = lab;
  const { t } = session.locale;
  const refusal = lab.code.runTyped();
  if (refusal !== undefined) return { tone: "wrong", words: refusal };
  if (isSolutionsReplay(check, lab)) return { tone: "neutral", words: t("tasks.playItYourself") };
  const { frame } = session.status();
  restoreHidden(session, check, lab.hasControl.bind(lab));
  replayGoal(session, check);
  await lab.settle();

  const outcome = goalOutcome(check, session);
  // Only the settings were judged, and at frame 0 the lab has drawn nothing of what they lead to.
  if (check.frame === 0) session.step(String(frame - session.status().frame));
  return outcome;
}

/** Of the lab as it stands. */
export function goalOutcome(check: GoalCheck, session: Session): Outcome {
  const { t } = session.locale;
  const verdict = goalVerdict(session, check);
  switch (verdict.kind) {
    case "met":
      return { tone: "right", words: t("tasks.goalMet"), ...answerIn(session, check) };
    case "other-lab":
      return { tone: "wrong", words: t("tasks.setUpFirst") };
    case "changed":
      return { tone: "wrong", words: mustStay(session, verdict.parameter, verdict.wanted) };
    case "unmet":
      return {
        tone: "wrong",
        explanation: verdict.condition,
        miss: missOf(session, check, verdict.condition),
        ...answerIn(session, check),
      };
  }
}

/** `report` is the workbench's on this code, or the reason why the lab would not take it. */
export function judgeCode(
  check: WriteCheck,
  code: string,
  report: CodeReport | string,
  t: Translate,
): Outcome {
  if (typeof report === "string") return { tone: "wrong", words: report };
  const { verdict } = report;
  if (!verdict) return { tone: "wrong", words: t("tasks.doesNotCompile"), code };
  if (verdict.passed) {
    const words = check.hasPrivate ? t("tasks.codePassesHere") : t("tasks.codePasses");
    return { tone: "right", words, code };
  }
  const explanation = check.slips.indexOf(verdict.symptom);
  // A broken rule is both the verdict and the error.
  const miss = [...new Set([verdict.message, report.error?.message])].join(" ").trim();
  const words = explanation < 0 && verdict.call !== "" ? t("tasks.stepThrough") : undefined;
  return { tone: "wrong", explanation, miss, words, code };
}
