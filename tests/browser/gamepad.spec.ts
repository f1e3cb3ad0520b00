import { expect, test } from "./fixtures.ts";
import { installPads, setPad, unplug } from "./pads.ts";

test.beforeEach(({ page }) => installPads(page));

test("a pad plugged in later steers the ball, and stops when it is pulled out", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/any-angle.html#dx=0&dy=0&x0=0&rate=1/4");
  await setPad(page, 2, { axes: [1, 0, 0, 0] });
  await expect.poll(() => lab.value("dx")).toBeGreaterThan(0.1);
  expect(await lab.value("dy")).toBe(0);

  await unplug(page, 2);
  await lab.settle();
  const dx = await lab.value("dx");
  await lab.settle(20);
  expect(await lab.value("dx")).toBe(dx);
});

test("the stick takes over the bar", async ({ lab, page }) => {
  await lab.visit("play.html#lab=bounce&sliding=off");
  await setPad(page, 0, { axes: [-1, 0] });
  await expect.poll(() => lab.readout("barX")).toBe(6);
});

test("a pad gives all ten keys", async ({ lab, page }) => {
  await lab.visit("play.html#lab=line&paused=1");
  await page.getByRole("button", { name: "Keys" }).click();
  const keys = {
    0: "a",
    1: "b",
    4: "l",
    5: "r",
    8: "select",
    9: "start",
    12: "up",
    13: "down",
    14: "left",
    15: "right",
  };
  for (const [button, key] of Object.entries(keys)) {
    await setPad(page, 0, { held: [Number(button)] });
    await expect(page.locator(".touch-pad .held")).toHaveAttribute("data-key", key);
  }
});

test("the stick turns a paused sphere, and drift and NaN do not", async ({ lab, page }) => {
  await lab.visit("play.html#lab=sphere&paused=1&pitch=0");
  await page.getByRole("button", { name: "Keys" }).click();
  await setPad(page, 0, { axes: [0.08, NaN], id: "<i>Pad</i>" });
  await expect(page.getByText("Gamepad: <i>Pad</i>")).toBeVisible();
  await lab.settle();
  expect(await lab.call("get")).toMatchObject({ yaw: 0, pitch: 0 });

  await setPad(page, 1, { axes: [0, -1] });
  await expect.poll(() => lab.value("pitch")).toBeLessThan(-5);
});

test("where gamepads are forbidden the lab says so and runs", async ({ lab, page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException("disallowed by permissions policy", "SecurityError");
    };
  });
  await lab.visit("play.html#lab=motion");
  await page.getByRole("button", { name: "Keys" }).click();
  await expect(page.getByText("blocked by the embedding page")).toBeVisible();
  await expect.poll(() => lab.readout("frame")).toBeGreaterThan(3);
});
