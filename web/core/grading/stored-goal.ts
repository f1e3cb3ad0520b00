// Judges a goal again from its record. A student can write anything in one, so only the settings,
// the steering, the frame and the program are taken from it, and the goal's own rules still hold.

import { refusalOf } from "../engine/refusal.ts";
import { type Edit, runsProgram, type Session } from "../engine/session.ts";
import { parseLink } from "../links/link.ts";
import { longestAnswer, type TaskRecord } from "../work/task-record.ts";
import { goalOutcome, type Outcome } from "./judge.ts";
import { type GoalCheck, replayGoal } from "./task-check.ts";

export type StoredGoal =
  | { kind: "judged"; outcome: Outcome }
  | { kind: "unanswered" }
  /** The steering is the worked solution's own. */
  | { kind: "solution" }
  /**
   * `not-kept`: an earlier release, or an LMS, kept too little of the run. `damaged`: the lab
   * refuses it. `too-long`: it is past the limits below.
   */
  | { kind: "cannot-replay"; cause: "not-kept" | "damaged" | "too-long" };

/** In characters. An hour of steering, which is the longest run, takes fewer. */
const longestRun = 4_000_000;
/** For a program, in a goal with no frame of its own. A slice is 3,000,000 of its operations. */
const mostSlices = 25;
/** An `answer` this long may have lost its last settings. */
const mayBeCut = longestAnswer - 40;

type Stored = Pick<TaskRecord, "done" | "answer" | "code" | "run">;

/** Nobody steers alike to the frame for three stretches. For a single one, anybody might. */
function isSolutionsSteering({ replay = "" }: GoalCheck, input: string): boolean {
  const opening = replay.split("_").slice(0, 3);
  return opening.length > 1 && `${input}_`.startsWith(`${opening.join("_")}_`);
}

function startValues(check: GoalCheck, settings: Edit[], code: string | undefined): Edit[] {
  const values = new Map(Object.entries(check.start));
  for (const [name, text] of settings) {
    if (values.has(name) && name !== "source") values.set(name, text);
  }
  if (code !== undefined && values.has("source")) values.set("source", code);
  return [...values];
}

/** Returns whether a program got to the lab's frame. The teacher's own frame is never too far. */
function catchesUp(session: Session, check: GoalCheck): boolean {
  for (let slices = 0; session.catchUp(); slices++) {
    if (check.frame === undefined && slices >= mostSlices) return false;
  }
  return true;
}

/** Whether a record with no `run` may lack what made its student pass. */
function mayLackSomething(check: GoalCheck, record: Stored, session: Session): boolean {
  const { frame = "0" } = parseLink(record.answer).reserved;
  const mayBeSteered = check.frame === undefined && frame === "0";
  const lacksCode = runsProgram(session.lab()) && record.code === undefined;
  return mayBeSteered || lacksCode || record.answer.length > mayBeCut;
}

/** `done` only tells a record that has lost its run from one that is wrong. It never passes one. */
export function judgeStoredGoal(check: GoalCheck, record: Stored, session: Session): StoredGoal {
  const { done, code, run = record.answer } = record;
  const notKept = { kind: "cannot-replay", cause: "not-kept" } as const;
  if (run === "" && code === undefined) return done ? notKept : { kind: "unanswered" };
  if (run.length > longestRun) return { kind: "cannot-replay", cause: "too-long" };
  // That is the name of a project, and its files are whichever were last given to the workbench.
  if (code !== undefined && (session.projects?.programIn(code) ?? code) !== code) return notKept;

  const { reserved, parameters } = parseLink(run);
  const refusal = refusalOf(() => {
    session.setPlaying(false);
    session.open(check.lab, startValues(check, parameters, code));
    if (check.frame !== undefined) return;
    session.setRecording(reserved.input ?? "");
    session.seek(reserved.frame ?? "0");
  });
  if (refusal !== undefined) return { kind: "cannot-replay", cause: "damaged" };
  if (isSolutionsSteering(check, session.run().input)) return { kind: "solution" };
  replayGoal(session, check);
  const isWhole = catchesUp(session, check);

  // A program that has reached the goal part of the way along could have been checked there.
  const outcome = goalOutcome(check, session);
  if (!isWhole && outcome.tone !== "right") return { kind: "cannot-replay", cause: "too-long" };
  const isInDoubt = outcome.tone !== "right" && done && record.run === undefined;
  return isInDoubt && mayLackSomething(check, record, session)
    ? notKept
    : { kind: "judged", outcome };
}
