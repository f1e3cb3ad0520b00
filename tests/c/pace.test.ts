// Programs that are paced by their own work must go at about the speed of GCC's builds in mGBA.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cyclesInMgba } from "./gcc.ts";
import { runFor } from "./interpreter.ts";

const names = `#include <math.h>
  #include <stdio.h>
  #include <string.h>
  #define VRAM ((short*)0x06000000)
  const short picture[4000] = {1};
  volatile int input = 4000;
  volatile float result;
  char text[20];`;

const optimised = [
  "for (volatile int i = 0; i < 4000; i++) {}",
  "memcpy(VRAM, picture, 2 * input);",
  "memset(VRAM, 0, 2 * input);",
  'for (int i = 0; i < 50; i++) sprintf(text, "Score: %d", i);',
  "for (int i = 0; i < 9; i++) { float a = input / 999.0f; result = sinf(a) * sinf(a) + sinf(a); }",
];

// An optimiser would remove these.
const delays = [
  "int n = input; for (int i = 0; i < n * 10; i++);",
  "int n = input; while (n--) {}",
  "for (unsigned short i = 0; i < 4000; i++);",
  "int n = input / 80; for (int i = 0; i < n; i++) for (int j = 0; j < n; j++);",
];

for (const [level, bodies] of Object.entries({ "-O2": optimised, "-O0": delays })) {
  test(`the estimate is within a third of mGBA's count for ${level}`, () => {
    const sources = bodies.map((body) => `${names} int main(void) { ${body} }`);
    const measured = cyclesInMgba(sources, "rom", level);
    const ratios = sources.map((source, index) => ({
      body: bodies[index],
      ratio: Number(runFor(1, source).cycles) / measured[index],
    }));
    assert.deepEqual(
      ratios.filter(({ ratio }) => !(Math.abs(ratio - 1) < 1 / 3)),
      [],
    );
  });
}
