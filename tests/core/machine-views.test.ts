// What the views decode from memory, against the pictures that mGBA draws from it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  backgroundsOf,
  cellAt,
  cellSize,
  drawBackground,
  placeOfCell,
  pointShownAt,
  screenOutlines,
} from "../../web/core/machine/backgrounds.ts";
import { findAddress, nameAt } from "../../web/core/machine/memory-map.ts";
import { pixelOf, transparent } from "../../web/core/machine/picture.ts";
import { drawSprite, spritesOf } from "../../web/core/machine/sprites.ts";
import {
  numberOfTile,
  spriteBlock,
  tilesOfBlock,
  tileUsesOf,
  usualDepth,
} from "../../web/core/machine/tile-sheet.ts";
import { Video } from "../../web/core/machine/video.ts";
import { workbench } from "../c/interpreter.ts";
import { dice } from "./dice.ts";
import { differences, showScene } from "./scenes.ts";

const io = 0x04000000;
const oam = 0x07000000;

function expectBackground(writes: number[][]) {
  const { video, screen } = showScene(writes);
  const shown = backgroundsOf(video).filter(({ isShown }) => isShown);
  assert.equal(shown.length, 1);
  const [background] = shown;
  const picture = drawBackground(video, background);
  const sides = [background.width, background.height];
  const pointAt = (x, y) =>
    pointShownAt(video, background, [x, y]).map((place, axis) =>
      background.wraps ? Math.floor(place) & (sides[axis] - 1) : Math.floor(place),
    );
  const colorAt = (x, y) => pixelOf(picture, ...(pointAt(x, y) as [number, number]));
  const wrong = differences(screen, (x, y) =>
    colorAt(x, y) === transparent ? video.color(0) : colorAt(x, y),
  );
  assert.deepEqual(wrong, [], JSON.stringify(writes));

  // A click on the screen must lead to the cell that is drawn there.
  for (let x = 0; x < 240; x += 7) {
    const y = (5 * x) % 160;
    const origin = workbench.pixelOrigin(x, y);
    assert.equal(origin.source === "backdrop", colorAt(x, y) === transparent);
    if (origin.source === "backdrop") continue;
    const [column, row] = pointAt(x, y).map((place) => Math.floor(place / cellSize(background)));
    assert.deepEqual(placeOfCell(background, origin.address - 0x06000000), [column, row]);
    assert.equal(cellAt(video, background, column, row).offset, origin.address - 0x06000000);
  }
}

function affineWrites(roll, layer: number) {
  const matrix = [200 + roll(200), roll(300) - 150, roll(300) - 150, 200 + roll(200)];
  const origin = [roll(30_000) - 10_000, roll(30_000) - 10_000].flatMap((value) => [
    value,
    value >> 16,
  ]);
  return [...matrix, ...origin].map((value, index) => [io + 0x10 * layer + 2 * index, value]);
}

test("regular maps of every size and depth, scrolled", () => {
  const roll = dice(1);
  for (let kind = 0; kind < 8; kind++) {
    const layer = roll(4);
    // Tiles past the backgrounds' 64 KB are not drawn, but mGBA draws one of 16 colours at an edge.
    const block = roll(kind < 4 ? 3 : 4);
    const control = ((kind & 3) << 14) | ((kind >> 2) << 7) | (roll(28) << 8) | (block << 2);
    expectBackground([
      [io + 8 + 2 * layer, control],
      [io + 0x10 + 4 * layer, 100 + roll(900)],
      [io + 0x12 + 4 * layer, 100 + roll(900)],
      [io, 0x100 << layer],
    ]);
  }
});

test("affine maps of every size, turned, with and without wrapping", () => {
  const roll = dice(2);
  for (let kind = 0; kind < 8; kind++) {
    const [mode, layer] = [
      [1, 2],
      [2, 2],
      [2, 3],
    ][kind % 3];
    const control = ((kind & 3) << 14) | ((kind >> 2) << 13) | (roll(24) << 8) | (roll(4) << 2);
    expectBackground([
      [io + 8 + 2 * layer, control],
      ...affineWrites(roll, layer),
      [io, mode | (0x100 << layer)],
    ]);
  }
});

test("each page of each bitmap mode, plain and turned", () => {
  const roll = dice(3);
  for (const control of [0x403, 0x404, 0x414, 0x405, 0x415]) {
    expectBackground([[io, control]]);
    expectBackground([...affineWrites(roll, 2), [io, control]]);
  }
});

test("sprites of every size, depth and mapping, mirrored, turned and over the edges", () => {
  const roll = dice(4);
  for (let scene = 0; scene < 16; scene++) {
    const writes = [];
    // Few enough for the hardware to draw them all on one line.
    for (let number = 0; number < 4; number++) {
      const size = (4 * scene + number) % 12;
      const kind = [0, 0, 1, 3][roll(4)];
      const first = ((roll(150) - 30) & 255) | (kind << 8) | (roll(2) << 13) | ((size >> 2) << 14);
      const second =
        ((roll(260) - 40) & 511) | (kind ? roll(2) << 9 : roll(4) << 12) | ((size & 3) << 14);
      const attributes = [first, second, roll(1024) | (roll(16) << 12)];
      writes.push(...attributes.map((value, which) => [oam + 8 * number + 2 * which, value]));
    }
    for (let part = 0; part < 8; part++) writes.push([oam + 8 * part + 6, roll(700) - 350]);
    writes.push([io, 0x1000 | ((scene & 1) << 6) | (scene % 4 === 3 ? 4 : 0)]);

    const { video, screen } = showScene(writes);
    const shown = spritesOf(video).filter(({ visibility }) => visibility === "shown");
    const pictures = shown.map((sprite) => drawSprite(video, sprite));
    const colorAt = (x, y) =>
      shown
        .map(({ box }, index) => pixelOf(pictures[index], x - box.x, y - box.y))
        .find((color) => color !== transparent);
    assert.deepEqual(
      differences(screen, (x, y) => colorAt(x, y) ?? video.color(0)),
      [],
      `scene ${scene}`,
    );
  }
});

/** A machine whose memory is zero, but for these 16-bit values. */
function videoWith(...writes: number[][]) {
  return new Video((start, count) => {
    const bytes = Buffer.alloc(count);
    for (const [address, value] of writes) {
      if (address >= start && address < start + count) bytes.writeUInt16LE(value, address - start);
    }
    return bytes;
  });
}

test("the screen is outlined again on each side that it wraps over", () => {
  const topLefts = (x, y) => {
    const video = videoWith([io, 0x100], [io + 0x10, x], [io + 0x12, y]);
    return screenOutlines(video, backgroundsOf(video)[0]).map(([corner]) => corner.join());
  };
  assert.deepEqual(topLefts(16, 96), ["16,96"]);
  assert.deepEqual(topLefts(300, 0), ["44,0", "-212,0"]);
  assert.deepEqual(topLefts(17, 97), ["17,97", "-239,97", "17,-159", "-239,-159"]);
});

test("a tile is shown in the colours that a map or a sprite gives it", () => {
  const video = videoWith(
    [io, 0x1340],
    [io + 8, 31 << 8],
    [io + 10, (30 << 8) | 0x84],
    [0x0600f800, 5 | (3 << 12)],
    [oam + 10, 1 << 14],
    [oam + 12, 8 | (2 << 12)],
  );
  const uses = tileUsesOf(video);
  assert.deepEqual(
    [0, 1, spriteBlock].map((block) => usualDepth(uses, block)),
    [4, 8, 4],
  );
  assert.deepEqual(
    tilesOfBlock(uses, 0, 4)
      .slice(4, 6)
      .map(({ firstColor }) => firstColor),
    [0, 48],
  );
  assert.equal(tilesOfBlock(uses, 0, 4, 7)[5].firstColor, 112);
  const last = tilesOfBlock(uses, spriteBlock, 4)[11];
  assert.deepEqual(
    [numberOfTile(last), last.firstColor, uses.get(last.offset).users],
    [11, 288, [1]],
  );
});

test("a sprite that cannot be seen says why", () => {
  const why = (control, first, second = 0, third = 0) =>
    spritesOf(videoWith([io, control], [oam, first], [oam + 2, second], [oam + 4, third]))[0]
      .visibility;
  assert.equal(why(0x1000, 0x0200), "hidden");
  assert.equal(why(0x0000, 0), "off");
  assert.equal(why(0x1003, 0, 0, 511), "lowTile");
  assert.equal(why(0x1003, 0, 0, 512), "shown");
  assert.deepEqual(
    [159, 160, 248, 249].map((y) => why(0x1000, y)),
    ["shown", "offScreen", "offScreen", "shown"],
  );
  assert.deepEqual(
    [239, 240, 504, 505].map((x) => why(0x1000, 0, x)),
    ["shown", "offScreen", "offScreen", "shown"],
  );
  assert.equal(why(0x1000, 0x0800), "window");
  assert.equal(why(0x1000, 0xc000), "noShape");
});

test("an address is found by a variable's name, or however it is written", () => {
  const objects = [{ name: "face", type: "int[2]", address: 0x03000010, size: 8 }];
  for (const text of [
    "face",
    " &face ",
    "0x03000010",
    "3000010",
    "０ｘ０３００００１０",
    "0300:0010h",
    "0X0300_0010u",
  ])
    assert.equal(findAddress(objects, text), 0x03000010, text);
  for (const text of ["", "faces", "0x", "0x103000010", "-4"])
    assert.equal(findAddress(objects, text), undefined, text);
  assert.deepEqual(
    [15, 16, 23, 24].map((low) => nameAt(objects, 0x03000000 + low)),
    [undefined, "face", "face + 7", undefined],
  );
});
