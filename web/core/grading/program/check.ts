// How a program task is judged. It is plain data, which the builder writes into the page.

import type { Edit } from "../../engine/session.ts";
import type { FilesJson } from "../../work/files-json.ts";

/** In the screen's pixels. */
export type Region = [left: number, top: number, width: number, height: number];

/** A GBA colour, or with `isNot` every other. */
export interface ColorTest {
  color: number;
  isNot?: boolean;
}

export const measures = [
  "count",
  "leftmost",
  "rightmost",
  "topmost",
  "bottommost",
  "width",
  "height",
] as const;
export type Measure = (typeof measures)[number];

/** The path may have [*], and then gives several numbers. */
export interface VariableQuantity {
  of: "variable";
  path: string;
  isGlobal?: boolean;
  isVolatile?: boolean;
}

/** Something that gives a number. */
export type Quantity =
  | VariableQuantity
  | { of: "pixels"; measure: Measure; colors: ColorTest; region?: Region }
  | { of: "memory"; address: number; mask?: number; name?: string }
  | { of: "cycles" };

export interface NumberExpectation {
  kind: "number";
  quantity: Quantity;
  min?: number;
  max?: number;
  /** With this, it is the change since that frame that must be in range. */
  since?: number;
}

export type Expectation =
  | NumberExpectation
  | { kind: "pixel"; x: number; y: number; colors: ColorTest }
  /** `hashes` are those of the answer's screen, a square at a time. */
  | { kind: "screen"; region?: Region; hashes: string[] }
  /** There must be none. */
  | { kind: "warnings" }
  | { kind: "output"; text: string; isWhole: boolean };

export type Look = Expectation & {
  frame: number;
  /** Which of the task's explanations applies if it fails. */
  explanation?: number;
};

/** Such a look needs the emulator. */
export function countsCycles(look: Look): boolean {
  return look.kind === "number" && look.quantity.of === "cycles";
}

/** The GBA's key bits, with 1 for a key that is held, and for how long. */
export type KeyStretch = [keys: number, frames: number];

/** What a program is doing at a trial's last look. One that is `playing` still reads its keys. */
export type Ending = "playing" | "running" | "stopped";

/** One run of the program from its start. It is what a teacher calls a check. */
export interface Trial {
  title: string;
  /** Only the edition for marking has these. */
  isPrivate?: boolean;
  keys: KeyStretch[];
  /** In the order of their frames. */
  looks: Look[];
  /** The answer's. */
  ending?: Ending;
}

export interface ProgramCheck {
  kind: "program";
  /** The link that opens the lab for this task, without a program. */
  setup: string;
  /** The lab's parameters that every project is judged under. */
  settings: Edit[];
  /** The whole project that is handed out. */
  starter: FilesJson;
  /** The files that the worked solution changes or adds. A site without solutions has none. */
  answer?: FilesJson;
  /** The file to show first, which is one that the student has to change. */
  opens?: string;
  /** Paths in `starter`. */
  readOnly: string[];
  /** In lower case: names by which a student's file would be taken for a given one. */
  reserved: string[];
  /** The task that this one carries on from, and the paths that a project from there lacks. */
  from?: { task: string; adds: string[] };
  trials: Trial[];
  /** Marking plays more than these. */
  hasPrivate?: boolean;
  /** How many slices of work a program may do before it first waits for the screen, or ends. */
  patience: number;
  /** The symptom of each wrong answer that has an explanation of its own. */
  slips: string[];
}
