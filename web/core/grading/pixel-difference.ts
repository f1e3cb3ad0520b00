// The part of a drawing in which a student's pixels first differ from those that are wanted.

import { colorsByPlace, columnOf, placeOf, rowOf } from "./pixel-runs.ts";

export const pixelFaults = ["missing", "extra", "color"] as const;
export type PixelFault = (typeof pixelFaults)[number];

export interface ComparedPixel {
  x: number;
  y: number;
  /** GBA colours. There is none where nothing is painted. */
  drawn?: number;
  wanted?: number;
  fault?: PixelFault;
}

export interface PixelDifference {
  /** From the top left. */
  rows: ComparedPixel[][];
  /** In the whole picture. */
  counts: Record<PixelFault, number>;
}

const margin = 2;
// With more, a pixel would be too small to see on a phone.
const [mostColumns, mostRows] = [28, 18];

function faultOf(drawn?: number, wanted?: number): PixelFault | undefined {
  if (drawn === wanted) return undefined;
  if (drawn === undefined) return "missing";
  return wanted === undefined ? "extra" : "color";
}

/** All of the drawing if it fits, and else as much as does around `focus`. */
function span(all: number[], focus: number, most: number): number[] {
  const low = all.reduce((one, other) => Math.min(one, other)) - margin;
  const high = all.reduce((one, other) => Math.max(one, other)) + margin;
  const length = Math.min(most, high - low + 1);
  const first = Math.min(Math.max(low, focus - Math.floor(length / 2)), high - length + 1);
  return Array.from({ length }, (_, index) => first + index);
}

/** Of a verdict's two pictures. Undefined if they are the same. */
export function pixelDifference(
  drawnRuns: string,
  wantedRuns: string,
): PixelDifference | undefined {
  const [drawn, wanted] = [colorsByPlace(drawnRuns), colorsByPlace(wantedRuns)];
  // Those that are drawn come first, as the verdict names one of them if it can.
  const places = [...new Set([...drawn.keys(), ...wanted.keys()])];
  const faultAt = (place: number): PixelFault | undefined =>
    faultOf(drawn.get(place), wanted.get(place));
  const first = places.find(faultAt);
  if (first === undefined) return undefined;

  const counts = { missing: 0, extra: 0, color: 0 };
  for (const fault of places.map(faultAt)) if (fault) counts[fault]++;
  const columns = span(places.map(columnOf), columnOf(first), mostColumns);
  const rows = span(places.map(rowOf), rowOf(first), mostRows).map((y) =>
    columns.map((x) => {
      const place = placeOf(x, y);
      return { x, y, drawn: drawn.get(place), wanted: wanted.get(place), fault: faultAt(place) };
    }),
  );
  return { rows, counts };
}
