// A picture becomes C, and that C, run as a program, must show the picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { transparent } from "../../web/core/machine/picture.ts";
import { cFilesOf, exampleOf } from "../../web/core/pictures/c-files.ts";
import { convert, type Converted } from "../../web/core/pictures/convert.ts";
import { cNameOf, destinationOf, suggestedName } from "../../web/core/pictures/names.ts";
import { readPngHeader } from "../../web/core/pictures/png.ts";
import { allSpriteSizes, likelySpriteSize } from "../../web/core/pictures/sprite-sheet.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { runProject, session } from "../c/interpreter.ts";
import { differences } from "./scenes.ts";

const { t } = catalogueOf("en");
const usual = {
  dropsCornerColor: false,
  dithers: false,
  depth: 4,
  spriteSize: [16, 16],
  order: "1d",
};
const backdrop = 8 | (10 << 5) | (14 << 10);

/** `colorAt` gives the GBA's colours, or undefined for a transparent pixel. */
function drawn(width: number, height: number, colorAt, palette?: number[]) {
  const rgba = new Uint8Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    if (color !== undefined)
      rgba.set([(color & 31) * 8, ((color >> 5) & 31) * 8, (color >> 10) * 8, 255], 4 * at);
  }
  return { width, height, rgba, palette };
}

/** A pattern of `count` colours, in which no two tiles and no mirror images are alike. */
const pattern = (count: number) => (x, y) =>
  (1 + (((x * x + 3 * x * y + 7 * y + (y >> 3)) % 251) % count)) * 127;

function converted(source, settings) {
  return convert(t, source, { ...usual, ...settings }) as Converted;
}

function run(result: Converted, name = "art", frames = 8) {
  const { header, code } = cFilesOf(t, result, name, 'a */ "b"\\\n.png');
  const files = { "main.c": exampleOf(result, name), [`${name}.h`]: header, [`${name}.c`]: code };
  const { readouts, pixels } = runProject(files, { frames });
  assert.deepEqual([readouts.error, readouts.warnings], [null, []]);
  return pixels;
}

for (const [format, count] of [
  ["mode3", 251],
  ["mode4", 200],
] as const) {
  test(`${format}: a whole screen, and a picture of an odd size`, () => {
    for (const [width, height] of [
      [240, 160],
      [37, 21],
      [239, 160],
      [1, 1],
    ]) {
      const colorAt = pattern(count);
      const result = converted(drawn(width, height, colorAt), { format });
      const screen = run(result);
      const around = format === "mode4" ? result.palette[0] : 0;
      assert.deepEqual(
        differences(screen, (x, y) => (x < width && y < height ? colorAt(x, y) : around)),
        [],
      );
    }
  });
}

test("sprites of every size show each of their frames, in either depth and order", () => {
  allSpriteSizes.forEach(([width, height], index) => {
    for (const order of ["1d", "2d"]) {
      const depth = (index + order.charCodeAt(0)) % 2 ? 4 : 8;
      const colorAt = (x, y) =>
        (x + 2 * y) % 5 === 0 ? undefined : pattern(depth === 4 ? 15 : 200)(x, y);
      // Three pixels short of two sprites each way.
      const [right, bottom] = [2 * width - 3, 2 * height - 3];
      const settings = { format: "sprites", spriteSize: [width, height], depth, order };
      run(converted(drawn(right, bottom, colorAt), settings));
      for (let frame = 0; frame < 4; frame++) {
        const expected = (screenX, screenY) => {
          const [inX, inY] = [screenX - (240 - width) / 2, screenY - (160 - height) / 2];
          const [x, y] = [inX + (frame % 2) * width, inY + (frame >> 1) * height];
          const isIn =
            inX >= 0 && inX < width && inY >= 0 && inY < height && x < right && y < bottom;
          return (isIn ? colorAt(x, y) : undefined) ?? backdrop;
        };
        assert.deepEqual(
          differences(session.pixels(), expected),
          [],
          JSON.stringify([settings, frame]),
        );
        session.step("16");
        while (session.catchUp());
      }
    }
  });
});

test("too many colours are reduced to near ones, and the program shows what the preview does", () => {
  const colorAt = (x, y) => (x >> 3) | ((y / 5) << 5) | (((x + y) >> 4) << 10);
  const distance = (one, other) =>
    Math.hypot(...[0, 5, 10].map((low) => ((one >> low) & 31) - ((other >> low) & 31)));
  for (const dithers of [false, true]) {
    const result = converted(drawn(240, 160, colorAt), { format: "mode4", dithers });
    assert.match(result.notes.join(), /colours were reduced to 2\d\d/);
    const screen = run(result);
    assert.deepEqual(screen, result.picture.pixels);
    const total = screen.reduce(
      (sum, color, at) => sum + distance(color, colorAt(at % 240, Math.floor(at / 240))),
      0,
    );
    assert.ok(total / screen.length < 1.5, `${total / screen.length}`);
  }
  const sprite = converted(
    drawn(64, 64, (x, y) => (x === y ? undefined : colorAt(3 * x, 2 * y))),
    { format: "sprites" },
  );
  assert.ok(new Set(sprite.picture.pixels).size <= 16);
  assert.ok(
    sprite.picture.pixels.every((color, at) => (color === transparent) === (at % 65 === 0)),
  );
});

test("black is not transparent, and the corner's colour is only when asked", () => {
  const source = drawn(8, 8, (x) => [0x7c1f, 0, 31, undefined][x % 4]);
  const firstRow = (dropsCornerColor) =>
    converted(source, { format: "sprites", spriteSize: [8, 8], dropsCornerColor }).data[0];
  assert.deepEqual([firstRow(false), firstRow(true)], [0x0321, 0x0210]);
});

test("a file's own palette is kept in its order, unless a sprite needs its index 0", () => {
  const palette = [5, 4, 3, 2, 1];
  const first = (format, colors) =>
    converted(
      drawn(2, 1, (x) => colors[x], palette),
      { format },
    ).palette.slice(0, 5);
  assert.deepEqual(first("mode4", [2, 5]), palette);
  assert.deepEqual(first("sprites", [2, undefined]), palette);
  assert.deepEqual(first("sprites", [2, 5]), [0, 2, 5, 0, 0]);
});

test("a picture that is too large is shrunk for the screen, and refused as sprites", () => {
  const colorAt = pattern(200);
  const tripled = drawn(720, 300, (x, y) => colorAt(Math.floor(x / 3), Math.floor(y / 3)));
  const { picture, notes } = converted(tripled, { format: "mode3" });
  assert.match(notes[0], /720 × 300 .* 240 × 100/);
  assert.deepEqual(differences(picture.pixels, colorAt), []);
  assert.match(String(converted(tripled, { format: "sprites" })), /need 107 KB .* 32 KB/);
  assert.match(
    String(converted(drawn(144, 16, colorAt), { format: "sprites", depth: 8, order: "2d" })),
    /128 pixels wide/,
  );
});

test("the size of one sprite is guessed from the picture's", () => {
  const guesses = [
    [32, 16],
    [96, 16],
    [16, 64],
    [20, 12],
    [96, 80],
    [100, 100],
  ].map(([w, h]) => likelySpriteSize(w, h).join("x"));
  assert.deepEqual(guesses, ["32x16", "16x16", "16x16", "32x16", "16x16", "32x32"]);
});

test("any file's name becomes one that compiles", () => {
  const names = {
    "Player Ship (2)": "Player_Ship_2",
    "8-ball": "picture_8_ball",
    café: "cafe",
    ｓｈｉｐ１: "ship1",
    自機: "picture",
    int: "int",
    screen: "screen_picture",
    GBA: "GBA_picture",
    main: "main_picture",
    obj: "obj",
  };
  const result = converted(drawn(8, 8, pattern(3)), { format: "sprites" });
  for (const [given, name] of Object.entries(names)) {
    assert.equal(cNameOf(given), name);
    run(result, name, 0);
  }
});

test("only an earlier conversion of the same picture is replaced without being asked for", () => {
  const { header, code } = cFilesOf(
    t,
    converted(drawn(1, 1, pattern(1)), { format: "mode3" }),
    "picture",
    "自機.png",
  );
  const files = new Map(
    Object.entries({
      "src/main.c": "",
      "include/Ship.h": "mine",
      "art/picture.h": header,
      "art/picture.c": code,
    }),
  );
  assert.deepEqual(
    ["ship.png", "自機.png", "敵.PNG", "art/new.png"].map((name) => suggestedName(files, name)),
    ["ship_2", "picture", "picture_2", "new"],
  );
  assert.equal(destinationOf(files, "ship").state, "taken");
  assert.deepEqual(destinationOf(files, "picture"), {
    header: "art/picture.h",
    code: "art/picture.c",
    state: "replaces",
  });
  assert.deepEqual(destinationOf(files, "new"), {
    header: "src/new.h",
    code: "src/new.c",
    state: "new",
  });
});

test("a PNG's size is read before its pixels, and anything else is not a PNG", () => {
  const file = PNG.sync.write(new PNG({ width: 300, height: 7 }));
  assert.deepEqual(readPngHeader(file), { width: 300, height: 7, palette: undefined });
  for (const other of [file.subarray(0, 20), Buffer.from("GIF89a".padEnd(99)), Buffer.alloc(0)])
    assert.equal(readPngHeader(other), undefined);
});
