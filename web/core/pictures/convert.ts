// Makes the arrays of a picture, and says what had to change on the way.

import { type Picture, pictureOf, pixelOf, type Point, transparent } from "../machine/picture.ts";
import { type Depth, screenHeight, screenWidth } from "../machine/video.ts";
import type { Translate } from "../text/messages.ts";
import { type Indexed, withPalette } from "./palette.ts";
import { pictureWithin, type Source, withoutCornerColor } from "./source.ts";
import { type Sheet, sheetWidth, type TileOrder, tilePixels } from "./sprite-sheet.ts";

export type Format = "mode3" | "mode4" | "sprites";

export interface Settings {
  format: Format;
  /** The colour of the top left pixel is transparent. */
  dropsCornerColor: boolean;
  dithers: boolean;
  /** These three are for sprites. */
  depth: Depth;
  spriteSize: Point;
  order: TileOrder;
}

export interface Converted {
  format: Format;
  /** As the arrays hold it. */
  picture: Picture;
  /** The pixels or the tiles, in units of 16 bits. */
  data: number[];
  palette?: number[];
  sheet?: Sheet;
  notes: string[];
}

const spriteMemory = 32_768;

/** The first value goes in the lowest bits. */
function packed(values: ArrayLike<number>, bits: Depth): number[] {
  const each = 16 / bits;
  return Array.from({ length: values.length / each }, (_, unit) => {
    let word = 0;
    for (let part = 0; part < each; part++)
      word |= (values[unit * each + part] ?? 0) << (bits * part);
    return word;
  });
}

function sizeText({ width, height }: Pick<Picture, "width" | "height">): string {
  return `${width} × ${height}`;
}

function padded(picture: Picture, width: number, height: number): Picture {
  return pictureOf(width, height, (x, y) => pixelOf(picture, x, y));
}

/** The picture as its palette gives it. */
function shown(original: Picture, { indexes, palette }: Indexed): Picture {
  const pixels = indexes.pixels.map((index, at) =>
    original.pixels[at] === transparent ? transparent : (palette[index] ?? 0),
  );
  return { ...original, pixels };
}

function reductionNotes(t: Translate, { colorsBefore: before, colors }: Indexed): string[] {
  return colors < before ? [t("pictures.notes.reduced", { before, colors })] : [];
}

function toMode3(t: Translate, picture: Picture): Converted {
  const pixels = picture.pixels.map((color) => (color === transparent ? 0 : color));
  const notes = picture.pixels.includes(transparent) ? [t("pictures.notes.black")] : [];
  return { format: "mode3", picture: { ...picture, pixels }, data: [...pixels], notes };
}

function toMode4(t: Translate, fitted: Picture, source: Source, { dithers }: Settings): Converted {
  const picture = padded(fitted, fitted.width + (fitted.width % 2), fitted.height);
  const hasTransparent = picture.pixels.includes(transparent);
  const indexed = withPalette(picture, {
    size: 256,
    hasTransparent,
    dithers,
    given: source.palette,
  });
  const notes = reductionNotes(t, indexed);
  if (picture.width > fitted.width)
    notes.push(t("pictures.notes.evenWidth", { width: picture.width }));
  if (fitted.pixels.includes(transparent)) notes.push(t("pictures.notes.indexZero"));
  const data = packed(indexed.indexes.pixels, 8);
  return {
    format: "mode4",
    picture: shown(picture, indexed),
    data,
    palette: indexed.palette,
    notes,
  };
}

function toBitmap(t: Translate, source: Source, settings: Settings): Converted {
  const picture = pictureWithin(source, screenWidth, screenHeight);
  const converted =
    settings.format === "mode3" ? toMode3(t, picture) : toMode4(t, picture, source, settings);
  if (picture.width < source.width || picture.height < source.height)
    converted.notes.unshift(
      t("pictures.notes.shrunk", { from: sizeText(source), to: sizeText(picture) }),
    );
  return converted;
}

function toSprites(t: Translate, source: Source, settings: Settings): Converted | string {
  const { depth, spriteSize: size, order, dithers } = settings;
  const [columns, rows] = [Math.ceil(source.width / size[0]), Math.ceil(source.height / size[1])];
  const [width, height] = [columns * size[0], rows * size[1]];
  const bytes =
    ((order === "2d" ? Math.max(width, sheetWidth(depth)) : width) * height * depth) / 8;
  if (bytes > spriteMemory)
    return t("pictures.tooManyTiles", { kilobytes: Math.ceil(bytes / 1024) });
  if (order === "2d" && width > sheetWidth(depth))
    return t("pictures.tooWideForSheet", { most: sheetWidth(depth), width });

  const picture = padded(pictureWithin(source, width, height), width, height);
  const colors = depth === 4 ? 16 : 256;
  const indexed = withPalette(picture, {
    size: colors,
    hasTransparent: true,
    dithers,
    given: source.palette,
  });
  const sheet = { size, columns, rows, depth, order };
  const notes = reductionNotes(t, indexed);
  if (width > source.width || height > source.height)
    notes.push(t("pictures.notes.padded", { from: sizeText(source), to: sizeText(picture) }));
  if (columns * rows > 1) notes.push(t("pictures.notes.frames", { count: columns * rows }));
  if (bytes > spriteMemory / 2) notes.push(t("pictures.notes.tileModesOnly"));
  const data = packed(tilePixels(indexed.indexes, sheet), depth);
  return {
    format: "sprites",
    picture: shown(picture, indexed),
    data,
    palette: indexed.palette,
    sheet,
    notes,
  };
}

/** Returns the reason if the picture cannot be had in this form. */
export function convert(t: Translate, drawn: Source, settings: Settings): Converted | string {
  const source = settings.dropsCornerColor ? withoutCornerColor(drawn) : drawn;
  return settings.format === "sprites"
    ? toSprites(t, source, settings)
    : toBitmap(t, source, settings);
}
