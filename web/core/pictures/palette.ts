// Gives a picture a palette, with fewer colours if it has too many.

import { applyPaletteSync, buildPaletteSync, utils } from "image-q";
import { channelOf, colorOf, type Picture, rgbaOf, transparent } from "../machine/picture.ts";

export interface PaletteSettings {
  size: 16 | 256;
  /** Index 0 is kept for transparent pixels. */
  hasTransparent: boolean;
  dithers: boolean;
  /** The file's own palette, which is kept if it will do. */
  given?: number[];
}

export interface Indexed {
  /** Its pixels are indexes. */
  indexes: Picture;
  /** Of the full size. */
  palette: number[];
  /** How many colours the picture had, and has now. */
  colorsBefore: number;
  colors: number;
}

function colorsIn({ pixels }: Picture): number[] {
  return [...new Set(pixels)].filter((color) => color !== transparent);
}

function pointsOf(pixels: Uint16Array, width: number): utils.PointContainer {
  const height = pixels.length / width;
  return utils.PointContainer.fromUint8Array(rgbaOf({ width, height, pixels }), width, height);
}

function reduced(picture: Picture, colors: number, dithers: boolean): Picture {
  const colorDistanceFormula = "euclidean-bt709-noalpha";
  const opaque = picture.pixels.filter((color) => color !== transparent);
  const palette = buildPaletteSync([pointsOf(opaque, opaque.length)], {
    colors,
    colorDistanceFormula,
  });
  // Dithering must spread the error of the colours that a GBA really shows.
  const shown = new utils.Palette();
  for (const { r, g, b } of palette.getPointContainer().getPointArray()) {
    const [red = 0, green = 0, blue = 0] = [0, 1, 2].map((part) =>
      channelOf(colorOf(r, g, b), part),
    );
    shown.add(utils.Point.createByRGBA(red, green, blue, 255));
  }
  const filled = picture.pixels.map((color) => (color === transparent ? (opaque[0] ?? 0) : color));
  const points = applyPaletteSync(pointsOf(filled, picture.width), shown, {
    colorDistanceFormula,
    imageQuantization: dithers ? "floyd-steinberg" : "nearest",
  }).getPointArray();
  const pixels = Uint16Array.from(points, ({ r, g, b }, index) =>
    picture.pixels[index] === transparent ? transparent : colorOf(r, g, b),
  );
  return { ...picture, pixels };
}

export function withPalette(picture: Picture, settings: PaletteSettings): Indexed {
  const { size, given } = settings;
  const first = settings.hasTransparent ? 1 : 0;
  const before = colorsIn(picture);
  const fitting =
    before.length > size - first ? reduced(picture, size - first, settings.dithers) : picture;
  const used = colorsIn(fitting);

  // Pictures that were drawn with one palette can then share it.
  const kept = given?.slice(0, size) ?? [];
  const canKeep = used.every((color) => kept.includes(color, first));
  const chosen = canKeep ? kept : [...Array<number>(first).fill(0), ...used];
  const palette = Array.from({ length: size }, (_, index) => chosen[index] ?? 0);
  const indexOf = new Map(used.map((color) => [color, palette.indexOf(color, first)]));
  return {
    indexes: { ...fitting, pixels: fitting.pixels.map((color) => indexOf.get(color) ?? 0) },
    palette,
    colorsBefore: before.length,
    colors: used.length,
  };
}
