// projects.test.ts also plays every whole project from its saved zip.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { runRom } from "../../tools/gba/rom.ts";
import { paths } from "../../web/node/paths.ts";
import { mapOf, openFolder, openZip } from "../core/project-files.ts";
import { sourcesIn } from "./gcc.ts";
import { romFromMake, savedZip } from "./saved-zip.ts";

const printedBy = (rom: Buffer) => String(runRom(rom, "run 10 log")[0]);

const everyMemory = `#include <stdio.h>
  #include <stdlib.h>
  #include "gba.h"
  int one = 1, zero;
  EWRAM_DATA int two = 2;
  __attribute__((section(".sbss"))) int nothing;
  IWRAM_CODE int third(int n) { return n / 3; }
  __attribute__((constructor)) static void first(void) { zero += 10; }
  int main(void) {
    int* heap = malloc(100000);
    printf("%d %d %d %d %d %.2f %x %x %x", one, two, third(9 * one), zero, nothing, 1.5f * two,
           (unsigned)main >> 24, (unsigned)heap >> 24, *(volatile u16*)0x04000204);
  }`;

for (const [placement, end] of Object.entries({
  rom: "8 2 0",
  "rom-fast": "8 2 4317",
  iwram: "3 2 0",
  ewram: "2 2 0",
})) {
  test(`make PLACEMENT=${placement} builds a ROM that runs from there`, () => {
    const rom = romFromMake({ "main.c": everyMemory }, `PLACEMENT=${placement}`);
    assert.equal(printedBy(rom), `1 2 3 10 0 3.00 ${end}\n`);
    assert.equal(rom.subarray(0xa0, 0xbe).reduce((sum, byte) => sum + byte, 0x19) % 256, 0);
  });
}

test("make builds the files that Subpixel does, and finds the headers that it finds", () => {
  const files = {
    "src/main.c": `#include "Speed.H"
      #include "gfx/size.h"
      #include "time.h"
      #include <table.c>
      // #include "ボール $1 #2's.c"
      int ball(void);
      int main(void) {
        uint16_t sum = SPEED + SIZE + TIME + table[0] + ball();
        bool is_set = true;
        printf("%d %d\\n", sum, is_set && !NULL);
      }`,
    "src/table.c": "int table[] = {1000};",
    "src/ボール $1 #2's.c": "int ball(void) { return 10000; }",
    "my tools/convert.c": "int main(void) { return 1; }",
    "include/speed.h": "#define SPEED 1",
    "include/time.h": "#define TIME 100",
    "size.h": "#define SIZE 10",
  };
  assert.equal(printedBy(romFromMake(files)), "11111 1\n");
});

test("a project's own bool and uint32_t do not clash with the library's", () => {
  const source = `typedef enum { false, true } bool;
    typedef unsigned int uint32_t;
    int main(void) { uint32_t n = true; printf("%d\\n", n); }`;
  assert.equal(printedBy(romFromMake({ "main.c": source })), "1\n");
});

test("every starter of the code lab builds", () => {
  const starters = sourcesIn(join(paths.source, "labs/code/starters"));
  assert.ok(starters.size > 2);
  for (const [name, source] of starters)
    assert.equal(romFromMake({ "main.c": source })[0xb2], 0x96, name);
});

test("a project's own Makefile and start-up code are saved as they are", () => {
  const files = { makefile: "all:\n", "start.c": "int own;", "crt.S": "b main", "gba.h": "" };
  const saved = unzipSync(savedZip(files));
  const outsideKit = Object.entries(saved)
    .filter(([path]) => !path.startsWith("game/subpixel-kit/"))
    .map(([path, bytes]) => [path.slice("game/".length), Buffer.from(bytes).toString()]);
  assert.deepEqual(Object.fromEntries(outsideKit), files);
});

test("the zip, and the folder that it unpacks to, open as the same project", async () => {
  const files = { "src/main.c": "int main(void) {}", "a.bin": Uint8Array.of(0, 255) };
  const zip = savedZip(files);
  assert.deepEqual((await openZip(zip)).files, mapOf(files));
  assert.deepEqual((await openFolder(unzipSync(zip))).files, mapOf(files));
});
