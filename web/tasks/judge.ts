import type { Session } from "../engine/session.ts";
import type { Player } from "../player/player.ts";
import { formatLink, parseLink } from "../shared/link.ts";
import {
  type ChooseCheck,
  type GoalCheck,
  goalVerdict,
  isNear,
  type PredictCheck,
  replayGoal,
} from "../shared/task-check.ts";
import { readAnswer } from "../shared/typed-answer.ts";
import { longestAnswer } from "../work/task-record.ts";
import type { Tone } from "./feedback.ts";
import type { TaskStrings } from "./strings.ts";

export interface Outcome {
  /** Neutral is for something that is no answer at all. */
  tone: Tone;
  /** Which of the task's own explanations applies. */
  explanation?: number;
  words?: string;
  /** What was judged, where that is not what was typed: a goal's settings, as a link, and any C. */
  answer?: string;
  code?: string;
}

export function judgeChoice(check: ChooseCheck, answer: string, say: TaskStrings): Outcome {
  if (answer === "") return { tone: "neutral", words: say.chooseFirst };
  const chosen = Number(answer);
  return { tone: chosen === check.correct ? "right" : "wrong", explanation: chosen };
}

/** Any real prediction, right or wrong, is then played out in the lab. */
export function judgePrediction(
  check: PredictCheck,
  answer: string,
  player: Player,
  say: TaskStrings,
): Outcome {
  if (answer.trim() === "") return { tone: "neutral", words: say.typeFirst };
  const typed = readAnswer(answer, check, player.session);
  if (typed.kind === "not-a-number") return { tone: "neutral", words: say.notANumber(answer) };
  if (typed.kind === "ambiguous")
    return { tone: "neutral", words: say.ambiguous(answer, typed.thousands, typed.decimal) };

  player.follow(parseLink(check.watch));
  player.reveal(check.reveal);
  if (isNear(typed.value, check.expected, check.within))
    return { tone: "right", words: say.watchRight };
  const explanation = check.slips.findIndex(([slip, within]) => isNear(typed.value, slip, within));
  return { tone: "wrong", explanation, words: say.watchWrong };
}

function mustStay(session: Session, name: string, wanted: string, say: TaskStrings): string {
  const parameter = session.lab().parameters.find((each) => each.name === name);
  if (parameter?.type === "text") return say.codeMustStay;
  const options = parameter?.type === "choice" ? parameter.options : [];
  const option = options.find((each) => each.name === wanted);
  return say.mustStay(parameter?.label ?? name, option?.label ?? wanted);
}

function answerIn(session: Session, check: GoalCheck): Pick<Outcome, "answer" | "code"> {
  const { texts, frame, lab } = session.status();
  const code = lab === "code" ? texts.source : undefined;
  const parameters = Object.entries(texts).filter(
    ([name, text]) => check.start[name] !== text && text !== code,
  );
  // Steering is not kept, so a later frame of a steered run would show another game.
  const reserved = session.run().input === "" ? { frame: String(frame) } : { frame: "0" };
  while (formatLink({ reserved, parameters }).length > longestAnswer) parameters.pop();
  return { answer: formatLink({ reserved, parameters }), code };
}

/** Whether the run came from a link, and still begins with the worked solution's steering. */
function isSolutionsReplay(check: GoalCheck, player: Player): boolean {
  const opening = (input = ""): string | undefined => input.split("_")[0];
  const inputs = [player.linkedInput(), player.session.run().input];
  return inputs.every((input) => check.replay && opening(input) === opening(check.replay));
}

export async function judgeLab(
  check: GoalCheck,
  player: Player,
  say: TaskStrings,
): Promise<Outcome> {
  const { session } = player;
  const refusal = player.runTypedCode();
  if (refusal !== undefined) return { tone: "wrong", words: refusal };
  if (isSolutionsReplay(check, player)) return { tone: "neutral", words: say.playItYourself };
  replayGoal(session, check);
  await player.settle();

  const verdict = goalVerdict(session, check);
  switch (verdict.kind) {
    case "met":
      return { tone: "right", words: say.goalMet, ...answerIn(session, check) };
    case "other-lab":
      return { tone: "wrong", words: say.setUpFirst };
    case "changed":
      return { tone: "wrong", words: mustStay(session, verdict.parameter, verdict.wanted, say) };
    case "unmet":
      return { tone: "wrong", explanation: verdict.condition, ...answerIn(session, check) };
  }
}
