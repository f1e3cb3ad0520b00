// A trial's keys as the lab takes them.

import type { KeyStretch } from "./check.ts";

/** As a link's `input`. */
export function recordingOf(stretches: readonly KeyStretch[]): string {
  const parts: string[] = [];
  let idle = 0;
  for (const [keys, frames] of stretches) {
    if (keys !== 0) parts.push([idle, frames, keys, 0, 0, 0].join("."));
    idle = keys === 0 ? idle + frames : 0;
  }
  return parts.join("_");
}

/** A character for each frame up to `frame`. One run goes on from another if its text begins with that one's. */
export function historyOf(stretches: readonly KeyStretch[], frame: number): string {
  const pieces = stretches.map(([keys, frames]) => String.fromCharCode(keys).repeat(frames));
  return pieces.join("").slice(0, frame).padEnd(frame, "\0");
}
