// How a task is judged. The builder writes these into the page, after trying each on the engine.

import type { ReadoutValue } from "../bridge/readouts.ts";
import type { Edit, Session } from "../engine/session.ts";
import { fingerprint } from "../stored/fingerprint.ts";
import type { ProgramCheck } from "./program/check.ts";

export interface PredictCheck {
  kind: "predict";
  /** The link that plays out what was predicted. */
  watch: string;
  /** What a folded lab brings out for it. */
  reveal?: string;
  expected: number;
  within: number;
  /** The answer is from 0 to 1, so a larger one is a percentage without its sign. */
  isShare: boolean;
  /** Wrong answers that have an explanation of their own, and how far off each may be. */
  slips: [answer: number, within: number][];
}

export interface ChooseCheck {
  kind: "choose";
  correct: number;
}

export interface Condition {
  readout: string;
  /** Compared as text, for readouts that are not numbers. */
  is?: string;
  min?: number;
  max?: number;
  /** The lab draws it, and a miss says how far off it was. */
  isDrawn?: boolean;
  /** Its readout follows from the settings alone, so any frame tells whether it will hold. */
  isSteady?: boolean;
}

export interface GoalCheck {
  kind: "goal";
  lab: string;
  /** Every parameter, as it is set up. */
  start: Record<string, string>;
  /** Parameters that must stay as they were set up. */
  keep: Edit[];
  /** With a frame, the run is replayed to it without steering. Without, it is judged as it stands. */
  frame?: number;
  /** The worked solution's steering, for a goal that the student must reach by playing. */
  replay?: string;
  /** In a site without solutions, in place of that: the `openingOf` it. */
  opening?: string;
  conditions: Condition[];
}

export interface WriteCheck {
  kind: "write";
  exercise: string;
  /** For marking, where `exercise` has private cases: the same without them, as the page has it. */
  publicExercise?: string;
  /** Marking tries more cases than the page has. */
  hasPrivate?: boolean;
  /** The link that shows the function at work. */
  setup: string;
  starter: string;
  answer: string;
  /** The symptom of each wrong answer that has an explanation of its own. */
  slips: string[];
}

export type TaskCheck = PredictCheck | ChooseCheck | GoalCheck | WriteCheck | ProgramCheck;

export type GoalVerdict =
  | { kind: "met" }
  | { kind: "other-lab" }
  | { kind: "changed"; parameter: string; wanted: string }
  | { kind: "unmet"; condition: number };

/** NaN unless the readout is a number, or a program's output that is one. */
export function predictedValue(session: Session, readout: string): number {
  const value = session.readouts()[readout];
  if (typeof value === "string") return session.readNumber(value.trim(), false);
  return typeof value === "number" ? value : NaN;
}

/** Stands for the first stretch of some steering, and tells nothing of the rest. */
export function openingOf(input = ""): string | undefined {
  return input === "" ? undefined : fingerprint(input.split("_", 1).join());
}

export function isNear(answer: number, wanted: number, within: number): boolean {
  // The margin is for decimals that a double cannot hold.
  return Math.abs(answer - wanted) <= within + 1e-9;
}

/** Nobody can see the spaces at the end of a line, or the line ends at the end of a text. */
export function asSeen(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  return lines.join("\n").trimEnd();
}

export function holds({ is, min, max }: Condition, value: ReadoutValue | undefined): boolean {
  if (typeof value === "number" && is !== undefined) return isNear(value, Number(is), 0);
  if (is !== undefined) return !(value instanceof Object) && asSeen(String(value)) === asSeen(is);
  return typeof value === "number" && value >= (min ?? -Infinity) && value <= (max ?? Infinity);
}

function brokenRule(session: Session, goal: GoalCheck): GoalVerdict | undefined {
  const { lab, texts, values } = session.status();
  if (lab !== goal.lab) return { kind: "other-lab" };
  for (const [parameter, wanted] of goal.keep) {
    const isSame =
      texts[parameter] === wanted || values[parameter] === session.readNumber(wanted, false);
    if (!isSame) return { kind: "changed", parameter, wanted };
  }
  return undefined;
}

/** A touch of the screen can change a parameter whose control is not in view. That is no mistake. */
export function restoreHidden(
  session: Session,
  goal: GoalCheck,
  hasControl: (name: string) => boolean = () => true,
): void {
  const { lab, hidden } = session.status();
  const isHidden = ([name]: Edit): boolean =>
    name !== "source" && (hidden.includes(name) || !hasControl(name));
  if (lab === goal.lab) session.set(goal.keep.filter(isHidden));
}

/** Pauses the lab at the frame to be judged, for the student to look at. A program must then catch up. */
export function replayGoal(session: Session, goal: GoalCheck): void {
  restoreHidden(session, goal);
  if (brokenRule(session, goal)) return;
  session.setPlaying(false);
  if (goal.frame === undefined) return;
  // Steering becomes part of the starting values, so that what is judged is what the controls show.
  const { texts } = session.status();
  session.reset();
  session.set(Object.entries(texts));
  session.step(String(goal.frame));
}

export function goalVerdict(session: Session, goal: GoalCheck): GoalVerdict {
  const readouts = session.readouts();
  const condition = goal.conditions.findIndex((each) => !holds(each, readouts[each.readout]));
  return (
    brokenRule(session, goal) ?? (condition < 0 ? { kind: "met" } : { kind: "unmet", condition })
  );
}
