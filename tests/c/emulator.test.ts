// `machine=gba`, and ROMs that were built elsewhere.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { filmInMgba, isSameScreen, keysOf, recordingOf } from "./film.ts";
import { romOfProject } from "./gcc.ts";
import { gba, runProject, session, workbench } from "./interpreter.ts";
import { filesIn, projectsFolder } from "./project-files.ts";

const onGba = (source: string, frames = 5) =>
  runProject({ "main.c": source }, { machine: "gba", frames }).readouts;

function goTo(frame: number) {
  session.seek(String(frame));
  while (session.catchUp());
}

function runGuest(rom: Uint8Array, keys: number[] = []) {
  gba.check(rom);
  session.open("code", [["machine", "gba"]]);
  gba.runGuest(rom, "guest.gba");
  session.reset();
  session.setRecording(recordingOf(keys));
}

const gccRom = romOfProject(join(projectsFolder, "raster-bars"), "-mthumb -O2", false);

test("GCC's ROMs show, frame for frame, what they show in native mGBA", () => {
  const multiboot = romOfProject(join(projectsFolder, "block-breaker"), "-marm -O", true);
  const keys = keysOf("20 A:3 Up:20 Left:3 20");
  for (const rom of [gccRom, multiboot]) {
    const { screens } = filmInMgba(rom, keys);
    runGuest(rom, keys);
    assert.ok(!isSameScreen(screens[15], screens.at(-1)));
    for (let frame = 15; frame <= keys.length; frame++) {
      goTo(frame);
      assert.ok(isSameScreen(session.pixels(), screens[frame - 1]), `frame ${frame}`);
    }
  }
});

test("going back gives the very same machine, however far", () => {
  const input = recordingOf(keysOf("20 A:2 50 B:2 25 Start:2 15"));
  runProject(filesIn(join(projectsFolder, "jukebox")), { machine: "gba", input });
  const stateAt = (frame: number) => {
    goTo(frame);
    const memory = [workbench.peek(0x03000000, 0x8000), workbench.peek(0x04000000, 0x210)];
    return [session.pixels().slice(), session.readouts(), gba.profile(), ...memory];
  };
  // Far enough for some snapshots to have been dropped.
  const frames = [0, 29, 31, 75, 500, 899, 900];
  const forward = frames.map(stateAt);
  assert.deepEqual(frames.toReversed().map(stateAt).reverse(), forward);
});

test("printed text, the end, warnings and compile errors are as on the checked machine", () => {
  for (const body of [
    'printf("one\\n\\n%0300d\\nunfinished", 7);',
    'int n; printf("waiting"); if (n = 1) for (;;) {}',
    "return missing;",
  ]) {
    const source = `#include <stdio.h>\nint main(void) { ${body} }`;
    const checked = runProject({ "main.c": source }).readouts;
    const { state } = workbench.report();
    assert.deepEqual(
      { ...onGba(source), cycles: 0, frame: 0 },
      { ...checked, cycles: 0, frame: 0 },
      body,
    );
    assert.equal(workbench.report().state, state);
  }
});

test("the views see the ROM's variables, and its sound is kept", () => {
  onGba("short score = 0x1234; int main(void) { for (;;) *(volatile short*)&score; }");
  const score = workbench.memoryObjects().find(({ name }) => name === "score");
  assert.deepEqual([score.type, ...workbench.peek(score.address, 2)], ["short", 0x34, 0x12]);

  const input = recordingOf(keysOf("20 A:2"));
  runProject(filesIn(join(projectsFolder, "jukebox")), { machine: "gba", input, frames: 22 });
  workbench.keepSound(true);
  goTo(32);
  const samples = new Int16Array(workbench.takeSound().buffer);
  workbench.keepSound(false);
  // Both channels of ten frames, at 32,768 Hz.
  assert.ok(Math.abs(samples.length / 2 - (10 * 32_768) / 59.7275) < 80, String(samples.length));
  assert.ok(samples.some((sample) => Math.abs(sample) > 500));
});

test("a jump to nowhere stops the ROM at its line", () => {
  const { error } = onGba(`void (*volatile wild)(void) = (void*)0x01000000;
int main(void) {
  wild();
}`);
  assert.deepEqual([error.line, /jumped to 0x01000000/.test(error.message)], [3, true]);
});

test("a file that is no ROM is named for what it is, and the program runs on", () => {
  const gameBoy = new Uint8Array(32_768);
  gameBoy.set([0x00, 0xc3, 0x50, 0x01, 0xce, 0xed, 0x66, 0x66, 0xcc, 0x0d, 0x00, 0x0b], 0x100);
  const tooLarge = new Uint8Array(32 * 1024 * 1024 + 4);
  tooLarge.set(gccRom);
  const before = onGba('#include <stdio.h>\nint main(void) { puts("mine"); }');
  for (const [file, words] of [
    [new Uint8Array(), /is empty/],
    [zipSync({ "game.gba": gccRom }), /archive/],
    [Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), /picture/],
    [gameBoy, /Game Boy Color/],
    [Buffer.from("\x7fELF\x01\x01"), /objcopy/],
    [Buffer.from("int main(void) {}"), /not a GBA ROM/],
    [gccRom.subarray(0, 100), /cut off.*100 bytes/],
    [gccRom.subarray(0, 400), /cut off.*400 bytes/],
    [tooLarge, /too large/],
  ])
    assert.throws(() => gba.check(file), words);
  assert.deepEqual([session.readouts(), before.output], [before, "mine\n"]);
});

test("a damaged ROM never breaks the emulator", () => {
  let seed = 1;
  const random = (below: number) => ((seed = (seed * 48_271) % 2_147_483_647) >> 4) % below;
  let ran = 0;
  for (let trial = 0; trial < Number(process.env.SUBPIXEL_SEEDS ?? 20); trial++) {
    const rom = Uint8Array.from(gccRom);
    for (let byte = 0; byte < 1 << random(9); byte++) rom[4 + random(rom.length - 4)] = random(256);
    try {
      runGuest(rom);
    } catch (error) {
      assert.match(error.message, /cut off/);
      continue;
    }
    goTo(5);
    assert.doesNotMatch(session.readouts().error?.message ?? "", /emulator has stopped/);
    ran++;
  }
  assert.ok(ran >= 5);
});

test("a BIOS call that could hold up the page is stopped", () => {
  const { error } = onGba(`#include <gba.h>
int main(void) {
  register int from asm("r0") = 0x02000000, to asm("r1") = 0x02000000, count asm("r2") = 1 << 30;
  asm volatile("swi 0x0E" : : "r"(from), "r"(to), "r"(count));
}`);
  assert.match(error.message, /BIOS call was given far more data/);
});
