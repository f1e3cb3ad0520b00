// Black on the black screen: what an exercise takes for painting it, and what for leaving it alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pixelDifference } from "../../web/core/grading/pixel-difference.ts";
import { buildExercise } from "../support/one-task.ts";

const passes = /draws the right pixels/;
const declarations = `declarations: "#include <gba.h>\\n#define SCREEN ((volatile u16*)0x06000000)"`;

/** It does `step` for four pixels `p` of a row, with the colours `c` of a sprite. 0 is transparent. */
const row = (step: string) =>
  `void row(int x) { static const u16 sprite[] = {31, 0, 0, 31}; for (int i = 0; i < 4; i++) { volatile u16* p = &SCREEN[x + i]; u16 c = sprite[i]; ${step} } }`;

async function rowExercise(answer: string, keys = "") {
  const built = await buildExercise(`
    ${declarations}
    function: void row(int x)
    cases: [10]
    starter: "${row("*p = 5;")}"
    answer: "${row(answer)}"
    ${keys}`);
  return { ...built, judgeStep: (step: string) => built.judge(row(step)) };
}

const skipping = ["if (c) *p = c;", "*p = c ? c : *p;", "*p |= c;", "*p ^= c;"];
const painting = ["*p = c;", "u16 under = *p; *p = c;", "*p = c ? *p ^ c : 0;"];

test("a sprite may not paint its transparent pixels, however either answer reads the screen", async () => {
  for (const answer of skipping.slice(0, 2)) {
    const { judgeStep } = await rowExercise(answer);
    for (const step of skipping) assert.match(judgeStep(step), passes, step);
    for (const step of painting)
      assert.match(judgeStep(step), /paints the pixel \(x = 11, y = 0\) black, but/, step);
  }
});

test("an eraser must paint, and only where it should", async () => {
  const { judgeStep, judge } = await rowExercise("*p = 0;");
  for (const step of ["*p = 0;", "if (*p) *p = 0;", "*p ^= *p;", "*p = 31; *p = 0;"])
    assert.match(judgeStep(step), passes, step);
  for (const step of ["", "*p |= 0;", "if (i) *p = 0;"])
    assert.match(judgeStep(step), /leaves the pixel \(x = 10, y = 0\) alone, but should/, step);
  assert.match(judgeStep("p[1] = p[0] = 0;"), /paints the pixel \(x = 14, y = 0\) black/);

  const filling = (fill: string) => `#include <string.h>\nvoid row(int x) { ${fill} }`;
  const byDma = (count: number) =>
    filling(`static u16 zero; volatile u32* dma = (volatile u32*)0x040000D4;
      dma[0] = (u32)&zero; dma[1] = (u32)&SCREEN[x]; dma[2] = 0x81000000 | ${count};`);
  assert.match(judge(filling("memset((void*)&SCREEN[x], 0, 8);")), passes);
  assert.match(judge(byDma(4)), passes);
  assert.match(judge(byDma(5)), /paints the pixel \(x = 14, y = 0\) black/);
});

test("a driver that clears the screen hides nothing", async () => {
  const driver = `driver: "void scene(int x) { for (int i = 0; i < 240; i++) SCREEN[i] = 0; row(x); }"`;
  const { judgeStep } = await rowExercise("if (c) *p = c;", driver);
  for (const step of skipping) assert.match(judgeStep(step), passes, step);
  for (const step of painting) assert.match(judgeStep(step), /black, but should leave/, step);
});

test("a flood fill may look for black, or for the border", async () => {
  const fill = (stop: string) =>
    `void fill(int x) { if (${stop}) return; SCREEN[x] = 31; fill(x - 1); fill(x + 1); }`;
  const [forBlack, forBorder] = [fill("SCREEN[x] != 0"), fill("SCREEN[x] == 9 || SCREEN[x] == 31")];
  const scanning = `void fill(int x) { while (SCREEN[x - 1] != 9) x--; while (!SCREEN[x]) SCREEN[x++] = 31; }`;
  for (const answer of [forBlack, forBorder]) {
    const { judge } = await buildExercise(`
      ${declarations}
      function: void fill(int x)
      driver: "void scene(int x) { SCREEN[5] = SCREEN[12] = 9; fill(x); }"
      cases: [8]
      starter: "void fill(int x) {}"
      answer: "${answer}"`);
    for (const code of [forBlack, forBorder, scanning]) assert.match(judge(code), passes, code);
    assert.match(judge(scanning.replace("{", "{ SCREEN[0] = 0;")), /\(x = 0, y = 0\) black/);
  }
});

test("in mode 4, a pixel's neighbour must be kept", async () => {
  const plot = (value: string) =>
    `void dot(int x) { volatile u16* p = &SCREEN[x / 2]; *p = ${value}; }`;
  const { judge } = await buildExercise(`
    ${declarations}
    function: void dot(int x)
    driver: "void scene(int x) { REG_DISPCNT = 0x404; ((volatile u16*)0x05000000)[1] = 31; dot(x); }"
    cases: [3]
    starter: "void dot(int x) {}"
    answer: "${plot("(*p & 0xFF) | 0x100")}"`);
  assert.match(judge(plot("*p % 256 + 256")), passes);
  assert.match(judge(plot("0x100")), /paints the pixel \(x = 2, y = 0\) black/);
});

test("a teacher can let black go either way", async () => {
  for (const keys of ["ignore: [black]", `either: "${row("if (c) *p = c;")}"`]) {
    const { judgeStep } = await rowExercise("*p = c;", keys);
    for (const step of [...skipping, ...painting]) assert.match(judgeStep(step), passes, step);
    assert.match(judgeStep("*p = 31;"), /\(x = 11, y = 0\), which should not be drawn/);
  }
});

test("missing, extra and miscoloured pixels are told apart, and a colour is spelled as one", async () => {
  const head = "void bar(int x, u16 color)";
  const { reportOn } = await buildExercise(`
    ${declarations}
    function: ${head}
    cases: ["31, 31"]
    starter: "${head} {}"
    answer: "${head} { SCREEN[x] = SCREEN[x + 1] = color; }"`);
  const { verdict } = reportOn(`${head} { SCREEN[x + 1] = 32; SCREEN[x + 2] = 0; }`);
  assert.equal(
    verdict.message,
    "bar(x = 31, color = RGB15(31, 0, 0)) gives the pixel (x = 32, y = 0) the colour RGB15(0, 1, 0), but it should be RGB15(31, 0, 0).",
  );
  const { rows } = pixelDifference(verdict.drawnPixels, verdict.wantedPixels);
  assert.deepEqual(
    rows.flat().flatMap(({ x, fault }) => (fault ? [`${x} ${fault}`] : [])),
    ["31 missing", "32 color", "33 extra"],
  );
});
