import type { Status } from "../../core/bridge/shapes.ts";

/** The status comes every few frames. A longer step forward is a jump. */
const mostFramesBetween = 30;

/** Whether the program has been changed or moved in time, and has not just played on. */
export function isReplayed(before: Status, now: Status): boolean {
  const isEdited = Object.entries(now.values).some(
    ([name, value]) => value !== before.values[name],
  );
  return isEdited || now.frame < before.frame || now.frame > before.frame + mostFramesBetween;
}
