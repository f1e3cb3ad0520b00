// Writes a converted picture as a .c file and a header, and a program that shows it.

import { hex } from "../machine/memory-map.ts";
import { spriteSizes } from "../machine/sprites.ts";
import { screenHeight, screenWidth } from "../machine/video.ts";
import type { Translate } from "../text/messages.ts";
import type { Converted } from "./convert.ts";
import { firstTileInC, type Sheet } from "./sprite-sheet.ts";

/** By this the files are known again, when the picture has been redrawn. */
export const madeMark = "// Subpixel PNG:";

/** In quotes, a file's name cannot end the comment or carry it on to the next line. */
export function markOf(fileName: string): string {
  return `${madeMark} ${JSON.stringify(fileName)}`;
}

const valuesALine = 8;

function arraysOf(name: string, { data, palette, sheet }: Converted): [string, number[]][] {
  const main: [string, number[]] = [`${name}_${sheet ? "tiles" : "pixels"}`, data];
  return palette ? [[`${name}_palette`, palette], main] : [main];
}

function macrosOf(name: string, { picture, sheet }: Converted): string[] {
  const prefix = `#define ${name.toUpperCase()}`;
  const [width, height] = sheet?.size ?? [picture.width, picture.height];
  const size = [`${prefix}_WIDTH ${width}`, `${prefix}_HEIGHT ${height}`];
  if (!sheet) return size;
  return [
    ...size,
    `${prefix}_FRAMES ${sheet.columns * sheet.rows}`,
    `${prefix}_FRAME_TILE(frame) (${firstTileInC(sheet)})`,
  ];
}

function definitionOf([array, values]: [string, number[]]): string {
  const lines = Array.from({ length: Math.ceil(values.length / valuesALine) }, (_, line) => {
    const some = values.slice(valuesALine * line, valuesALine * (line + 1));
    return `  ${some.map((value) => hex(value, 4)).join(", ")},\n`;
  });
  // A 32-bit copy needs the alignment.
  return `const unsigned short ${array}[${values.length}] __attribute__((aligned(4))) = {\n${lines.join("")}};\n`;
}

function layoutInWords(t: Translate, { format, sheet }: Converted): string {
  if (!sheet)
    return format === "mode3" ? t("pictures.comments.mode3") : t("pictures.comments.mode4");
  return t("pictures.comments.sprites", {
    colors: 2 ** sheet.depth,
    order: sheet.order.toUpperCase(),
  });
}

/** The text of NAME.h and NAME.c. They need no other header. */
export function cFilesOf(
  t: Translate,
  converted: Converted,
  name: string,
  fileName: string,
): { header: string; code: string } {
  const mark = markOf(fileName);
  const guard = `${name.toUpperCase()}_PICTURE_H`;
  const arrays = arraysOf(name, converted);
  const header = [
    mark,
    `// ${layoutInWords(t, converted)}`,
    `#ifndef ${guard}`,
    `#define ${guard}`,
    "",
    ...macrosOf(name, converted),
    "",
    ...arrays.map(([array, values]) => `extern const unsigned short ${array}[${values.length}];`),
    "",
    `// ${t("pictures.example")}`,
    "//",
    ...exampleOf(converted, name)
      .trimEnd()
      .split("\n")
      .map((line) => `//   ${line}`.trimEnd()),
    "",
    "#endif\n",
  ];
  const code = [mark, `#include "${name}.h"\n`, ...arrays.map(definitionOf)];
  return { header: header.join("\n"), code: code.join("\n") };
}

function bitmapLines(name: string, { format, picture }: Converted): string[] {
  const [width, height] = [`${name.toUpperCase()}_WIDTH`, `${name.toUpperCase()}_HEIGHT`];
  const isIndexed = format === "mode4";
  // The arrays and VRAM count in 16 bits, which is two pixels of mode 4.
  const [half, bytes] = isIndexed ? [" / 2", width] : ["", `2 * ${width}`];
  const copy =
    picture.width === screenWidth
      ? [`dma_copy(VRAM, ${name}_pixels, sizeof ${name}_pixels);`]
      : [
          `for (int y = 0; y < ${height}; y++) {`,
          `  dma_copy(&VRAM[y * SCREEN_WIDTH${half}],`,
          `           &${name}_pixels[y * ${width}${half}], ${bytes});`,
          "}",
        ];
  return [
    ...(isIndexed ? [`dma_copy(BG_PALETTE, ${name}_palette, sizeof ${name}_palette);`] : []),
    ...copy,
    `REG_DISPCNT = ${isIndexed ? "MODE_4" : "MODE_3"} | BG2_ENABLE;`,
    "while (1) vsync();",
  ];
}

function spriteLines(name: string, { size: [width, height], depth, order }: Sheet): string[] {
  const prefix = name.toUpperCase();
  const shape = width === height ? "SQUARE" : width > height ? "WIDE" : "TALL";
  const size = spriteSizes.flat().findIndex(([w, h]) => w === width && h === height) % 4;
  return [
    `dma_copy(OBJ_PALETTE, ${name}_palette, sizeof ${name}_palette);`,
    `dma_copy(OBJ_TILES, ${name}_tiles, sizeof ${name}_tiles);`,
    "obj_hide_all();",
    "BG_PALETTE[0] = RGB15(8, 10, 14);",
    `REG_DISPCNT = MODE_0 | OBJ_ENABLE${order === "1d" ? " | OBJ_1D_MAP" : ""};`,
    "for (int time = 0;; time++) {",
    `  int frame = time / 16 % ${prefix}_FRAMES;`,
    `  obj_set(0, ATTR0_Y(${(screenHeight - height) / 2}) | ATTR0_${shape} | ATTR0_${depth}BPP,`,
    `          ATTR1_X(${(screenWidth - width) / 2}) | ATTR1_SIZE(${size}),`,
    `          ATTR2_TILE(${prefix}_FRAME_TILE(frame)));`,
    "  vsync();",
    "}",
  ];
}

/** A whole main.c. */
export function exampleOf(converted: Converted, name: string): string {
  const lines = converted.sheet ? spriteLines(name, converted.sheet) : bitmapLines(name, converted);
  const body = lines.map((line) => `  ${line}\n`).join("");
  return `#include <gba.h>\n#include "${name}.h"\n\nint main(void) {\n${body}}\n`;
}
