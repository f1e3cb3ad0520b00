// What "Making a game" says of the hardware. Each of its programs is built by GCC and run in native
// mGBA, and must show what the text says, as it must in the lab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runRom } from "../../tools/gba/rom.ts";
import { readState } from "../../web/node/site/state.ts";
import { gameLessons } from "../support/game.ts";
import { filmInMgba, filmInSubpixel, keysOf } from "./film.ts";
import { romFromMake } from "./saved-zip.ts";

const rgb = (red: number, green: number, blue: number) => red | (green << 5) | (blue << 10);
const [white, orange, blue] = [rgb(31, 31, 31), rgb(31, 20, 0), rgb(10, 22, 31)];

/** `program` is as in "screen-and-keys/mix.c RED:32". */
function filesOf(program: string) {
  const [, name, file, define] = /^(.+)\/(\S+) ?(.*)$/.exec(program);
  const place = { file: gameLessons.find((each) => each.name === name).settings, language: "en" };
  const state = `source=@${file}${define && `&define=${define}`}`;
  return { "main.c": new Map(readState(state, place).parameters).get("source") };
}

function claim(title: string, program: string, script: string, holds) {
  test(`${title} (${program})`, () => {
    const [files, keys] = [filesOf(program), keysOf(script)];
    for (const film of [filmInMgba(romFromMake(files), keys), filmInSubpixel(files, keys, {})])
      holds({ ...film, last: film.screens.at(-1) });
  });
}

const at = (screen, x: number, y: number) => screen[240 * y + x];
const count = (screen, color: number) => screen.filter((each) => each === color).length;
const row = (screen, y: number) => screen.subarray(240 * y, 240 * (y + 1));

/** For a program that is the test's own, in native mGBA alone. */
function printed(body: string): string {
  const source = `#include <gba.h>\n#include <stdio.h>\nint main(void) { ${body} }`;
  return String(runRom(romFromMake({ "main.c": source }), "run 80", "log")[0]).trim();
}

test("a GBA starts with its display off, and no key's bit is 0", () => {
  assert.equal(printed(`printf("%x %x", REG_DISPCNT, REG_KEYINPUT);`), "80 3ff");
});

claim("0x0403 gives a black screen", "screen-and-keys/on.c", "2", ({ last }) =>
  assert.equal(count(last, 0), 38_400),
);
claim("the array goes on in the next row", "screen-and-keys/row.c", "160", ({ last }) =>
  assert.deepEqual(
    [0, 1, 2, 3].map((y) => count(row(last, y), white)),
    [240, 240, 120, 0],
  ),
);
claim("240 along is one down", "screen-and-keys/row.c FIRST:60,STEP:240", "45", ({ last }) =>
  assert.ok(Array.from({ length: 160 }, (_, y) => at(last, 60, y)).every((c) => c === white)),
);
claim("red is lowest", "screen-and-keys/mix.c GREEN:16", "3", ({ last }) =>
  assert.equal(at(last, 0, 80), 543),
);
claim("a red of 32 is a green of 1", "screen-and-keys/mix.c RED:32", "3", ({ last }) =>
  assert.equal(at(last, 0, 80), rgb(0, 1, 0)),
);
claim("a box past the edge comes back", "screen-and-keys/box.c LEFT:210", "125", ({ last }) =>
  assert.deepEqual([at(last, 0, 70), at(last, 0, 71), at(last, 29, 90)], [0, orange, orange]),
);
claim("a held key's bit is 0", "screen-and-keys/keys.c", "2 Right:3", ({ last }) => {
  const lit = (y, color) => [3, 4, 5].map((bit) => at(last, 212 - 22 * bit, y) === color);
  assert.deepEqual(
    [lit(50, blue), lit(94, orange)],
    [
      [true, false, true],
      [false, true, false],
    ],
  );
});
claim(
  "with no erasing there is a trail",
  "screen-and-keys/move.c ERASE:0",
  "2 Down:10 2",
  ({ last }) => assert.equal(count(last, orange), 12 * 32),
);
claim(
  "with no wait, a tap crosses the screen",
  "screen-and-keys/move.c WAIT:0",
  "2 Down:3 6",
  ({ screens }) =>
    assert.ok(screens.slice(5).some((screen) => screen.lastIndexOf(orange) >= 240 * 148)),
);

const [red, green] = [rgb(18, 4, 4), rgb(4, 20, 8)];
claim("volatile sees the key", "screen-and-keys/wait.c", "4 A:6", ({ last }) =>
  assert.equal(at(last, 0, 0), green),
);
claim("a copy does not", "screen-and-keys/wait.c READ_ONCE:1", "4 A:6", ({ last }) =>
  assert.equal(at(last, 0, 0), red),
);
test("without volatile, GCC's program never sees the key, and the lab warns of that", () => {
  const [files, keys] = [filesOf("screen-and-keys/wait.c USE_VOLATILE:0"), keysOf("4 A:6")];
  assert.equal(filmInMgba(romFromMake(files), keys).screens.at(-1)[0], red);
  assert.match(filmInSubpixel(files, keys, {}).warnings[0].message, /without volatile/);
});

test("a line is 1,232 cycles, the blank 83,776, and a frame 228 lines", () => {
  const timed = (from, to) => `
    while (REG_VCOUNT == ${from}) {} while (REG_VCOUNT != ${from}) {}
    REG_TM0CNT = 0; REG_TM0CNT = TM_FREQ_64 | TM_ENABLE;
    while (REG_VCOUNT == ${from}) {} while (REG_VCOUNT != ${to}) {}
    printf("%d ", REG_TM0D * 64);`;
  const seen = printed(timed(10, 110) + timed(160, 0) + timed(227, 227)).split(" ");
  [123_200, 83_776, 280_896].forEach((cycles, index) =>
    assert.ok(Math.abs(seen[index] - cycles) <= 128, seen.join()),
  );
});

claim("each line takes the colour of its moment", "time-and-frames/lines.c", "3", ({ last }) =>
  assert.deepEqual([at(last, 0, 4), at(last, 0, 156)], [rgb(3, 8, 28), rgb(22, 8, 9)]),
);
for (const [cycles, lines] of [
  [60_000, 0],
  [123_200, 32],
  [160_000, 62],
]) {
  claim("work past the blank is seen", `time-and-frames/work.c CYCLES:${cycles}`, "4", ({ last }) =>
    assert.ok(Math.abs(count(last, orange) / 240 - lines) <= 1),
  );
}
for (const [line, isTorn] of [
  [60, true],
  [160, false],
]) {
  claim(
    "only drawing in the blank is whole",
    `time-and-frames/tear.c BEGIN_AT:${line}`,
    "20",
    ({ last }) =>
      assert.equal(row(last, 0).indexOf(orange) !== row(last, 159).indexOf(orange), isTorn),
  );
}
claim(
  "clearing the screen flickers, and is slow",
  "time-and-frames/flicker.c",
  "40",
  ({ screens }) => {
    const seen = screens.slice(10).map((screen) => screen.includes(white));
    assert.deepEqual(new Set(seen), new Set([true, false]));
    const places = screens.map((screen) => screen.indexOf(white)).filter((index) => index >= 0);
    assert.ok(new Set(places).size <= 20);
  },
);
claim("a timer is not slowed by the loop", "time-and-frames/clocks.c LATE:1", "250", ({ last }) =>
  assert.deepEqual([count(row(last, 50), orange), count(row(last, 94), blue)], [80, 160]),
);
claim("a handler runs once a frame", "time-and-frames/interrupt.c", "30", ({ screens }) =>
  assert.equal(count(screens[29], orange) - count(screens[9], orange), 16 * 20),
);
claim("nothing wakes it", "time-and-frames/interrupt.c ALLOW:0,SLEEP:1", "10", ({ last }) =>
  assert.equal(count(last, orange), 0),
);

const ballIn = (screen) => screen.indexOf(rgb(31, 31, 0));
claim("a copy leaves the ball still", "block-breaker/copy.c BY_ADDRESS:0", "110", ({ last }) =>
  assert.equal(ballIn(last), 240 * 130 + 20),
);
claim("a pointer moves it", "block-breaker/copy.c", "110", ({ last }) =>
  assert.equal(ballIn(last), 240 * 38 + 177),
);

const yellow = rgb(31, 28, 0);
claim(
  "sprites spoil nothing, and 0 is transparent",
  "sprites-and-sound/balls.c",
  "60",
  ({ last }) => assert.deepEqual([count(last, 0), count(last, yellow)], [0, 47]),
);
claim("mode 3 has no tile 0", "sprites-and-sound/balls.c TILE:0", "20", ({ last }) =>
  assert.deepEqual([count(last, yellow), at(last, 136, 136)], [0, 0x1111]),
);
claim("a palette changes the screen", "sprites-and-sound/stripes.c", "20", ({ screens }) =>
  assert.notEqual(at(screens[3], 0, 0), at(screens[19], 0, 0)),
);
test("the lowest digit of a tile's row is its leftmost pixel", () => {
  const source = `#include <gba.h>
    int main(void) {
      REG_DISPCNT = MODE_3 | BG2_ENABLE | OBJ_ENABLE;
      obj_hide_all();
      OBJ_PALETTE[16 + 3] = 0x7FFF;
      *(vu32*)OBJ_TILE(512) = 0x00300000;
      obj_set(127, 0, 0, ATTR2_TILE(512) | ATTR2_PALETTE(1));
      while (1) {}
    }`;
  const { screens } = filmInMgba(romFromMake({ "main.c": source }), keysOf("2"));
  assert.deepEqual([screens[1].indexOf(white), count(screens[1], white)], [5, 1]);
});
for (const [inARow, rows] of [
  [1, 32],
  [0, 8],
]) {
  claim(
    "only 1D takes tiles in a row",
    `sprites-and-sound/big.c IN_A_ROW:${inARow}`,
    "3",
    ({ last }) => assert.equal(38_400 - count(last, 0), 32 * rows),
  );
}
claim("DMA counts bytes", "sprites-and-sound/fill.c USE_DMA:1,BYTES_A_PIXEL:1", "4", ({ last }) =>
  assert.equal(count(last, 0), 19_200),
);
test("a loop takes over two frames to fill the screen, and DMA under one", () => {
  const timed = (work) => `
    REG_TM0CNT = 0; REG_TM0CNT = TM_FREQ_64 | TM_ENABLE; ${work}; printf("%d ", REG_TM0D * 64);`;
  const loop = "for (int i = 0; i < 38400; i++) VRAM[i] = 1";
  const seen = printed(timed(loop) + timed("dma_fill(VRAM, 1, 76800)")).split(" ");
  assert.ok(seen[0] > 2 * 280_896 && seen[1] < 280_896, seen.join());
});
test("a note needs the sound on, and then plays by itself", () => {
  const playing = `printf("%d ", REG_SOUNDCNT_X & 1);`;
  const note = `sound_tone(440, 2); vsync(); ${playing}`;
  assert.equal(printed(`${note} sound_init(); ${note}`), "0 1");
});
