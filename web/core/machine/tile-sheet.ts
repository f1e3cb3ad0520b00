// A block of tiles. VRAM does not say how many colours a tile has, or which: only the maps and the
// sprites that use it do.

import { backgroundsOf, entriesOf, tileOfEntry } from "./backgrounds.ts";
import { spritesOf, tilesOfSprite } from "./sprites.ts";
import {
  type Depth,
  spritePalette,
  spriteTiles,
  type Tile,
  tileBytes,
  type Video,
} from "./video.ts";

export const blockBytes = 0x4000;
/** Blocks 0 to 3 are the backgrounds'. This one is the sprites', and is twice as large. */
export const spriteBlock = 4;

export interface TileUse {
  tile: Tile;
  /** The numbers of the backgrounds, or in the sprites' block of the sprites. */
  users: number[];
}

/** By offset in VRAM. A tile that is used in several ways is given the first. */
export type TileUses = Map<number, TileUse>;

export function blockOf(offset: number): number {
  return Math.min(Math.floor(offset / blockBytes), spriteBlock);
}

export function tileUsesOf(video: Video): TileUses {
  const uses: TileUses = new Map();
  const add = (tile: Tile | undefined, user: number): void => {
    if (!tile) return;
    const use = uses.get(tile.offset) ?? { tile, users: [] };
    uses.set(tile.offset, use);
    if (use.users.at(-1) !== user) use.users.push(user);
  };
  for (const background of backgroundsOf(video)) {
    if (!background.isShown || background.kind === "bitmap") continue;
    for (const entry of new Set(entriesOf(video, background)))
      add(tileOfEntry(background, entry), background.number);
  }
  for (const sprite of spritesOf(video)) {
    if (!["shown", "window", "offScreen"].includes(sprite.visibility)) continue;
    for (const tile of tilesOfSprite(video, sprite)) add(tile, sprite.number);
  }
  return uses;
}

/** The depth of most of the block's tiles that are in use. */
export function usualDepth(uses: TileUses, block: number): Depth {
  const inBlock = [...uses.values()].filter(({ tile }) => blockOf(tile.offset) === block);
  return 2 * inBlock.filter(({ tile }) => tile.depth === 8).length > inBlock.length ? 8 : 4;
}

/** With no `bank`, a tile of 16 colours gets the bank that it is used with, or that the one before is. */
export function tilesOfBlock(uses: TileUses, block: number, depth: Depth, bank?: number): Tile[] {
  const isForSprites = block === spriteBlock;
  const count = ((isForSprites ? 2 : 1) * blockBytes) / tileBytes(depth);
  let firstColor = (isForSprites ? spritePalette : 0) + (depth === 4 ? 16 * (bank ?? 0) : 0);
  return Array.from({ length: count }, (_, index) => {
    const offset = block * blockBytes + index * tileBytes(depth);
    const used = uses.get(offset)?.tile;
    if (bank === undefined && depth === 4 && used?.depth === 4) firstColor = used.firstColor;
    return { offset, depth, firstColor };
  });
}

/** As a sprite's attribute, or a map whose tiles begin at this block, would name it. */
export function numberOfTile({ offset, depth }: Tile): number {
  if (offset >= spriteTiles) return (offset - spriteTiles) / 32;
  return (offset % blockBytes) / tileBytes(depth);
}
