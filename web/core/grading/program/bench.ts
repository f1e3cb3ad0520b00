// A project running in the code lab, where a check can look at it.

import type { CodeReport } from "../../bridge/shapes.ts";
import type { Edit, Session } from "../../engine/session.ts";
import type { Workbench } from "../../engine/workbench.ts";
import type { Files } from "../../project/files.ts";
import type { KeyStretch } from "./check.ts";
import { historyOf, recordingOf } from "./keys.ts";

const displayControl = 0x04000000;
// As a GBA starts.
const forcedBlank = 0x80;

/** An engine that nobody else is using meanwhile. */
export interface Bench {
  session: Session;
  workbench: Workbench;
}

/** A game that a delay loop paces never waits, but it does read the keys. */
function isInItsLoop({ cycles, framesSinceKeys }: CodeReport): boolean {
  return cycles !== null || framesSinceKeys !== undefined;
}

export class ProgramRun {
  /** The most slices of work that the program has done at a stretch before its first wait, or its end. */
  slicesBeforeWait = 0;
  /** At the frame that was reached last. */
  report: CodeReport;

  /** The same for the program as a ROM, once `runAsRom` has been there. */
  romReport: CodeReport | undefined;

  private screen: Uint16Array | undefined;
  private reached: string | undefined;

  /** Compiles the files. Throws a `Refusal`. */
  constructor(
    readonly bench: Bench,
    readonly files: Files,
    settings: readonly Edit[],
  ) {
    const { session, workbench } = bench;
    // Only the checked machine can read variables, and find faults.
    const others = settings.filter(([name]) => name !== "machine");
    session.open("code", [...others, ["source", workbench.projects.sourceFor(files)]]);
    // A workbench that ran these very files last is still where it stopped.
    workbench.restart("none");
    this.report = workbench.report();
  }

  /**
   * Plays the keys up to `frame`, and yields after each slice of work. It goes on from where it is
   * if the keys so far were the same. Returns false if it gives up on a program that never waits.
   */
  *playTo(keys: readonly KeyStretch[], frame: number, patience: number): Generator<void, boolean> {
    const { session, workbench } = this.bench;
    const history = historyOf(keys, frame);
    if (history === this.reached) return true;
    session.reset();
    session.setRecording(recordingOf(keys));
    session.seek(String(frame));
    this.screen = undefined;
    let hasBegun = false;
    let slices = 0;
    while (session.catchUp()) {
      hasBegun ||= isInItsLoop(workbench.report());
      if (!hasBegun && ++slices > patience) break;
      yield;
    }
    this.report = workbench.report();
    this.slicesBeforeWait = Math.max(this.slicesBeforeWait, slices);
    this.reached = slices <= patience ? history : undefined;
    return slices <= patience;
  }

  /** To the frame that was reached last, with the same keys, for the exact cycles. */
  *runAsRom(): Generator<void> {
    const { gba } = this.bench.workbench;
    if (!gba) throw new Error("Counting cycles needs the emulator.");
    this.romReport = yield* gba.reportAsRom();
  }

  hasBegun(): boolean {
    return isInItsLoop(this.report);
  }

  /** The lab then shows a colour of its own, which no check should count. */
  isDisplayOff(): boolean {
    const [low, high] = this.bench.workbench.peek(displayControl, 2);
    return low === forcedBlank && high === 0;
  }

  pixels(): Uint16Array {
    return (this.screen ??= this.bench.session.pixels());
  }
}
