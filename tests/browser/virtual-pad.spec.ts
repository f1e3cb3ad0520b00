import { expect, phone, test } from "./fixtures.ts";

test("the virtual pad takes the mouse and the keys", async ({ lab, page }) => {
  await lab.visit("play.html#lab=pad&demo=off");
  const hold = async (point, name, expected) => {
    await page.mouse.move(point.x, point.y);
    await page.mouse.down();
    await expect.poll(() => lab.readout(name)).toEqual(expected);
    await page.mouse.up();
  };
  await hold(await lab.pointIn("press:button3"), "buttons", 8);
  await hold(await lab.pointIn("handle:switch", 0.1, 0.9), "position", "down-left");
  await hold(await lab.pointIn("handle:stick", 0.99, 0.5), "x", 1);

  await page.keyboard.down("x");
  await page.keyboard.down("a");
  await expect.poll(() => lab.readout("pattern")).toBe(true);
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
});

test("a link replays what the virtual stick did", async ({ lab, page }) => {
  await lab.visit("play.html#lab=deadzone&thumb=rest");
  await lab.drag(await lab.pointIn("handle:stick"), 70, -30);
  await lab.call("pause");
  const readouts = await lab.call("readouts");
  expect(readouts.distance).toBeGreaterThan(1);
  const link = await lab.call("link");
  await page.goto("about:blank");
  await lab.visit(link);
  expect(await lab.call("readouts")).toEqual(readouts);
});

test("a press on a resting stick starts the lab, and the stick springs back", async ({ lab }) => {
  await lab.visit("play.html#lab=deadzone&thumb=rest&paused=1");
  await lab.drag(await lab.pointIn("handle:stick"), 70, -30);
  await expect.poll(() => lab.readout("frame")).toBeGreaterThan(3);
  await expect.poll(() => lab.readout("size")).toBe(0);
  expect(await lab.call("get")).toMatchObject({ thumb: "rest" });
});

test("using the measured radii keeps the measurement", async ({ lab, page }) => {
  await lab.visit("play.html#lab=deadzone&measure=on&frame=500&paused=1&figures=survey");
  const { suggestedInner, suggestedOuter } = await lab.call("readouts");
  await page.getByRole("button", { name: /^Use inner/ }).press("Enter");
  await expect(page.getByRole("button", { name: "Clear the results" })).toBeAttached();
  expect(await lab.call("get")).toMatchObject({ inner: suggestedInner, outer: suggestedOuter });
  expect(await lab.call("readouts")).toMatchObject({ suggestedInner, suggestedOuter });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger pulls the stick straight down without scrolling", async ({ lab }) => {
    await lab.visit("lessons/corners.html");
    await lab.swipe(await lab.pointIn("handle:stick"), 0, 60);
    expect(await lab.readout("inputY")).toBe(-1);
    expect(await lab.scrollY()).toBe(0);
  });
});
