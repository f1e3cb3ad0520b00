// A copy of all that the display draws from, and the tiles in it.

import { bitsOf, numberAt, type Peek, regions } from "./memory-map.ts";
import { type Picture, pictureOf, transparent } from "./picture.ts";

export const screenWidth = 240;
export const screenHeight = 160;

/** The sprites' half of the palette begins at this index, and their tiles at this offset in VRAM. */
export const spritePalette = 256;
export const spriteTiles = 0x1_0000;

/** Bits a pixel: 4 for 16 colours, and 8 for 256. */
export type Depth = 4 | 8;

export interface Tile {
  /** In VRAM. */
  offset: number;
  depth: Depth;
  /** The palette entry, from 0 to 511, from which its indexes count. */
  firstColor: number;
}

export function tileBytes(depth: Depth): number {
  return 8 * depth;
}

function areSame(one: Uint8Array, other: Uint8Array): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

export class Video {
  private readonly io: Uint8Array;
  private readonly palette: Uint8Array;
  private readonly oam: Uint8Array;
  readonly vram: Uint8Array;

  constructor(peek: Peek) {
    this.io = peek(regions.io.start, 0x56);
    this.palette = peek(regions.palette.start, regions.palette.size);
    this.oam = peek(regions.oam.start, regions.oam.size);
    this.vram = peek(regions.vram.start, regions.vram.size);
  }

  /** `DISPCNT`. */
  get control(): number {
    return this.register(0);
  }

  get mode(): number {
    return bitsOf(this.control, 0, 3);
  }

  register(offset: number, size = 2): number {
    return numberAt(this.io, offset, size);
  }

  /** The fourth of each sprite's attributes is part of a matrix. */
  attribute(sprite: number, which: number): number {
    return numberAt(this.oam, 8 * sprite + 2 * which, 2);
  }

  color(entry: number): number {
    return numberAt(this.palette, 2 * entry, 2) & 0x7fff;
  }

  /** Whether tiles, maps and bitmaps all look as they did. */
  hasSameArt(before: Video | undefined): boolean {
    return (
      before !== undefined &&
      areSame(this.palette, before.palette) &&
      areSame(this.vram, before.vram)
    );
  }

  /** With 16 colours, a byte holds two pixels, and the left one is its low half. */
  indexIn({ offset, depth }: Tile, x: number, y: number): number {
    const bit = (8 * y + x) * depth;
    return bitsOf(this.vram[offset + (bit >> 3)] ?? 0, bit & 7, depth);
  }

  colorIn(tile: Tile, x: number, y: number): number {
    const index = this.indexIn(tile, x, y);
    return index === 0 ? transparent : this.color(tile.firstColor + index);
  }

  /** Tiles in rows of `columns`. One that is undefined is transparent. */
  drawTiles(tiles: readonly (Tile | undefined)[], columns: number): Picture {
    return pictureOf(8 * columns, 8 * Math.ceil(tiles.length / columns), (x, y) => {
      const tile = tiles[(y >> 3) * columns + (x >> 3)];
      return tile ? this.colorIn(tile, x & 7, y & 7) : transparent;
    });
  }
}
