// The profiler, beside the length of a frame and the GBA's own timers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { costsOfFunctions } from "../../web/core/machine/profile.ts";
import { gba, runProject, session } from "./interpreter.ts";
import { filesIn, projectsFolder } from "./project-files.ts";

const frame = 280_896;
const placements = ["rom", "rom-fast", "iwram", "ewram"];

const waiting = `static void wait(void) {
  while (REG_VCOUNT >= 160) {} // first wait
  while (REG_VCOUNT < 160) {} // second wait
}`;

function profileOf(source: string, placement = "rom", frames = 12) {
  const text = `#include <gba.h>\n${source}`;
  const { readouts } = runProject({ "main.c": text }, { machine: "gba", placement, frames });
  assert.equal(readouts.error, null);
  const profile = gba.profile();
  const numberOf = (mark: string) => text.split("\n").findIndex((line) => line.includes(mark)) + 1;
  const lineWith = (mark: string) => profile.lines.find(({ line }) => line === numberOf(mark));
  return { profile, readouts, lineWith, numberOf };
}

function assertAddsUp({ work, waiting: waited, interrupts, elsewhere, lines, frames }, name = "") {
  const ofLines = lines.reduce((sum, { cycles }) => sum + cycles, 0);
  assert.equal(ofLines + interrupts + elsewhere, work, name);
  assert.equal(work + waited, frames * frame, name);
}

test("the parts add up to the frame exactly, with interrupts, DMA, sound and the BIOS", () => {
  for (const name of ["raster-bars", "jukebox", "swarm", "bios-calls", "stopwatch"]) {
    runProject(filesIn(`${projectsFolder}/${name}`), { machine: "gba", frames: 40 });
    for (let step = 0; step < 20; step++) {
      assertAddsUp(gba.profile(), name);
      session.step("1");
      while (session.catchUp());
    }
  }
});

test("a line's cycles are what the GBA's own timers measure around it", () => {
  for (const placement of placements) {
    const timed = (work: string) => {
      const { profile, readouts } = profileOf(
        `#include <stdio.h>
volatile float speed = 1.5f; volatile int whole = 77; u16 from[300], to[300];
${waiting}
__attribute__((noinline)) void work(void) { ${work} }
int main(void) {
  for (;;) {
    wait();
    REG_TM0CNT = 0; REG_TM0D = 0; REG_TM0CNT = TM_ENABLE;
    work();
    int taken = REG_TM0D;
    printf("%d\\n", taken);
  }
}`,
        placement,
      );
      assertAddsUp(profile);
      const { cycles } = costsOfFunctions(profile).find(({ name }) => name === "work");
      return { byTimer: Number(String(readouts.output).split("\n").at(-2)), cycles };
    };
    // The timer also counts the call and its own reading, which are the same for any work.
    const little = timed("whole = 77;");
    for (const work of [
      "for (int i = 0; i < 100; i++) whole = i;",
      "speed = speed * 1.0f + 0.0f; whole = 1000 / (whole | 64) + 64;",
      "dma_copy(to, from, sizeof to); whole = 77; whole = 77;",
    ]) {
      const much = timed(work);
      assert.ok(much.cycles > 100);
      assert.equal(much.cycles - little.cycles, much.byTimer - little.byTimer, placement + work);
    }
  }
});

test("the library and DMA are charged to the line that called, and inlined code to its own", () => {
  const { profile, lineWith } = profileOf(`volatile float a = 1.5f; volatile int n = 3;
${waiting}
static inline int twice(int x) {
  return x + n; // inlined
}
int main(void) {
  for (;;) {
    a = a * 1.0001f; // float
    n = twice(n) & 7;
    dma_fill((void*)0x06000000, 0, 2000); // fill
    wait();
  }
}`);
  assert.ok(lineWith("// float").library > 0.5 * lineWith("// float").cycles);
  // GBATEK: a unit from IWRAM to VRAM takes two cycles, and a transfer a few more.
  assert.ok(Math.abs(lineWith("// fill").dma - 2000) <= 8, String(lineWith("// fill").dma));
  assert.equal(lineWith("// inlined").function, "twice");
  assert.ok(lineWith("// inlined").cycles > 0);
  assert.deepEqual([profile.interrupts, profile.elsewhere], [0, 0]);
});

test("a line that a branch passes over has no cycles, and the line that it lands on has its own", () => {
  const source = (condition: number) => `volatile int flag = ${condition}, a, b;
${waiting}
int main(void) {
  for (;;) {
    if (flag) {
      a = a * 3 + b; a = a * 5 + b; a = a * 7 + b; // inside
    }
    b = a + b; // after
    wait();
  }
}`;
  for (const placement of placements) {
    const [passed, entered] = [0, 1].map((flag) => profileOf(source(flag), placement));
    assert.equal(passed.lineWith("// inside")?.cycles ?? 0, 0, placement);
    assert.ok(entered.lineWith("// inside").cycles > 0, placement);
    assert.ok(passed.lineWith("// after").cycles > 0, placement);
    assertAddsUp(passed.profile, placement);
    assertAddsUp(entered.profile, placement);
  }
});

test("a function that qsort calls has its own cycles, and qsort's go to its caller", () => {
  const { lineWith, profile } = profileOf(`#include <stdlib.h>
int numbers[40];
${waiting}
int compare(const void* a, const void* b) { return *(int*)a - *(int*)b; }
int main(void) {
  for (;;) {
    for (int i = 0; i < 40; i++) numbers[i] = i * 17 & 31;
    qsort(numbers, 40, sizeof(int), compare); // sort
    wait();
  }
}`);
  assert.equal(lineWith("int compare").library, 0);
  assert.ok(lineWith("// sort").library > lineWith("int compare").cycles);
  assert.equal(profile.elsewhere, 0);
});

test("polling and sleeping are waiting, and a delay loop is work", () => {
  const setUp = "irq_init(tick); irq_enable(IRQ_VBLANK);";
  const ways = {
    "wait();": "",
    "while (REG_DISPSTAT & 1) {} while (!(REG_DISPSTAT & 1)) {}": "",
    "VBlankIntrWait();": setUp,
    "ticked = 0; while (!ticked) {}": setUp,
  };
  for (const [way, before] of Object.entries(ways)) {
    const { profile, lineWith, readouts } = profileOf(`volatile int ticked;
${waiting}
void tick(u16 sources) { ticked = 1; }
int main(void) {
  ${before}
  for (;;) {
    for (volatile int i = 0; i < 500; i++) {} // delay
    ${way}
  }
}`);
    assertAddsUp(profile, way);
    const delay = lineWith("// delay");
    assert.equal(delay.waiting, 0, way);
    assert.ok(delay.cycles > 5000 && profile.work - delay.cycles < 700, `${way} ${profile.work}`);
    assert.equal(readouts.cycles, profile.work);
    assert.equal(profile.interrupts > 0, before !== "", way);
    assert.equal(lineWith("void tick")?.cycles > 0, before !== "", way);
  }
});

test("a loop that misses the vertical blank is shown over all its frames", () => {
  const { profile } = profileOf(`${waiting}
int main(void) {
  for (;;) {
    while (REG_VCOUNT != 100) *(volatile int*)0x02000000 = 1;
    while (REG_VCOUNT != 99) *(volatile int*)0x02000000 = 1;
    wait();
  }
}`);
  assertAddsUp(profile);
  assert.equal(profile.frames, 2);
  // From line 160, round to line 100, and round again to line 99.
  assert.ok(Math.abs(profile.work - (68 + 100 + 227) * 1232) < 200, String(profile.work));
});

test("a line's assembly names what it calls and where it branches, and has all its cycles", () => {
  for (const placement of ["rom", "iwram"]) {
    const { lineWith, numberOf } = profileOf(
      `volatile float a = 1.5f;
${waiting}
int main(void) {
  for (;;) {
    a = a * 1.0001f; // float
    wait();
  }
}`,
      placement,
    );
    const rows = gba.assembly("main.c", numberOf("// float"));
    assert.ok(rows.every(({ isThumb }) => isThumb === (placement === "rom")));
    assert.match(rows.find(({ library }) => library > 0).text, /^bl __aeabi_fmul/);
    assert.equal(
      rows.reduce((sum, { cycles }) => sum + cycles, 0),
      lineWith("// float").cycles,
    );
    const poll = numberOf("// second wait");
    const branch = gba.assembly("main.c", poll).find(({ targetLine }) => targetLine === poll);
    assert.match(branch.text, /^b\w* (main|wait)\+\d+$/);
  }
  assert.deepEqual(gba.assembly("main.c", 1), []);
});
