// The linker and the run-time of students' ROMs, in native mGBA.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runRom } from "../../tools/gba/rom.ts";
import { paths } from "../../web/node/paths.ts";
import { runFor } from "./interpreter.ts";
import { placements, romFromSubpixel } from "./roms.ts";

function printedBy(source: string, placement = "rom", frames = 30) {
  const rom = romFromSubpixel({ "main.c": source }, placement);
  return String(runRom(rom, `run ${frames} log`)[0]);
}

const everyMemory = `#include "gba.h"
  int one = 1, zero;
  const int four = 4;
  EWRAM_DATA int two = 2;
  EWRAM_DATA int zeros[5000];
  IWRAM_CODE int third(int n) { return printf("%.1f ", n / 3.0f); }
  int main(void) {
    void* volatile places[] = {main, third, &one, (void*)&four, &two, malloc(100000)};
    third(one + two + zero + zeros[4999]);
    for (int i = 0; i < 6; i++) printf("%x", (unsigned)places[i] >> 24);
    printf(" %x", *(vu16*)0x04000204);
  }`;

for (const [placement, places] of Object.entries({
  rom: "833822 0",
  "rom-fast": "833822 4317",
  iwram: "333822 0",
  ewram: "232222 0",
})) {
  test(`for ${placement}, everything is in its memory, and the header is right`, () => {
    assert.equal(printedBy(everyMemory, placement), `1.0 ${places}`);
    const rom = romFromSubpixel({ "main.c": everyMemory }, placement);
    assert.deepEqual([rom[3], rom[0xb2]], [0xea, 0x96]);
    assert.equal(rom.subarray(0xa0, 0xbe).reduce((sum, byte) => sum + byte, 0x19) % 256, 0);
  });
}

test("a ROM has only the routines that its program uses", () => {
  const sizeWith = (statement: string) =>
    romFromSubpixel({ "main.c": `volatile float x; int main(void) { ${statement} }` }).length;
  assert.ok(sizeWith("") < 1500);
  assert.ok(sizeWith("x = x * x;") < 3000);
});

test("every built-in function can be linked", () => {
  const table = readFileSync(join(paths.source, "runtime/builtins.cpp"), "utf8");
  const named = (pattern: RegExp) => [...table.matchAll(pattern)].map((match) => match[1]);
  const maths = named(/of_(?:one|two)\("(\w+)"/g);
  const names = [
    ...named(/\{"([a-z]\w+)", Builtin/g),
    ...maths,
    ...maths.map((name) => `${name}f`),
  ];
  assert.ok(names.length > 70);
  const source = `void* volatile all[] = {${names.join()}}; int main(void) { putchar('0' + !all[0]); }`;
  for (const placement of placements) assert.equal(printedBy(source, placement), "0");
});

test("what C99 added to formats prints as on the checked machine, and so does a long line", () => {
  const source = `#include <math.h>
    int main(void) {
      char cut[6];
      printf("%zu %td %jd %hhd %hhx %hu|%-*.*s|%c%%\\n", sizeof cut, -2, 1LL << 40, 200, 511, -1, 5, 2, "abc", 'x');
      printf("%F %F %a %A %.1a %.0a %#a %a\\n", 1.5, INFINITY, 10.0, 0.1, 1.97, 1.5, 2.0, 0.0);
      printf("[%012a] [%-+12a] [%12.15a] %a %p\\n", -3.0, 3.0, 0.5, 1e300, (void*)16);
      printf("%d %s\\n", snprintf(cut, sizeof cut, "%zu and %zu", 1234u, 5u), cut);
      printf("%1000d|%300s\\n\\nend", 1, "x");
    }`;
  const { output, error } = runFor(1, source);
  assert.equal(error, null);
  assert.equal(printedBy(source, "rom", 60), output);
});

test("exit handlers run last to first, however main ends, but for _Exit and abort", () => {
  const endings = { "": "ba", "exit(1);": "ba", "_Exit(1);": "", "abort();": "" };
  for (const [ending, printed] of Object.entries(endings)) {
    const source = `void a(void) { putchar('a'); } void b(void) { putchar('b'); }
      int main(void) { atexit(a); atexit(b); ${ending} }`;
    assert.equal(printedBy(source), printed, ending);
  }
});

test("a failed assertion says which, and newlib's routines set the program's errno", () => {
  const source = `#include <assert.h>
    #include <errno.h>
    volatile double x = -1;
    int main(void) { x = ldexp(x, 5000); printf("%d ", errno == ERANGE); assert(x == 2); puts("on"); }`;
  assert.equal(printedBy(source), '1 assertion "x == 2" failed\n');
});

test("the heap and arrays of variable length share EWRAM, and never overlap", () => {
  const source = `volatile int size = 100000;
    int main(void) {
      for (int turn = 0; turn < 3; turn++) {
        char array[size];
        array[0] = 1;
        void* block = malloc(size);
        printf("%d%d ", block != NULL, malloc(size) != NULL);
        free(block);
      }
      char too_long[3 * size];
      too_long[size] = 1;
      puts(too_long);
    }`;
  assert.equal(printedBy(source), "10 10 10 stack overflow\n");
});

test("IntrTable's handlers are called, and have stack enough to print", () => {
  const source = `#include "gba.h"
    volatile int count;
    void blank(void) { printf("%.1f ", ++count / 2.0); }
    void (*const IntrTable[])(void) = {blank};
    int main(void) {
      volatile int kept[40];
      for (int i = 0; i < 40; i++) kept[i] = i;
      REG_DISPSTAT = 8;
      REG_IE = IRQ_VBLANK;
      REG_IME = 1;
      while (count < 3) {}
      REG_IME = 0;
      int sum = 0;
      for (int i = 0; i < 40; i++) sum += kept[i];
      printf("%d", sum);
    }`;
  assert.equal(printedBy(source), "0.5 1.0 1.5 780");
});

test("code that IWRAM has no room for runs from the ROM", () => {
  const steps = "x = x * 3 + 1;".repeat(200);
  const parts = Array.from({ length: 12 }, (_, index) => `part${index}`);
  const source = `volatile unsigned x; volatile char large[16000];
    ${parts.map((name) => `void ${name}(void) { ${steps} }`).join("\n")}
    void (*volatile parts[])(void) = {${parts.join()}};
    int main(void) {
      int in_iwram = 0;
      for (int i = 0; i < 12; i++) parts[i](), in_iwram += (unsigned)parts[i] >> 24 == 3;
      printf("%u %d", x + large[0], in_iwram > 0 && in_iwram < 12);
    }`;
  let x = 0;
  for (let step = 0; step < 12 * 200; step++) x = (x * 3 + 1) >>> 0;
  assert.equal(printedBy(source, "iwram"), `${x} 1`);
});

test("a local array that is larger than IWRAM leaves the globals whole", () => {
  const source = `volatile int global = 7;
    int main(void) {
      volatile char local[40000];
      for (int i = 0; i < 40000; i += 4) local[i] = 1;
      printf("%d", global + local[0]);
    }`;
  assert.equal(printedBy(source), "8");
});

test("a call reaches the library past a table of 5 MB", () => {
  const source = `const char table[5000000] = {1, [4999999] = 2}; volatile int last = 4999999;
    int main(void) { printf("%d", table[last]); }`;
  assert.equal(printedBy(source), "2");
});

test("a multiboot image that does not fit names its largest part", () => {
  const source = `volatile char picture[250000] = {1}; int main(void) { printf("%d", picture[0]); }`;
  assert.throws(() => printedBy(source, "ewram"), /EWRAM: it needs \d+ bytes.*262144.*picture/);
});
