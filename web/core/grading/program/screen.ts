// What a check can ask of the screen's pixels.

import { fingerprint } from "../../stored/fingerprint.ts";
import type { ColorTest, Measure, Region } from "./check.ts";

export const wholeScreen: Region = [0, 0, 240, 160];

export const namedColors = new Map([
  ["black", 0x0000],
  ["red", 0x001f],
  ["green", 0x03e0],
  ["yellow", 0x03ff],
  ["blue", 0x7c00],
  ["magenta", 0x7c1f],
  ["cyan", 0x7fe0],
  ["white", 0x7fff],
] as const);

const [, , screenWidth] = wholeScreen;
const colorBits = 0x7fff;
// Screens are compared by squares of this size, so that a difference can be pointed at.
const squareSize = 16;

export function colorAt(pixels: Uint16Array, x: number, y: number): number {
  return (pixels[y * screenWidth + x] ?? 0) & colorBits;
}

export function fits(color: number, { color: wanted, isNot = false }: ColorTest): boolean {
  return (color === wanted) !== isNot;
}

/** As gba.h writes it. */
export function colorInC(color: number): string {
  return `RGB15(${[0, 5, 10].map((shift) => (color >> shift) & 31).join(", ")})`;
}

/** Of the pixels that fit. With none, there is only a count. */
export function measured(
  pixels: Uint16Array,
  colors: ColorTest,
  [left, top, width, height] = wholeScreen,
): Partial<Record<Measure, number>> {
  let [count, leftmost, rightmost, topmost, bottommost] = [0, Infinity, 0, Infinity, 0];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      if (!fits(colorAt(pixels, x, y), colors)) continue;
      count++;
      leftmost = Math.min(leftmost, x);
      rightmost = Math.max(rightmost, x);
      topmost = Math.min(topmost, y);
      bottommost = y;
    }
  }
  if (count === 0) return { count };
  const size = { width: rightmost - leftmost + 1, height: bottommost - topmost + 1 };
  return { count, leftmost, rightmost, topmost, bottommost, ...size };
}

function squaresOf([left, top, width, height]: Region): Region[] {
  const [right, bottom] = [left + width, top + height];
  const squares: Region[] = [];
  for (let y = top; y < bottom; y += squareSize) {
    for (let x = left; x < right; x += squareSize)
      squares.push([x, y, Math.min(squareSize, right - x), Math.min(squareSize, bottom - y)]);
  }
  return squares;
}

export function hashesOf(pixels: Uint16Array, region = wholeScreen): string[] {
  return squaresOf(region).map(([left, top, width, height]) => {
    const colors = new Uint16Array(width * height).map((_, index) =>
      colorAt(pixels, left + (index % width), top + Math.floor(index / width)),
    );
    return fingerprint(new Uint8Array(colors.buffer));
  });
}

/** The box around all the squares whose hashes differ. Undefined if none does. */
export function differingPart(
  seen: readonly string[],
  wanted: readonly string[],
  region = wholeScreen,
): Region | undefined {
  const squares = squaresOf(region).filter((_, index) => seen[index] !== wanted[index]);
  if (squares.length === 0) return undefined;
  const left = Math.min(...squares.map(([x]) => x));
  const top = Math.min(...squares.map(([, y]) => y));
  const right = Math.max(...squares.map(([x, , width]) => x + width));
  const bottom = Math.max(...squares.map(([, y, , height]) => y + height));
  return [left, top, right - left, bottom - top];
}
