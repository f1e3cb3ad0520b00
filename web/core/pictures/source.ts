// A picture as it was drawn, and its pixels in the GBA's colours.

import { colorOf, type Picture, pictureOf, transparent } from "../machine/picture.ts";

export interface Source {
  width: number;
  height: number;
  rgba: Uint8Array | Uint8ClampedArray;
  /** The file's own, in its order. */
  palette?: number[];
}

/** Decoding takes 4 bytes a pixel, so a larger picture is refused unread. */
export const longestSide = 4096;

const halfOpaque = 128;

type Span = [first: number, end: number];

/** The mean colour of a box of pixels. Those that are more transparent count for less. */
function meanOf(source: Source, [left, right]: Span, [top, bottom]: Span): number {
  const sums = { red: 0, green: 0, blue: 0, alpha: 0, count: 0 };
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const at = 4 * (y * source.width + x);
      const alpha = source.rgba[at + 3] ?? 0;
      sums.red += alpha * (source.rgba[at] ?? 0);
      sums.green += alpha * (source.rgba[at + 1] ?? 0);
      sums.blue += alpha * (source.rgba[at + 2] ?? 0);
      sums.alpha += alpha;
      sums.count++;
    }
  }
  const { red, green, blue, alpha, count } = sums;
  return alpha < halfOpaque * count
    ? transparent
    : colorOf(red / alpha, green / alpha, blue / alpha);
}

/** A picture that does not fit is shrunk, and keeps its shape. */
export function pictureWithin(source: Source, mostWidth: number, mostHeight: number): Picture {
  const scale = Math.min(1, mostWidth / source.width, mostHeight / source.height);
  const width = Math.max(1, Math.round(source.width * scale));
  const height = Math.max(1, Math.round(source.height * scale));
  const span = (index: number, from: number, to: number): Span => [
    Math.floor((index * from) / to),
    Math.floor(((index + 1) * from) / to),
  ];
  return pictureOf(width, height, (x, y) =>
    meanOf(source, span(x, source.width, width), span(y, source.height, height)),
  );
}

/** Every pixel that is exactly like the top left one becomes transparent. */
export function withoutCornerColor(source: Source): Source {
  const [red, green, blue] = source.rgba;
  const rgba = source.rgba.slice();
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at] === red && rgba[at + 1] === green && rgba[at + 2] === blue) rgba[at + 3] = 0;
  }
  return { ...source, rgba };
}

/** Sprites are often drawn on magenta, which then stands for nothing. */
export function hasMagentaCorner({ rgba: [red = 0, green = 0, blue = 0, alpha] }: Source): boolean {
  return alpha === 255 && colorOf(red, green, blue) === colorOf(255, 0, 255);
}
