// Tells a program that has hung from one that is slow, or that rests as the teacher's answer does.

import type { ProgramRun } from "./bench.ts";
import type { Ending, Trial } from "./check.ts";

// A wait for the screen reads a register far more often than this.
const leastFramesAlone = 0.01;
// How far past a check a program is played, to see whether it comes back. The last is ten seconds.
const probes = [2, 8, 32, 128, 600];
// DMA takes some of each frame from the processor.
const processorsShare = 0.9;
const framesBetweenKeyReads = 20;

function lastFrameOf({ looks }: Trial): number {
  return looks.at(-1)?.frame ?? 0;
}

/** A loop that paces a game ends, and the game then draws or reads the keys. */
function* staysAlone(run: ProgramRun, trial: Trial): Generator<void, boolean> {
  const { state, framesAlone = 0 } = run.report;
  if (state !== "running" || !run.hasBegun() || framesAlone < leastFramesAlone) return false;
  for (const frames of probes) {
    yield* run.playTo(trial.keys, lastFrameOf(trial) + frames, Infinity);
    const later = run.report;
    if (later.state !== "running" || (later.framesAlone ?? 0) < processorsShare * frames)
      return false;
  }
  return true;
}

/** Of a run that is at the trial's last look. It may play on from there. */
export function* endingOf(run: ProgramRun, trial: Trial): Generator<void, Ending> {
  const { state, framesSinceKeys = Infinity } = run.report;
  if (state === "resting" || state === "finished" || (yield* staysAlone(run, trial)))
    return "stopped";
  const hasKeys = trial.keys.some(([keys]) => keys !== 0);
  return hasKeys && framesSinceKeys < framesBetweenKeyReads ? "playing" : "running";
}

/** Likewise. An empty endless loop is how a program ends, unless the game should still be on. */
export function* hasHung(run: ProgramRun, trial: Trial): Generator<void, boolean> {
  if (trial.ending === "stopped") return false;
  if (run.report.state === "resting") return trial.ending === "playing";
  return yield* staysAlone(run, trial);
}
