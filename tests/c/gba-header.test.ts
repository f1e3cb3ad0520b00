// gba.h with GCC and here, beside its reference page and the registers that the page shows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { meaningIn } from "../../web/core/machine/bit-fields.ts";
import { registerGroups } from "../../web/core/machine/registers/groups.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { gbaHeader, gbaReference } from "../../web/node/site/gba-header.ts";
import { filmInMgba, filmInSubpixel, keysOf } from "./film.ts";
import { romOfProject } from "./gcc.ts";
import { runFor } from "./interpreter.ts";
import { filesIn } from "./project-files.ts";

const folder = join(import.meta.dirname, "gba-header");
const header = gbaHeader();
const registers = registerGroups(catalogueOf("en").t, String).flatMap((group) => group.registers);

const printed = `bios -6 31 4000
fast fill 7 0
set 20001 3
dma ab00ab ab 40003 7
blanks 2 at line 160
overflows 1
sound 89
mode 3 0 0 c41
mode 4 201
keys 21
`;

function expectOutcome({ log, screens }) {
  assert.equal(log, printed);
  const screen = screens.at(-1);
  assert.deepEqual([...screen.subarray(5 * 240 + 10, 5 * 240 + 13)], [0x001f, 0x03e0, 0]);
  // A sprite of 8 by 8, twice as large, with 4 columns off the screen.
  assert.equal(screen.filter((color) => color === 0x7c00).length, 12 * 16);
  assert.equal(screen.indexOf(0x7c00), 100 * 240);
}

const keys = keysOf("A+Left:12");

for (const options of ["-mthumb -O0", "-mthumb -O2", "-marm -O0", "-marm -O2"]) {
  test(`every function of gba.h works when built by GCC with ${options}`, () => {
    expectOutcome(filmInMgba(romOfProject(folder, options, false), keys));
  });
}

test("every function of gba.h works here", () => {
  const film = filmInSubpixel(filesIn(folder), keys, {});
  assert.equal(film.error, null);
  expectOutcome(film);
});

function gcc(input: string, ...words: string[]) {
  const options = ["-mcpu=arm7tdmi", "-xc", ...words, "-"];
  return execFileSync("arm-none-eabi-gcc", options, { input, encoding: "utf8" });
}

test("GCC has no warning about it, and the reference has each of its names, in each language", () => {
  const included = `#include "${header.path}"\n`;
  for (const standard of ["c99", "gnu17"])
    gcc(included, `-std=${standard}`, "-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only");

  const macrosIn = (source) => gcc(source, "-E", "-dM").match(/(?<=^#define )\w+/gm);
  const builtIn = macrosIn("");
  const macros = macrosIn(included).filter((name) => !builtIn.includes(name));
  const assembly = gcc(included, "-S", "-fkeep-inline-functions", "-fkeep-static-functions", "-o-");
  const functions = assembly.match(/\w+(?=, %function)/g);
  const names = [...macros, ...functions].filter((name) => !/_$|^SUBPIXEL/.test(name));
  assert.ok(macros.length > 200 && functions.length > 25);

  for (const language of ["en", "ja"] as const) {
    const entries = gbaReference(language).flatMap((section) => section.entries);
    const explained = entries.flatMap(({ code }) => code.match(/\w+/g));
    assert.deepEqual(
      names.filter((name) => !explained.includes(name)),
      [],
    );
    assert.ok(entries.every(({ text }) => /[ぁ-ん]/.test(text) === (language === "ja")));
    const mentioned = entries.flatMap(({ text }) => text.match(/\b[A-Za-z\d]+_\w+/g) ?? []);
    assert.deepEqual(
      mentioned.filter((name) => !names.includes(name)),
      [],
    );
  }
});

function valuesOf(expressions: string[]) {
  const lines = expressions.map((each) => `printf("%u ", (unsigned)(${each}));`);
  const { output, error } = runFor(0, `#include <gba.h>\nint main(void) { ${lines.join("\n")} }`);
  assert.equal(error, null);
  return String(output).trim().split(" ").map(Number);
}

test("the view of the registers has each of gba.h's, at its address and of its size", () => {
  const names = header.text.match(/(?<=^#define REG_)(?!IFBIOS|ISR|DEBUG)\w+(?= )/gm);
  const values = valuesOf(names.flatMap((name) => [`&REG_${name}`, `sizeof REG_${name}`]));
  const shown = names.map((name) => registers.find((register) => register.name === name));
  assert.deepEqual(
    shown.flatMap((register) => [register?.address, register?.bytes]),
    values,
  );

  for (const { name, bytes, fields } of registers) {
    const ends = fields.map(({ low, count }) => low + count);
    assert.ok(
      fields.every(({ low }, index) => low >= (ends[index - 1] ?? 0)),
      name,
    );
    assert.ok(ends.every(Number.isInteger) && ends.at(-1) <= 8 * bytes, name);
  }
});

test("the view explains gba.h's flags as what they are", () => {
  const cases = [
    [
      "DISPCNT",
      "MODE_4 | SHOW_PAGE_1 | BG2_ENABLE | WIN1_ENABLE",
      "Mode 4: two pages of indexes; Page shown 1; Background 2 on; Window 1 on",
    ],
    [
      "DISPSTAT",
      "STAT_VCOUNT_IRQ | STAT_VCOUNT(99)",
      "Interrupt at the chosen line on; Chosen line 99",
    ],
    [
      "BG2CNT",
      "BG_8BPP | BG_SCREEN_BLOCK(31) | BG_SIZE(1)",
      "Colours 256; Map in block 31 (0x0600F800); Size 512 × 256; affine 256 × 256",
    ],
    ["BG3X", "-384", "x -384 / 256 = -1.5"],
    ["WIN0H", "WIN_SPAN(40, 200)", "Ends before 200; Begins at 40"],
    [
      "BLDCNT",
      "LAYER_OBJ | BLEND_BLACK | BLEND_BELOW(LAYER_BG(1))",
      "Top: Sprites on; Effect fade to black; Below: Background 1 on",
    ],
    [
      "DMA1CNT",
      "DMA_DST_FIXED | DMA_32 | DMA_AT_FIFO | 4",
      "Units to copy 4; Destination stays; Bits in a unit 32; Timing when sound needs it",
    ],
    ["TM1CNT", "TM_FREQ_1024 | TM_ENABLE", "Cycles a count 1024 (16384 Hz); Enabled on"],
    ["IE", "IRQ_TIMER(3) | IRQ_DMA(0) | IRQ_KEYPAD", "Timer 3 on; DMA 0 on; Keys on"],
    ["KEYCNT", "KEY_LEFT | KEY_R | KEYCNT_ALL", "Left on; R on; Condition all are held"],
    ["SOUND1CNT_X", "TONE_HZ(440)", "Pitch 441 Hz"],
    [
      "SOUND2CNT_L",
      "TONE_DUTY(2) | TONE_FADE(4) | TONE_VOLUME(12)",
      "Duty 50%; Volume changes every 63 ms; First volume 12 / 15",
    ],
    [
      "SOUNDCNT_H",
      "SOUND_B_TIMER_1 | SOUND_TONES_FULL",
      "Channel 1–4: Volume 100%; Channel B: Timer 1",
    ],
  ];
  const values = valuesOf(cases.map(([, flags]) => flags));
  cases.forEach(([name, , expected], index) => {
    const { fields } = registers.find((register) => register.name === name);
    const set = fields.filter((field) => meaningIn(field, values[index]) !== meaningIn(field, 0));
    assert.equal(
      set.map((field) => `${field.name} ${meaningIn(field, values[index])}`).join("; "),
      expected,
    );
  });
});
