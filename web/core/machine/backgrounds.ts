// The backgrounds of each mode: what they hold, and which part of them the screen shows.

import { bitsOf, numberAt, signed } from "./memory-map.ts";
import { type Picture, pictureOf, type Point, transparent } from "./picture.ts";
import {
  type Depth,
  screenHeight,
  screenWidth,
  spriteTiles,
  type Tile,
  tileBytes,
  type Video,
} from "./video.ts";

export type BackgroundKind = "regular" | "affine" | "bitmap";

export interface Background {
  number: number;
  kind: BackgroundKind;
  /** In modes 4 and 5, each page counts as a background. */
  page?: number;
  isShown: boolean;
  priority: number;
  /** In pixels. */
  width: number;
  height: number;
  wraps: boolean;
  /** Bits a pixel. With 16, a pixel is its own colour. */
  depth: Depth | 16;
  /** Offsets in VRAM. A bitmap's pixels count as its map. */
  tiles: number;
  map: number;
}

/** One entry of a map, or one pixel of a bitmap. */
export interface Cell {
  /** In VRAM. */
  offset: number;
  bytes: number;
  value: number;
}

const kindsByMode: (BackgroundKind | undefined)[][] = [
  ["regular", "regular", "regular", "regular"],
  ["regular", "regular", "affine"],
  [undefined, undefined, "affine", "affine"],
  [undefined, undefined, "bitmap"],
  [undefined, undefined, "bitmap"],
  [undefined, undefined, "bitmap"],
];

function backgroundOf(video: Video, number: number, kind: BackgroundKind): Background {
  const control = video.register(8 + 2 * number);
  const size = bitsOf(control, 14, 2);
  const isRegular = kind === "regular";
  return {
    number,
    kind,
    isShown: bitsOf(video.control, 8 + number) === 1,
    priority: bitsOf(control, 0, 2),
    width: isRegular ? 256 << (size & 1) : 128 << size,
    height: isRegular ? 256 << (size >> 1) : 128 << size,
    wraps: isRegular || bitsOf(control, 13) === 1,
    depth: isRegular && bitsOf(control, 7) === 0 ? 4 : 8,
    tiles: 0x4000 * bitsOf(control, 2, 2),
    map: 0x800 * bitsOf(control, 8, 5),
  };
}

function pagesOf(video: Video, background: Background): Background[] {
  const { mode } = video;
  const bitmap: Background = {
    ...background,
    width: mode === 5 ? 160 : screenWidth,
    height: mode === 5 ? 128 : screenHeight,
    wraps: false,
    depth: mode === 4 ? 8 : 16,
    map: 0,
  };
  if (mode === 3) return [bitmap];
  return [0, 1].map((page) => ({
    ...bitmap,
    page,
    isShown: bitmap.isShown && page === bitsOf(video.control, 4),
    map: 0xa000 * page,
  }));
}

/** All that the present mode has, shown or not. */
export function backgroundsOf(video: Video): Background[] {
  return (kindsByMode[video.mode] ?? []).flatMap((kind, number) => {
    if (kind === undefined) return [];
    const background = backgroundOf(video, number, kind);
    return kind === "bitmap" ? pagesOf(video, background) : background;
  });
}

/** The side of a cell, in pixels. */
export function cellSize({ kind }: Background): number {
  return kind === "bitmap" ? 1 : 8;
}

function cellBytes({ kind, depth }: Background): number {
  return kind === "regular" || depth === 16 ? 2 : 1;
}

/** A regular map is stored as squares of 32 by 32 entries, one after another. */
function cellIndex(background: Background, column: number, row: number): number {
  const columns = background.width / cellSize(background);
  if (background.kind !== "regular") return row * columns + column;
  const square = (row >> 5) * (columns >> 5) + (column >> 5);
  return 1024 * square + 32 * (row & 31) + (column & 31);
}

export function cellAt(video: Video, background: Background, column: number, row: number): Cell {
  const bytes = cellBytes(background);
  const offset = background.map + bytes * cellIndex(background, column, row);
  return { offset, bytes, value: numberAt(video.vram, offset, bytes) };
}

/** The column and the row of the cell at an offset in VRAM, if the background has one there. */
export function placeOfCell(background: Background, offset: number): Point | undefined {
  const size = cellSize(background);
  const [columns, rows] = [background.width / size, background.height / size];
  const index = Math.floor((offset - background.map) / cellBytes(background));
  if (index < 0 || index >= columns * rows) return undefined;
  if (background.kind !== "regular") return [index % columns, Math.floor(index / columns)];
  const [square, squaresAcross] = [index >> 10, columns >> 5];
  return [
    32 * (square % squaresAcross) + (index & 31),
    32 * Math.floor(square / squaresAcross) + ((index >> 5) & 31),
  ];
}

/** Undefined for one among the sprites' tiles, which a background cannot show. */
export function tileOfEntry(background: Background, entry: number): Tile | undefined {
  const depth = background.depth === 4 ? 4 : 8;
  const offset = background.tiles + tileBytes(depth) * bitsOf(entry, 0, 10);
  const firstColor = depth === 4 ? 16 * bitsOf(entry, 12, 4) : 0;
  return offset < spriteTiles ? { offset, depth, firstColor } : undefined;
}

/** Row by row. */
export function entriesOf(video: Video, background: Background): number[] {
  const [columns, rows] = [background.width / 8, background.height / 8];
  return Array.from(
    { length: columns * rows },
    (_, index) => cellAt(video, background, index % columns, Math.floor(index / columns)).value,
  );
}

function drawBitmap(video: Video, background: Background): Picture {
  return pictureOf(background.width, background.height, (x, y) => {
    const { value } = cellAt(video, background, x, y);
    if (background.depth === 16) return value & 0x7fff;
    return value === 0 ? transparent : video.color(value);
  });
}

export function drawBackground(video: Video, background: Background): Picture {
  if (background.kind === "bitmap") return drawBitmap(video, background);
  const entries = entriesOf(video, background);
  const tiles = entries.map((entry) => tileOfEntry(background, entry));
  return pictureOf(background.width, background.height, (x, y) => {
    const index = (y >> 3) * (background.width >> 3) + (x >> 3);
    const [entry = 0, tile] = [entries[index], tiles[index]];
    if (!tile) return transparent;
    const [flipX, flipY] = [7 * bitsOf(entry, 10), 7 * bitsOf(entry, 11)];
    return video.colorIn(tile, (x & 7) ^ flipX, (y & 7) ^ flipY);
  });
}

/** The point of the background that a point of the screen shows, before any wrapping. */
export function pointShownAt(video: Video, background: Background, [x, y]: Point): Point {
  if (background.kind === "regular") {
    const scroll = (axis: number): number =>
      bitsOf(video.register(0x10 + 4 * background.number + 2 * axis), 0, 9);
    return [x + scroll(0), y + scroll(1)];
  }
  const first = 0x10 * background.number;
  const matrix = (index: number): number => signed(video.register(first + 2 * index), 16);
  const origin = (axis: number): number => signed(video.register(first + 8 + 4 * axis, 4), 28);
  return [
    (origin(0) + matrix(0) * x + matrix(1) * y) / 256,
    (origin(1) + matrix(2) * x + matrix(3) * y) / 256,
  ];
}

// A screen that is zoomed far out covers a wrapping map hundreds of times.
const mostRepeats = 3;

/** The shifts, in whole maps, that bring some of a span onto the map. */
function shiftsOnto(length: number, places: number[]): number[] {
  const first = Math.floor(Math.min(...places) / length);
  const count = Math.ceil(Math.max(...places) / length) - first;
  const repeats = Math.min(Math.max(count, 1), mostRepeats);
  return Array.from({ length: repeats }, (_, index) => (first + index) * length);
}

/** The screen's four corners on the background, and again for each edge that it wraps over. */
export function screenOutlines(video: Video, background: Background): Point[][] {
  const screen: Point[] = [
    [0, 0],
    [screenWidth, 0],
    [screenWidth, screenHeight],
    [0, screenHeight],
  ];
  const corners = screen.map((corner) => pointShownAt(video, background, corner));
  if (!background.wraps) return [corners];
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  return shiftsOnto(background.height, ys).flatMap((up) =>
    shiftsOnto(background.width, xs).map((left) =>
      corners.map(([x, y]): Point => [x - left, y - up]),
    ),
  );
}
