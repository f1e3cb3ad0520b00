// What a goal asks of each readout, and how far a value is from it, in words.

import type { ReadoutValue } from "../bridge/readouts.ts";
import type { Readout } from "../bridge/shapes.ts";
import { formatReadout } from "../text/format-readout.ts";
import type { Translate } from "../text/messages.ts";
import type { Condition } from "./task-check.ts";

/** The conditions that are drawn, with those on one readout joined into one. */
export function gaugesOf(conditions: readonly Condition[]): Condition[] {
  const gauges = new Map<string, Condition>();
  for (const condition of conditions.filter(({ isDrawn }) => isDrawn)) {
    const earlier = gauges.get(condition.readout);
    const lows = [earlier?.min, condition.min].filter((end) => end !== undefined);
    const highs = [earlier?.max, condition.max].filter((end) => end !== undefined);
    gauges.set(condition.readout, {
      ...condition,
      min: lows.length > 0 ? Math.max(...lows) : undefined,
      max: highs.length > 0 ? Math.min(...highs) : undefined,
    });
  }
  return [...gauges.values()];
}

/** With more digits than the readout has if need be, so that a small miss never reads as 0. */
function precisely(value: number, digits: number): string {
  const places = Math.max(0, digits - 1 - Math.floor(Math.log10(Math.abs(value) || 1)));
  return String(Number(value.toFixed(Math.min(places, 20))));
}

function boundText({ share }: Readout, value: number): string {
  return share ? `${precisely(value * 100, 4)}%` : precisely(value, 4);
}

/** A readout may have eight decimals, which would hide the digits that matter here. */
export function valueText(readout: Readout, value: ReadoutValue | undefined, t: Translate): string {
  const needed = typeof value === "number" && Math.abs(value) < 1 ? 4 : 2;
  return formatReadout({ ...readout, decimals: Math.min(readout.decimals, needed) }, value, t);
}

export function goalText({ is, min, max }: Condition, readout: Readout, t: Translate): string {
  if (is !== undefined) {
    const isTruth = is === "true" || is === "false";
    return formatReadout(readout, isTruth ? is === "true" : is, t);
  }
  if (min === undefined) return t("lesson.atMost", { max: boundText(readout, max ?? 0) });
  if (max === undefined) return t("lesson.atLeast", { min: boundText(readout, min) });
  const [low, high] = [min, max].map((end) => formatReadout(readout, end, t));
  if (low !== undefined && low === high) return low;
  return t("lesson.range", { min: boundText(readout, min), max: boundText(readout, max) });
}

/** For a value that does not meet the gauge. Undefined if there is no value to speak of. */
export function missText(
  gauge: Condition,
  readout: Readout,
  found: ReadoutValue | undefined,
  t: Translate,
): string | undefined {
  if (found === undefined || found === null) return undefined;
  const { label } = readout;
  const goal = goalText(gauge, readout, t);
  const value = valueText(readout, found, t);
  if (typeof found !== "number") return t("lesson.differs", { label, value, goal });

  const exact = gauge.is === undefined ? undefined : Number(gauge.is);
  const { min = exact ?? -Infinity, max = exact ?? Infinity } = gauge;
  // A range so narrow that it reads as one number is missed by the distance to that number.
  const isOneNumber = formatReadout(readout, min, t) === formatReadout(readout, max, t);
  const nearest = isOneNumber ? (min + max) / 2 : Math.min(Math.max(found, min), max);
  // From the value as it is shown, so that the student's own subtraction agrees.
  const shown = parseFloat(value) / (readout.share ? 100 : 1);
  const isMissShown = (shown - nearest) * (found - nearest) > 1e-12;
  const distance = Math.abs((isMissShown ? shown : found) - nearest);
  const by = readout.share
    ? t("lesson.points", { count: precisely(distance * 100, 2) })
    : precisely(distance, distance < 1 ? 2 : 3);
  return found < nearest
    ? t("lesson.tooSmall", { label, value, by, goal })
    : t("lesson.tooLarge", { label, value, by, goal });
}
