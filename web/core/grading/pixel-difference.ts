// The part of a drawing in which a student's pixels first differ from those that are wanted.

export interface ComparedPixel {
  x: number;
  y: number;
  /** GBA colours. Black is not drawn. */
  drawn: number;
  wanted: number;
}

export interface PixelDifference {
  /** From the top left. */
  rows: ComparedPixel[][];
  /** In the whole picture. */
  wrongCount: number;
}

// As in src/judge/pixels.cpp.
const reach = 10_000;
const rowLength = 2 * reach + 1;

const margin = 2;
// With more, a pixel would be too small to see on a phone.
const [mostColumns, mostRows] = [28, 18];

function colorsByPlace(runs: string): Map<number, number> {
  const numbers = runs.trim().split(" ").map(Number);
  const colors = new Map<number, number>();
  let place = 0;
  for (let index = 0; index + 2 < numbers.length; index += 3) {
    const [gap = 0, length = 0, color = 0] = numbers.slice(index, index + 3);
    place += gap;
    for (let left = length; left > 0; left--) colors.set(place++, color);
  }
  return colors;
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
  const wrong = places.filter((place) => drawn.get(place) !== wanted.get(place));
  const [first] = wrong;
  if (first === undefined) return undefined;

  const columnOf = (place: number): number => place % rowLength;
  const rowOf = (place: number): number => Math.floor(place / rowLength);
  const columns = span(places.map(columnOf), columnOf(first), mostColumns);
  const rows = span(places.map(rowOf), rowOf(first), mostRows).map((row) =>
    columns.map((column) => ({
      x: column - reach,
      y: row - reach,
      drawn: drawn.get(row * rowLength + column) ?? 0,
      wanted: wanted.get(row * rowLength + column) ?? 0,
    })),
  );
  return { rows, wrongCount: wrong.length };
}
