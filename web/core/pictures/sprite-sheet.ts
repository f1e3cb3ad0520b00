// Cuts a picture into sprites, and those into tiles.

import type { Picture, Point } from "../machine/picture.ts";
import { spriteSizes } from "../machine/sprites.ts";
import { type Depth, tileBytes } from "../machine/video.ts";

/** Each sprite's tiles one after another, or all of them as a sheet 32 tile numbers wide. */
export type TileOrder = "1d" | "2d";

export interface Sheet {
  /** Of one sprite. */
  size: Point;
  /** How many sprites lie across the picture, and down it. */
  columns: number;
  rows: number;
  depth: Depth;
  order: TileOrder;
}

export const allSpriteSizes = spriteSizes.flat().sort(([w1, h1], [w2, h2]) => w1 * h1 - w2 * h2);

/** One sprite if the picture can be, or else a strip or a grid of squares. */
export function likelySpriteSize(width: number, height: number): Point {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const squares = allSpriteSizes.filter(([w, h]) => w === h);
  const exact = allSpriteSizes.find(([w, h]) => w === width && h === height);
  const strip = squares.find(([side]) => side >= short && long % side === 0);
  const around = allSpriteSizes.find(([w, h]) => w >= width && h >= height);
  const grid = squares.findLast(([side]) => width % side === 0 && height % side === 0);
  return exact ?? strip ?? around ?? grid ?? [32, 32];
}

/** In pixels, for the order "2d". */
export function sheetWidth(depth: Depth): number {
  return (32 * 32 * 8) / tileBytes(depth);
}

/** The top left pixel of each tile, in the order of VRAM. */
function tileCorners({ size: [width, height], columns, rows, depth, order }: Sheet): Point[] {
  const grid = (across: number, down: number, [stepX, stepY]: Point): Point[] =>
    Array.from({ length: across * down }, (_, index) => [
      stepX * (index % across),
      stepY * Math.floor(index / across),
    ]);
  if (order === "2d") return grid(sheetWidth(depth) / 8, (rows * height) / 8, [8, 8]);
  return grid(columns, rows, [width, height]).flatMap(([left, top]) =>
    grid(width / 8, height / 8, [8, 8]).map(([x, y]): Point => [left + x, top + y]),
  );
}

/** The indexes of all the tiles' pixels. What lies outside the picture is 0. */
export function tilePixels({ width, height, pixels }: Picture, sheet: Sheet): number[] {
  return tileCorners(sheet).flatMap(([left, top]) =>
    Array.from({ length: 64 }, (_, index) => {
      const [x, y] = [left + (index & 7), top + (index >> 3)];
      return x < width && y < height ? (pixels[y * width + x] ?? 0) : 0;
    }),
  );
}

/** The number of a sprite's first tile, as C, from the macro's parameter `frame`. */
export function firstTileInC({ size: [width, height], columns, depth, order }: Sheet): string {
  const across = ((width / 8) * tileBytes(depth)) / 32;
  if (order === "1d") return `(frame) * ${across * (height / 8)}`;
  return `(frame) / ${columns} * ${32 * (height / 8)} + (frame) % ${columns} * ${across}`;
}
