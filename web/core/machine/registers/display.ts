// The registers of the display, the backgrounds, the windows and the effects.

import type { Translate } from "../../text/messages.ts";
import {
  type BitField,
  choice,
  depthField,
  field,
  flag,
  priorityField,
  yesOrNo,
} from "../bit-fields.ts";
import { hex, regions, signed } from "../memory-map.ts";
import { screenHeight } from "../video.ts";
import { type Register, register, wide, writeOnly, zeroToThree } from "./register.ts";

function layerNames(t: Translate): string[] {
  const backgrounds = zeroToThree.map((number) => t("registers.fields.background", { number }));
  return [...backgrounds, t("registers.fields.sprites")];
}

export function displayRegisters(t: Translate): Register[] {
  const modes = ([0, 1, 2, 3, 4, 5] as const).map((mode) => t(`registers.modes.${mode}`));
  const forbidden = t("registers.values.forbidden");
  const switches = [
    ...layerNames(t),
    ...[0, 1].map((number) => t("registers.fields.window", { number })),
    t("registers.fields.spriteWindow"),
  ];
  const lineOf = (line: number): string =>
    line < screenHeight ? String(line) : t("registers.values.blankLine", { line });
  return [
    register(
      "DISPCNT",
      0,
      t("registers.purposes.display"),
      choice(t("registers.fields.mode"), 0, ...modes, forbidden, forbidden),
      field(t("registers.fields.page"), 4, 1),
      flag(t, t("registers.fields.freeBlank"), 5),
      choice(
        t("registers.fields.mapping"),
        6,
        t("registers.values.sheet"),
        t("registers.values.inOrder"),
      ),
      flag(t, t("registers.fields.forcedBlank"), 7),
      ...switches.map((name, index) => flag(t, name, 8 + index)),
    ),
    register(
      "DISPSTAT",
      4,
      t("registers.purposes.status"),
      yesOrNo(t, t("registers.fields.inVBlank"), 0),
      yesOrNo(t, t("registers.fields.inHBlank"), 1),
      yesOrNo(t, t("registers.fields.atLine"), 2),
      flag(t, t("registers.fields.vBlankIrq"), 3),
      flag(t, t("registers.fields.hBlankIrq"), 4),
      flag(t, t("registers.fields.lineIrq"), 5),
      field(t("registers.fields.chosenLine"), 8, 8),
    ),
    register(
      "VCOUNT",
      6,
      t("registers.purposes.line"),
      field(t("registers.fields.line"), 0, 8, lineOf),
    ),
  ];
}

function fixedPoint(name: string, count: number): BitField {
  const meaning = (bits: number): string =>
    `${signed(bits, count)} / 256 = ${signed(bits, count) / 256}`;
  return field(name, 0, count, meaning);
}

function backgroundControl(t: Translate, number: number): Register {
  const blockOf = (bytes: number) => (block: number) =>
    `${block} (${hex(regions.vram.start + bytes * block)})`;
  const sizeOf = (size: number): string => {
    const regular = `${256 << (size & 1)} × ${256 << (size >> 1)}`;
    return number < 2 ? regular : t("registers.values.eitherSize", { regular, side: 128 << size });
  };
  return register(
    `BG${number}CNT`,
    8 + 2 * number,
    t("registers.purposes.background", { number }),
    priorityField(t, 0),
    field(t("registers.fields.charBlock"), 2, 2, blockOf(0x4000)),
    flag(t, t("registers.fields.mosaic"), 6),
    depthField(t, 7),
    field(t("registers.fields.screenBlock"), 8, 5, blockOf(0x800)),
    ...(number < 2 ? [] : [flag(t, t("registers.fields.wrap"), 13)]),
    field(t("registers.fields.size"), 14, 2, sizeOf),
  );
}

function affineRegisters(t: Translate, number: number): Register[] {
  const first = 0x10 * number;
  const matrix = (["A", "B", "C", "D"] as const).map((part, index) =>
    register(
      `BG${number}P${part}`,
      first + 2 * index,
      t("registers.purposes.matrix"),
      fixedPoint(t(`registers.matrix.${part}`), 16),
    ),
  );
  const origin = ["x", "y"].map((axis, index) =>
    register(
      `BG${number}${axis.toUpperCase()}`,
      first + 8 + 4 * index,
      t("registers.purposes.origin"),
      fixedPoint(axis, 28),
    ),
  );
  return [...matrix, ...origin.map(wide)];
}

export function backgroundRegisters(t: Translate): Register[] {
  return zeroToThree.flatMap((number) => {
    const offset = 0x10 + 4 * number;
    const position = [
      register(`BG${number}HOFS`, offset, t("registers.purposes.scrollX"), field("x", 0, 9)),
      register(`BG${number}VOFS`, offset + 2, t("registers.purposes.scrollY"), field("y", 0, 9)),
      ...(number < 2 ? [] : affineRegisters(t, number)),
    ];
    return [backgroundControl(t, number), ...position.map(writeOnly)];
  });
}

function windowRegisters(t: Translate): Register[] {
  const span = [
    field(t("registers.fields.spanEnd"), 0, 8),
    field(t("registers.fields.spanFirst"), 8, 8),
  ];
  const spans = [0, 1].flatMap((number) => [
    register(
      `WIN${number}H`,
      0x40 + 2 * number,
      t("registers.purposes.columns", { number }),
      ...span,
    ),
    register(
      `WIN${number}V`,
      0x44 + 2 * number,
      t("registers.purposes.lines", { number }),
      ...span,
    ),
  ]);
  const layersIn = (place: string, low: number): BitField[] =>
    [...layerNames(t), t("registers.fields.effects")].map((layer, index) =>
      flag(t, t("registers.fields.layerIn", { place, layer }), low + index),
    );
  return [
    ...spans.map(writeOnly),
    register(
      "WININ",
      0x48,
      t("registers.purposes.inside"),
      ...[0, 1].flatMap((number) => layersIn(t("registers.fields.window", { number }), 8 * number)),
    ),
    register(
      "WINOUT",
      0x4a,
      t("registers.purposes.outside"),
      ...layersIn(t("registers.fields.outside"), 0),
      ...layersIn(t("registers.fields.spriteWindow"), 8),
    ),
  ];
}

export function effectRegisters(t: Translate): Register[] {
  const targets = (place: string, low: number): BitField[] =>
    [...layerNames(t), t("registers.fields.backdrop")].map((layer, index) =>
      flag(t, t("registers.fields.layerIn", { place, layer }), low + index),
    );
  const blends = (["none", "mix", "white", "black"] as const).map((name) =>
    t(`registers.blends.${name}`),
  );
  const weight = (name: string, low: number): BitField =>
    field(name, low, 5, (sixteenths) => `${Math.min(sixteenths, 16)} / 16`);
  const mosaic = (
    ["backgroundWidth", "backgroundHeight", "spriteWidth", "spriteHeight"] as const
  ).map((name, index) =>
    field(t(`registers.mosaic.${name}`), 4 * index, 4, (less) => String(less + 1)),
  );
  const [top, below] = [t("registers.fields.top"), t("registers.fields.below")];
  return [
    ...windowRegisters(t),
    writeOnly(register("MOSAIC", 0x4c, t("registers.purposes.mosaic"), ...mosaic)),
    register(
      "BLDCNT",
      0x50,
      t("registers.purposes.blend"),
      ...targets(top, 0),
      choice(t("registers.fields.effect"), 6, ...blends),
      ...targets(below, 8),
    ),
    register("BLDALPHA", 0x52, t("registers.purposes.weights"), weight(top, 0), weight(below, 8)),
    writeOnly(
      register("BLDY", 0x54, t("registers.purposes.fade"), weight(t("registers.fields.fade"), 0)),
    ),
  ];
}
