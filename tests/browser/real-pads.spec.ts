import { expect, test } from "./fixtures.ts";
import { installPads, setPad, unplug } from "./pads.ts";

test.beforeEach(({ page }) => installPads(page));

const hatRest = 9 / 7;

// What the browser reports, then: vendor, product, first label, and the three counts.
const devices = [
  [{ id: "Xbox 360 Controller (XInput STANDARD GAMEPAD)" }, [null, null, "A", 11, 6, 1]],
  [
    { id: "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", buttonCount: 18 },
    [0x054c, 0x09cc, "×", 12, 6, 1],
  ],
  [
    { id: "Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)" },
    [0x057e, 0x2009, "B", 11, 6, 1],
  ],
  [
    {
      id: "GameCube Controller Adapter (Vendor: 0079 Product: 1846)",
      mapping: "",
      buttonCount: 16,
    },
    [0x0079, 0x1846, "", 16, 4, 0],
  ],
  [
    { id: "45e-b13-Xbox Wireless Controller", axes: [0, 0, 0, 0, hatRest] },
    [0x045e, 0x0b13, "A", 11, 6, 1],
  ],
  [
    { id: "45e-b13-Xbox Wireless Controller", axes: [0, 0, 0, 0, hatRest], mapping: "" },
    [0x045e, 0x0b13, "", 17, 4, 1],
  ],
  [
    { id: "054c-0268-Sony PLAYSTATION(R)3 Controller", mapping: "", axes: [0, 0, -1, 0, 0, -1] },
    [0x054c, 0x0268, "", 17, 6, 0],
  ],
  [{ id: "DualSense Wireless Controller Extended Gamepad" }, [null, null, "×", 11, 6, 1]],
];

test("real ids give the whole name, the ids, the labels and the counts", async ({ lab, page }) => {
  await lab.visit("play.html#lab=pad");
  expect(await lab.readout("pads")).toEqual([]);
  for (const [device, expected] of devices) {
    await setPad(page, 0, device);
    const [pad] = await lab.readout("pads");
    const counts = [pad.buttons, pad.axes, pad.switches].map(({ length }) => length);
    expect([pad.vendorId, pad.productId, pad.labels[0], ...counts], device.id).toEqual(expected);
    expect(pad).toMatchObject({ player: 1, name: device.id, timestamp: 1234.5 });
    await expect(page.getByRole("region", { name: "real controllers" })).toContainText(device.id);
  }
});

test("a hat on any axis, with any resting value, is a switch", async ({ lab, page }) => {
  await lab.visit("play.html#lab=pad&paused=1");
  const names = "up up-right right down-right down down-left left up-left center".split(" ");
  for (const [axis, rest] of [
    [0, hatRest],
    [4, 23 / 7],
    [9, -hatRest],
  ]) {
    const read = async (value) => {
      const axes = Array(10).fill(0).with(axis, value);
      await setPad(page, 0, { id: `Hat on ${axis}`, mapping: "", axes });
      return (await lab.readout("pads"))[0];
    };
    expect((await read(0)).switches).toEqual([]);
    expect((await read(rest)).axes).toEqual(Array(9).fill(0.5));
    for (const [k, position] of names.entries()) {
      const { switches } = await read(k < 8 ? (2 * k) / 7 - 1 : rest);
      expect(switches).toEqual([{ kind: "eight-way", position }]);
    }
  }
});

test("first states, analog triggers, tiny drift and NaN arrive as they are", async ({
  lab,
  page,
}) => {
  await lab.visit("play.html#lab=pad");
  await setPad(page, 0, { axes: [0.004, NaN, -1, 1], held: [1], pressures: { 6: 0.05, 7: 0.6 } });
  const [pad] = await lab.readout("pads");
  expect(pad.axes).toEqual([0.502, 0.5, 0, 1, 0.05, 0.6]);
  expect(pad.buttons.indexOf(true)).toBe(1);

  await setPad(page, 0, { axes: [0.002, NaN, -1, 1], held: [13, 14] });
  const [moved] = await lab.readout("pads");
  expect(moved.axes[0]).toBe(0.501);
  expect(moved.switches[0].position).toBe("down-left");
});

test("four pads, twins, holes, a reused index and markup", async ({ lab, page }) => {
  await lab.visit("play.html#lab=pad");
  const markup = '<img src=x onerror="throw 1">パッド\\';
  for (const slot of [3, 1, 0, 2]) {
    await setPad(page, slot, { id: slot === 2 ? markup : "Twin", held: [slot] });
    await lab.readout("pads");
  }
  const summary = async () =>
    (await lab.readout("pads")).map((pad) => `${pad.player}:${pad.buttons.indexOf(true)}`);
  expect(await summary()).toEqual(["1:0", "2:1", "3:2", "4:3"]);
  await expect(page.getByRole("region", { name: "real controllers" })).toContainText(markup);
  await expect(page.locator(".lab img")).toHaveCount(0);

  await unplug(page, 1);
  expect(await summary()).toEqual(["1:0", "3:2", "4:3"]);
  await setPad(page, 0, { id: "Another", mapping: "", axes: [], buttonCount: 2 });
  const log = (await lab.readout("log")).map((e) => `${e.event} ${e.player} ${e.name}`);
  expect(log.slice(4)).toEqual(["removed 2 Twin", "removed 1 Twin", "added 1 Another"]);
  await expect(page.getByRole("region", { name: "Log" })).toContainText("Player 2 removed");
});

test("pulling a pad out releases its buttons", async ({ lab, page }) => {
  await lab.visit("play.html#lab=pad&paused=1");
  await setPad(page, 1, { held: [0, 3] });
  await lab.call("step", 2);
  expect(await lab.call("readouts")).toMatchObject({ held: 9, released: 0 });
  await unplug(page, 1);
  await lab.call("step");
  expect(await lab.call("readouts")).toMatchObject({ pads: [], buttons: 0, released: 9 });
});

test("a change on the pad is on the screen in the next engine frame", async ({ lab, page }) => {
  await lab.visit("play.html#paused=1");
  await setPad(page, 0);
  for (const name of ["pad", "deadzone", "stick", "launch", "bounce"]) {
    // Within one task, so that no display frame comes between.
    const pictureAfter = (tilt) =>
      page.evaluate(
        async ([labName, x]) => {
          window.pads[0].axes = [0, 0, 0, 0];
          await window.subpixel.open(labName);
          await window.subpixel.step(5);
          window.pads[0].axes = [x, 0, 0, 0];
          await window.subpixel.step(1);
          return (await window.subpixel.pixels()).join();
        },
        [name, tilt],
      );
    expect((await pictureAfter(1)) === (await pictureAfter(-1)), name).toBe(false);
  }
});

test("each lab says which pad is in use, or why there is none", async ({ lab, page }) => {
  const status = page.locator('[data-widget="html:pad-status"]');
  await lab.visit("play.html#lab=stick");
  await expect(status).toContainText("Virtual pad. Got a real one? Press a button");
  await expect(status.getByRole("button")).toBeHidden();
  await setPad(page, 1, { axes: [0.5, 0.5] });
  await expect(status).toContainText("Using player 2’s pad: Test pad");
  expect(await lab.call("get")).toMatchObject({ sx: 64, sy: -64 });
  await lab.call("open", "deadzone", { source: "virtual" });
  await expect(status).toContainText("Virtual pad.");

  const absences = {
    "blocked by the embedding page": () => {
      navigator.getGamepads = () => {
        throw new DOMException("disallowed by permissions policy", "SecurityError");
      };
    },
    "not supported": () => (navigator.getGamepads = undefined),
  };
  for (const [message, breakPads] of Object.entries(absences)) {
    await page.evaluate(breakPads);
    await lab.call("open", "pad");
    await expect(status).toContainText(message);
    await expect.poll(() => lab.readout("frame")).toBeGreaterThan(3);
  }
});

test("a real stick is measured, and its gate is drawn on another page", async ({ lab, page }) => {
  await lab.visit("play.html#lab=deadzone&measure=on&paused=1");
  await setPad(page, 0);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 450; frame++) {
      const round = [0.8 * Math.cos(frame / 20), 0.8 * Math.sin(frame / 20)];
      window.pads[0].axes = [...(frame < 260 ? round : [0.06, -0.08]), 0, 0];
      await window.subpixel.step(1);
    }
  });
  expect(await lab.call("readouts")).toMatchObject({ restDrift: 0.05, suggestedInner: 0.065 });
  const stored = await page.evaluate(() => localStorage["subpixel.gate"]);
  expect(JSON.parse(stored)).toMatchObject({ version: 1, isReal: true });

  await lab.call("open", "deadzone", { measure: "on", source: "virtual" });
  await lab.call("step", 500);
  expect(await page.evaluate(() => localStorage["subpixel.gate"])).toBe(stored);

  await lab.visit("lessons/stick-to-game.html#paused=1");
  // 0.8 × 127 stick values to the left of the middle, at 0.52 pixels each.
  const green = 12 + (28 << 5) + (18 << 10);
  expect(await page.evaluate(async () => (await subpixel.pixels())[80 * 240 + 27])).toBe(green);
});
