// The 128 sprites, from their attributes.

import { bitsOf, signed } from "./memory-map.ts";
import { type Picture, pixelOf, pictureOf, type Point } from "./picture.ts";
import {
  type Depth,
  screenHeight,
  screenWidth,
  spritePalette,
  spriteTiles,
  type Tile,
  tileBytes,
  type Video,
} from "./video.ts";

export const spriteCount = 128;

/** By shape, and then by size. */
// prettier-ignore
export const spriteSizes: readonly (readonly Point[])[] = [
  [[8, 8], [16, 16], [32, 32], [64, 64]],
  [[16, 8], [32, 8], [32, 16], [64, 32]],
  [[8, 16], [8, 32], [16, 32], [32, 64]],
];

/** Whether a sprite shows, or else the first reason why not. */
export type Visibility =
  "shown" | "hidden" | "noShape" | "off" | "lowTile" | "offScreen" | "window";

export interface Sprite {
  number: number;
  attributes: readonly [number, number, number];
  /** Of its picture. */
  width: number;
  height: number;
  /** The part of the screen that it may draw on. */
  box: { x: number; y: number; width: number; height: number };
  depth: Depth;
  tile: number;
  priority: number;
  /** For an affine sprite: PA, PB, PC and PD, in which 256 means 1. */
  matrix?: number[];
  visibility: Visibility;
}

function visibilityOf(video: Video, sprite: Omit<Sprite, "visibility">): Visibility {
  const { attributes, box, tile } = sprite;
  if (bitsOf(attributes[0], 8, 2) === 2) return "hidden";
  if (bitsOf(attributes[0], 14, 2) === 3) return "noShape";
  if (bitsOf(video.control, 12) === 0) return "off";
  if (video.mode >= 3 && tile < 512) return "lowTile";
  if (box.x >= screenWidth || box.x + box.width <= 0 || box.y >= screenHeight) return "offScreen";
  return bitsOf(attributes[0], 10, 2) === 2 ? "window" : "shown";
}

export function spriteOf(video: Video, number: number): Sprite {
  const [first = 0, second = 0, third = 0] = [0, 1, 2].map((which) =>
    video.attribute(number, which),
  );
  const [width, height] = spriteSizes[bitsOf(first, 14, 2)]?.[bitsOf(second, 14, 2)] ?? [8, 8];
  const room = bitsOf(first, 8, 2) === 3 ? 2 : 1;
  // Y has 8 bits, and a sprite that runs past 255 comes in from the top.
  const y = bitsOf(first, 0, 8);
  const top = y + room * height > 256 ? y - 256 : y;
  const matrixPart = (index: number): number =>
    signed(video.attribute(4 * bitsOf(second, 9, 5) + index, 3), 16);
  const sprite = {
    number,
    attributes: [first, second, third],
    width,
    height,
    box: { x: signed(second, 9), y: top, width: room * width, height: room * height },
    depth: bitsOf(first, 13) === 1 ? 8 : 4,
    tile: bitsOf(third, 0, 10),
    priority: bitsOf(third, 10, 2),
    matrix: bitsOf(first, 8) === 1 ? [0, 1, 2, 3].map(matrixPart) : undefined,
  } as const;
  return { ...sprite, visibility: visibilityOf(video, sprite) };
}

export function spritesOf(video: Video): Sprite[] {
  return Array.from({ length: spriteCount }, (_, number) => spriteOf(video, number));
}

/** Row by row. Tile numbers count 32 bytes each, whatever the depth. */
export function tilesOfSprite(video: Video, sprite: Sprite): Tile[] {
  const { depth, tile } = sprite;
  const [columns, rows, step] = [sprite.width / 8, sprite.height / 8, tileBytes(depth) / 32];
  const firstColor = spritePalette + (depth === 4 ? 16 * bitsOf(sprite.attributes[2], 12, 4) : 0);
  const numberAt = (column: number, row: number): number => {
    if (bitsOf(video.control, 6) === 1) return tile + step * (row * columns + column);
    // The tiles are a sheet 32 wide, and a sprite wraps round its right edge.
    const first = tile - (tile % step);
    return (first & ~31) + 32 * row + ((first + step * column) & 31);
  };
  return Array.from({ length: columns * rows }, (_, index) => {
    const number = numberAt(index % columns, Math.floor(index / columns)) % 1024;
    return { offset: spriteTiles + 32 * number, depth, firstColor };
  });
}

/** As the screen would have it: mirrored, or turned and scaled about its middle. */
export function drawSprite(video: Video, sprite: Sprite): Picture {
  const { width, height, box, matrix, attributes } = sprite;
  const stored = video.drawTiles(tilesOfSprite(video, sprite), width / 8);
  if (!matrix) {
    const flipX = (width - 1) * bitsOf(attributes[1], 12);
    const flipY = (height - 1) * bitsOf(attributes[1], 13);
    return pictureOf(width, height, (x, y) => pixelOf(stored, x ^ flipX, y ^ flipY));
  }
  const [pa = 0, pb = 0, pc = 0, pd = 0] = matrix;
  return pictureOf(box.width, box.height, (x, y) => {
    const [dx, dy] = [x - box.width / 2, y - box.height / 2];
    const storedX = ((pa * dx + pb * dy) >> 8) + width / 2;
    const storedY = ((pc * dx + pd * dy) >> 8) + height / 2;
    return pixelOf(stored, storedX, storedY);
  });
}
