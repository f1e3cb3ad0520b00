// The parts of a register, an attribute or a colour, and what their values mean.

import type { Translate } from "../text/messages.ts";
import { bitsOf, signed } from "./memory-map.ts";
import { spriteSizes } from "./sprites.ts";

export interface BitField {
  name: string;
  /** Its lowest bit, and how many it has. */
  low: number;
  count: number;
  meaning(value: number): string;
}

export function field(
  name: string,
  low: number,
  count: number,
  meaning: BitField["meaning"] = String,
): BitField {
  return { name, low, count, meaning };
}

/** A field with a word for each of its values. Their number is a power of two. */
export function choice(name: string, low: number, ...words: string[]): BitField {
  return field(name, low, Math.log2(words.length), (value) => words[value] ?? "");
}

export function flag(t: Translate, name: string, bit: number): BitField {
  return choice(name, bit, t("registers.values.off"), t("registers.values.on"));
}

export function yesOrNo(t: Translate, name: string, bit: number): BitField {
  return choice(name, bit, t("registers.values.no"), t("registers.values.yes"));
}

export function depthField(t: Translate, bit: number): BitField {
  return choice(t("registers.fields.colors"), bit, "16", "256");
}

export function priorityField(t: Translate, low: number): BitField {
  const words = [t("registers.values.front"), "1", "2", t("registers.values.back")];
  return choice(t("registers.fields.priority"), low, ...words);
}

export function meaningIn(bitField: BitField, value: number): string {
  return bitField.meaning(bitsOf(value, bitField.low, bitField.count));
}

/** The field's bits in their places, highest first, with dots for the others. */
export function patternOf({ low, count }: BitField, value: number, width: number): string {
  const digits = bitsOf(value, low, count).toString(2).padStart(count, "0");
  return "·".repeat(width - low - count) + digits + "·".repeat(low);
}

export function colorFields(t: Translate): BitField[] {
  return (["red", "green", "blue"] as const).map((name, index) =>
    field(t(`registers.fields.${name}`), 5 * index, 5),
  );
}

export function mapEntryFields(t: Translate): BitField[] {
  return [
    field(t("registers.fields.tile"), 0, 10),
    flag(t, t("registers.fields.flipX"), 10),
    flag(t, t("registers.fields.flipY"), 11),
    field(t("registers.fields.bank"), 12, 4),
  ];
}

/** The first attribute decides what some bits of the second mean. */
export function attributeFields(t: Translate, first: number): BitField[][] {
  const forbidden = t("registers.values.forbidden");
  const kinds = (["plain", "affine", "hidden", "double"] as const).map((name) =>
    t(`registers.spriteKinds.${name}`),
  );
  const effects = (["none", "blended", "window"] as const).map((name) =>
    t(`registers.spriteEffects.${name}`),
  );
  const shapes = (["square", "wide", "tall"] as const).map((name) => t(`registers.shapes.${name}`));
  const sizeOf = (size: number): string =>
    spriteSizes[bitsOf(first, 14, 2)]?.[size]?.join(" × ") ?? forbidden;
  const transform =
    bitsOf(first, 8) === 1
      ? [field(t("registers.fields.matrix"), 9, 5)]
      : [flag(t, t("registers.fields.flipX"), 12), flag(t, t("registers.fields.flipY"), 13)];
  return [
    [
      field("y", 0, 8),
      choice(t("registers.fields.kind"), 8, ...kinds),
      choice(t("registers.fields.effect"), 10, ...effects, forbidden),
      flag(t, t("registers.fields.mosaic"), 12),
      depthField(t, 13),
      choice(t("registers.fields.shape"), 14, ...shapes, forbidden),
    ],
    [
      field("x", 0, 9, (x) => String(signed(x, 9))),
      ...transform,
      field(t("registers.fields.size"), 14, 2, sizeOf),
    ],
    [
      field(t("registers.fields.tile"), 0, 10),
      priorityField(t, 10),
      field(t("registers.fields.bank"), 12, 4),
    ],
  ];
}
