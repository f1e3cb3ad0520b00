// Pictures in the GBA's own colours: 5 bits each of red, green and blue, with red lowest.

import { bitsOf } from "./memory-map.ts";

/** The one bit that no colour uses. */
export const transparent = 0x8000;

export interface Picture {
  width: number;
  height: number;
  /** Row by row. */
  pixels: Uint16Array;
}

export type Point = readonly [x: number, y: number];

export function pictureOf(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => number,
): Picture {
  const pixels = new Uint16Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = colorAt(x, y);
  }
  return { width, height, pixels };
}

export function pixelOf({ width, height, pixels }: Picture, x: number, y: number): number {
  const isInside = x >= 0 && x < width && y >= 0 && y < height;
  return isInside ? (pixels[y * width + x] ?? transparent) : transparent;
}

/** One of a colour's parts, 0 for red to 2 for blue, from 0 to 255. */
export function channelOf(color: number, channel: number): number {
  const level = bitsOf(color, 5 * channel, 5);
  return (level << 3) | (level >> 2);
}

/** From parts of 0 to 255. It undoes `channelOf`, and also a plain multiplication by 8. */
export function colorOf(red: number, green: number, blue: number): number {
  return (red >> 3) | ((green >> 3) << 5) | ((blue >> 3) << 10);
}

export function rgbaOf({ pixels }: Picture): Uint8ClampedArray<ArrayBuffer> {
  const rgba = new Uint8ClampedArray(4 * pixels.length);
  for (let index = 0; index < pixels.length; index++) {
    const color = pixels[index] ?? transparent;
    if (color === transparent) continue;
    rgba[4 * index] = channelOf(color, 0);
    rgba[4 * index + 1] = channelOf(color, 1);
    rgba[4 * index + 2] = channelOf(color, 2);
    rgba[4 * index + 3] = 255;
  }
  return rgba;
}
