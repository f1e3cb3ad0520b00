// mGBA is the referee: the ROM against the engine that the site ships.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { costTablePath, measureCosts } from "../../tools/gba/cost-table.ts";
import { commands, readReport, readScreen, runRom, withTestSettings } from "../../tools/gba/rom.ts";
import { openBareEngine } from "../../web/node/site/headless-engine.ts";
import { paths } from "../../web/node/paths.ts";

const { session } = await openBareEngine(paths.engine, "en");
const numbers = ["int", "fixed", "float", "dda"];
const placements = ["rom", "rom-fast", "iwram"];
const orange = 31 + (21 << 5) + (5 << 10);

let state = 6;
/** Both ends are included. */
function between(low: number, high: number) {
  state = (state * 48271) % 2147483647;
  return low + (state % (high - low + 1));
}
const oneOf = (...options) => options[between(0, options.length - 1)];

function romFor(lab: string, parameters) {
  session.open(
    lab,
    Object.entries(parameters).map(([name, value]) => [name, String(value)]),
  );
  const rom = session.patchedRom(readFileSync(paths.rom));
  assert.ok(rom);
  return rom;
}

function after(rom, frames: number, ...first: string[]) {
  const { untilFrame, report, screen } = commands;
  const dumps = runRom(withTestSettings(rom, frames), ...first, untilFrame(frames), report, screen);
  return { ...readReport(dumps[0]), screen: readScreen(dumps[1]) };
}

const placesOf = (pixels, color) => [...pixels.keys()].filter((index) => pixels[index] === color);

await test("after 600 frames the ball has the same bits and pixels, in every type and placement", () => {
  for (let trial = 0; trial < 24; trial++) {
    const velocity = () =>
      oneOf(between(-1600, 1600) / 100, `${between(-40, 40)}/${between(3, 97)}`);
    const parameters = {
      number: numbers[trial % 4],
      x0: between(0, 2350) / 10,
      y0: between(0, 155),
      dx: velocity(),
      dy: velocity(),
      aim: oneOf("xy", "xy", "angle"),
      angle: between(-180, 180),
      bits: oneOf(8, 8, between(0, 16)),
      rounding: oneOf("nearest", "truncate"),
      storeRounded: oneOf("off", "off", "on"),
    };
    const rom = Buffer.from(romFor("motion", parameters));
    rom.writeInt32LE(trial % 3, rom.indexOf("SUBPIXEL-PARAMS") + 28);
    const { frames, settings, positions, screen } = after(rom, 600);
    session.step("600");
    const { x, y } = session.readouts();
    const label = JSON.stringify(parameters);
    assert.deepEqual([frames, ...settings.slice(0, 3)], [600, 0, trial % 4, trial % 3]);
    assert.deepEqual(positions[parameters.number], [x, y], label);

    // The lab also draws a trail, whose newest dot can be as bright as the ball.
    const [ball, pixels] = [placesOf(screen, orange), session.pixels()];
    const { px, py } = session.readouts();
    assert.deepEqual([ball.length, ball[0]], [25, py * 240 + px], label);
    assert.ok(ball.every((place) => pixels[place] === orange));
  }
});

await test("many balls give the very same screen", () => {
  for (const number of numbers) {
    for (const placement of placements) {
      const rom = romFor("budget", { number, placement, balls: between(20, 60) });
      session.step("600");
      assert.deepEqual(after(rom, 600).screen, session.pixels(), `${number}, ${placement}`);
    }
  }
  const rom = romFor("budget", { number: "dda", placement: "iwram", balls: 10_000 });
  session.step("60");
  assert.deepEqual(after(rom, session.readouts().pictures).screen, session.pixels());
});

await test("lines have the same pixels, on the screen or partly off it", () => {
  for (let trial = 0; trial < 36; trial++) {
    const margin = trial < 24 ? 0 : 160;
    const across = () => between(-margin, 239 + margin);
    const down = () => between(-margin, 159 + margin);
    const parameters = {
      method: ["dda", "fixed", "float"][trial % 3],
      x0: across(),
      y0: down(),
      x1: across(),
      y1: down(),
      start: oneOf("1/2", "0"),
      routine: oneOf("all", "all", "one"),
    };
    const { screen } = after(romFor("line", parameters), 1);
    const expected = session
      .readouts()
      .points.filter(([x, y]) => x >= 0 && x < 240 && y >= 0 && y < 160)
      .map(([x, y]) => y * 240 + x)
      .sort((a, b) => a - b);
    assert.deepEqual(placesOf(screen, orange), expected, JSON.stringify(parameters));
  }
});

await test("the keys switch the scene, the number type, the placement and the count", () => {
  const press = (key) => `keys ${key} run 20 keys 0 run 20`;
  const [a, select, right, up, r] = [1, 4, 16, 64, 256];
  const rom = romFor("budget", { balls: 30 });
  const settingsAfter = (...keys) =>
    readReport(runRom(rom, "run 20", ...keys.map(press), "run 90", commands.report)[0]).settings;
  assert.deepEqual(settingsAfter(select), [1, 1, 0, 30]);
  assert.deepEqual(settingsAfter(a, right, right, up), [1, 2, 2, 60]);
  assert.deepEqual(settingsAfter(r), [2, 1, 0, 30]);
});

await test("the committed cost table is within 2% of a new measurement", () => {
  const figuresOf = (text) => text.match(/\d+\.\d/g).map(Number);
  const committed = figuresOf(readFileSync(costTablePath, "utf8"));
  const measured = figuresOf(measureCosts());
  assert.equal(committed.length, measured.length);
  measured.forEach((cycles, index) => {
    const advice = `${committed[index]} is now ${cycles}. Run make costs.`;
    assert.ok(Math.abs(committed[index] - cycles) <= 0.02 * cycles, advice);
  });
});

await test("the predicted capacity is within 3% of what the ROM sustains, and so are the slow rates", () => {
  const picturesIn120Frames = (number, placement, balls) => {
    const { untilFrame, report } = commands;
    const rom = romFor("budget", { number, placement, balls });
    const [start, end] = runRom(rom, untilFrame(2), report, "run 120", report).map(readReport);
    return end.frames - start.frames;
  };
  for (const number of numbers) {
    for (const placement of placements) {
      romFor("budget", { number, placement });
      const { capacity } = session.readouts();
      const label = `${number}, ${placement}`;
      assert.equal(picturesIn120Frames(number, placement, Math.floor(0.97 * capacity)), 120, label);
      assert.ok(picturesIn120Frames(number, placement, Math.ceil(1.03 * capacity)) < 120, label);
    }
  }
  for (const balls of [90, 150, 210]) {
    const pictures = picturesIn120Frames("float", "rom", balls);
    assert.equal(pictures / 2, Math.round(session.readouts().fps));
  }
});
