import { expect, test } from "./fixtures.ts";

test("the choices and sliders of ImGui take the mouse", async ({ lab, page }) => {
  await lab.visit("play.html#lab=motion&paused=1");
  // With the HTML twins out of the way, only ImGui can answer.
  await page.addStyleTag({ content: ".lab-overlay * { pointer-events: none }" });
  await lab.click("option:number:fixed");
  expect(await lab.value("number")).toBe("fixed");
  await expect(page.getByRole("radio", { name: "24.8" })).toBeChecked();

  await lab.click("slider:dx", 0.5);
  expect(await lab.value("dx")).toBe(0);
  await lab.drag(await lab.pointIn("slider:dx"), -700, 150);
  expect(await lab.value("dx")).toBe(-4);
  await expect(page.getByRole("spinbutton", { name: "dx" })).toHaveValue("-4");
});

test("the transport steps, scrubs, resets, plays and changes speed", async ({ lab, page }) => {
  await lab.visit("play.html#lab=motion&paused=1&frame=10");
  for (const [button, frame] of [
    ["forward", 11],
    ["forward", 12],
    ["back", 11],
    ["reset", 0],
  ]) {
    await lab.click(`button:${button}`);
    expect(await lab.readout("frame")).toBe(frame);
  }
  await lab.drag(await lab.pointIn("slider:frame"), 600, 0);
  expect(await lab.readout("frame")).toBe(600);

  await page.getByRole("combobox", { name: "Playback speed" }).selectOption("4");
  expect(await lab.call("link")).toContain("rate=4");
  await lab.click("button:play");
  await expect.poll(() => lab.readout("frame")).toBeGreaterThan(600);
});

test("dragging the arrow aims the ball, and dragging its tail moves the start", async ({ lab }) => {
  await lab.visit("lessons/any-angle.html#dx=1&dy=0&x0=100&y0=80&paused=1");
  // Here a GBA pixel is 2 px wide, and the arrow shows 24 frames.
  await lab.drag(await lab.pointIn("handle:velocity"), 48, -24);
  expect(await lab.call("get")).toMatchObject({ dx: 2, dy: -0.5 });
  await lab.drag(await lab.pointIn("handle:start"), -40, 20);
  expect(await lab.call("get")).toMatchObject({ x0: 80, y0: 90, dx: 2 });
});

test("the ends of a line can be dragged, zoomed in or not", async ({ lab }) => {
  await lab.visit("lessons/lines.html#x0=2&y0=11&x1=19&y1=4&zoom=10&paused=1");
  await lab.drag(await lab.pointIn("handle:end"), -60, 40);
  expect(await lab.call("get")).toMatchObject({ x1: 16, y1: 6 });

  await lab.call("set", { zoom: 1, x1: 200 });
  await lab.settle();
  await lab.drag(await lab.pointIn("handle:start"), 100, 900);
  expect(await lab.call("get")).toMatchObject({ x0: 52, y0: 159 });
});

test("a magnified line stays where it was dropped", async ({ lab }) => {
  await lab.visit("lessons/lines.html#x0=2&y0=11&x1=19&y1=4&zoom=10&paused=1");
  const start = await lab.pointIn("handle:start");
  await lab.drag(await lab.pointIn("handle:end"), -60, 40);
  await lab.settle();
  expect(await lab.pointIn("handle:start")).toEqual(start);
});

test("dragging turns the sphere", async ({ lab }) => {
  await lab.visit("play.html#lab=sphere&paused=1&pitch=0");
  await lab.drag(await lab.pointIn("handle:sphere"), 80, -40);
  expect(await lab.value("yaw")).toBeGreaterThan(10);
  expect(await lab.value("pitch")).toBeLessThan(-5);
});

test("the wheel scrolls the page over the lab", async ({ lab, page }) => {
  await lab.visit("lessons/sphere.html#paused=1");
  const { x, y } = await lab.pointIn("screen");
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => lab.scrollY()).toBeGreaterThan(200);
});

test("a click flips a bit, and so does the keyboard", async ({ lab, page }) => {
  await lab.visit("play.html#lab=fixed&a=1&paused=1");
  await lab.click("action:bit:7");
  expect(await lab.value("a")).toBe(1.5);
  await expect(page.getByRole("button", { name: "Bit 7, worth 1/2" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );

  await page.getByRole("button", { name: "Bit 31," }).focus();
  for (const key of ["Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect.poll(() => lab.readout("rawA")).toBe(384 - 2 ** 31 + 2 ** 30);
});

test("a fault in the game can be rewound to", async ({ lab, page }) => {
  await lab.visit("play.html#lab=bounce&tunnelling=on&speed=12&frame=90&paused=1");
  await page.getByRole("button", { name: "Rewind to frame 66" }).click();
  await expect.poll(() => lab.readout("frame")).toBe(66);
  expect(await lab.readout("y")).toBeGreaterThanOrEqual(151);
  await lab.click("button:back");
  expect(await lab.readout("y")).toBeLessThanOrEqual(144);
});
