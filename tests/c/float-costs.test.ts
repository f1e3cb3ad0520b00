// A student's float costs what lesson 6 says. The measuring follows src/rom/measure.cpp.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runRom } from "../../tools/gba/rom.ts";
import { paths } from "../../web/node/paths.ts";
import { romFromSubpixel } from "./roms.ts";

/** Each with its place among the table's `operations`, followed by its `further_operations`. */
const operations: [number, string][] = [
  [4, "real = a + b"],
  [5, "real = a * b"],
  [6, "real = a / b"],
  [7, "real = sinf(b)"],
  [15, "whole = (int)a"],
  [19, "real = sqrtf(a)"],
  [20, "real = floorf(a)"],
];

const loops = [[0, "real = a"], ...operations].map(
  ([, statement], index) => `__attribute__((noinline)) void repeat${index}(volatile float* pair) {
    for (int i = 0; i < 200; i++, pair += 2) {
      float a = pair[0], b = pair[1];
      ${statement};
    }
  }`,
);

const source = `#include "gba.h"
  volatile float real, values[400];
  volatile int whole;
  ${loops.join("\n")}
  void (*volatile loops[])(volatile float*) = {${loops.map((_, index) => `repeat${index}`).join()}};
  int main(void) {
    for (int i = 0; i < 400; i++) values[i] = (1 + rand() % (i % 2 ? 1024 : 65536)) / 256.0f;
    for (int i = 0; i < ${loops.length}; i++) {
      *(vu32*)0x04000104 = 0;
      *(vu32*)0x04000104 = 0x840000;
      *(vu32*)0x04000100 = 0x800000;
      loops[i](values);
      *(vu32*)0x04000100 = 0;
      printf("%u\\n", *(vu16*)0x04000104 << 16 | *(vu16*)0x04000100);
    }
  }`;

const table = readFileSync(join(paths.source, "engine/cost_table.inc"), "utf8");
const rows = [...table.matchAll(/\.operations = \{(.*)\},\s+\.further_operations = \{(.*?)\}/g)];

for (const [row, placement] of ["rom", "rom-fast", "iwram"].entries()) {
  test(`from ${placement}, each float operation costs within 10% of the table`, (context) => {
    const said = rows[row].slice(1).join().split(",").map(Number);
    const rom = romFromSubpixel({ "main.c": source }, placement);
    const [bare, ...cycles] = String(runRom(rom, "run 40 log")[0]).split("\n").map(Number);
    const ratios = operations.map(
      ([place, statement], index) =>
        [statement, (cycles[index] - bare) / 200 / said[place]] as const,
    );
    context.diagnostic(ratios.map(([name, ratio]) => `${name}: ${ratio.toFixed(2)}`).join(", "));
    assert.deepEqual(
      ratios.filter(([, ratio]) => !(Math.abs(ratio - 1) <= 0.1)),
      [],
    );
  });
}
