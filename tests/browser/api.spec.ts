import { expect, test } from "./fixtures.ts";

test.beforeEach(({ lab }) => lab.visit("play.html#paused=1"));

test("motion gives the drift values", async ({ lab }) => {
  for (const [number, dx, x] of [
    ["fixed", "1/3", 199.21875],
    ["dda", "1/3", 200],
    ["dda", 1 / 3, 200],
    ["fixed", 0.1, 60.9375],
    ["float", "0.1", 59.999656677246094],
  ]) {
    await lab.call("open", "motion", { number, dx, x0: 0 });
    await lab.call("step", 600);
    expect(await lab.call("readouts")).toMatchObject({ frame: 600, x, px: Math.round(x) });
  }
});

test("describe matches what get and readouts give, for every lab", async ({ lab }) => {
  const labs = await lab.call("describe");
  expect(labs.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["motion", "fixed", "bounce", "line", "sphere"]),
  );
  for (const { name, parameters, readouts } of labs) {
    await lab.call("open", name);
    const defaults = Object.fromEntries(parameters.map((each) => [each.name, each.default]));
    expect(await lab.call("get")).toEqual(defaults);
    await lab.call("set", defaults);
    expect(Object.keys(await lab.call("readouts")).sort()).toEqual(
      readouts.map((each) => each.name).sort(),
    );
  }
});

test("set is all or nothing, and its error names the parameter", async ({ lab }) => {
  const before = await lab.call("get");
  for (const bad of [NaN, Infinity, "1/0", 17, "", null, true, [1], {}, "1\0", "9".repeat(1e6)]) {
    await expect(lab.call("set", { dy: 2, dx: bad })).rejects.toThrow(/dx takes a number from -16/);
  }
  await expect(lab.call("set", { speeed: 1 })).rejects.toThrow(/speeed/);
  await expect(lab.call("set", "dx=1")).rejects.toThrow(/must be an object/);
  await expect(lab.call("open", "nope")).rejects.toThrow(/nope/);
  await expect(lab.call("step", 0.5)).rejects.toThrow(/step takes a whole number/);
  expect(await lab.call("get")).toEqual(before);
});

test("step, reset, play and pause move through time", async ({ lab }) => {
  await lab.call("open", "motion", { x0: 0, dx: 1 });
  await lab.call("step", 30);
  await lab.call("step", -10);
  await lab.call("step");
  expect(await lab.readout("x")).toBe(21);
  await lab.call("reset");
  expect(await lab.call("readouts")).toMatchObject({ frame: 0, x: 0, vx: 1 });

  await lab.call("play");
  await expect.poll(() => lab.readout("frame")).toBeGreaterThan(3);
  await lab.call("pause");
  const frame = await lab.readout("frame");
  await lab.settle();
  expect(await lab.readout("frame")).toBe(frame);
});

test("pixels are the screen in BGR555, current with the last call", async ({ page }) => {
  const result = await page.evaluate(async () => {
    await window.subpixel.open("line", { x0: 10, y0: 10, x1: 12, y1: 15 });
    const pixels = await window.subpixel.pixels();
    const lit = [...pixels.keys()].filter((index) => pixels[index] !== pixels[0]);
    return {
      kind: `${pixels.constructor.name} ${pixels.length}`,
      lit: lit.map((index) => [index % 240, Math.floor(index / 240)]),
      first: pixels[lit[0]],
      points: (await window.subpixel.readouts()).points,
    };
  });
  expect(result.kind).toBe("Uint16Array 38400");
  expect(result.points.map(([x]) => x)).toEqual([10, 10, 11, 11, 12, 12]);
  expect(result.lit).toEqual(result.points);
  expect(result.first).toBe(0x7fff);
});
