import { expect, test } from "./fixtures.ts";

test("two million points, and any way of getting to them, stay under 64 MB", async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      const result = await instantiate(...parts);
      const exported = Object.values(result.instance.exports);
      window.memory = exported.find((each) => each instanceof WebAssembly.Memory);
      return result;
    };
  });
  await lab.visit("play.html#lab=sphere&versus=shell&paused=1");
  for (const count of [30_000, 200_000, 600_000, 1_000_000]) await lab.call("set", { count });
  for (const name of ["sphere", "disc", "sphere"]) {
    await lab.call("open", name, {
      count: 1_000_000,
      ...(name === "sphere" && { versus: "cube" }),
    });
    await lab.settle(2);
  }
  expect(await lab.readout("points")).toBe(1_000_000);
  expect(await page.evaluate(() => window.memory.buffer.byteLength)).toBeLessThan(64e6);
});

test("too many points, or a shell that keeps next to nothing, get a message", async ({
  lab,
  page,
}) => {
  await lab.visit("play.html#lab=sphere&method=shell&count=1000000&cube=0.4");
  await expect(page.getByRole("alert")).toContainText("fewer than 1 try in 100");
  expect(await lab.call("readouts")).toMatchObject({ points: 0, uniform: null, capShare: null });
  await expect(lab.call("set", { count: 1_000_001 })).rejects.toThrow(/count takes .* 1,?000,?000/);
  await lab.call("set", { cube: 1.1, count: 500 });
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("the ring and the band can be dragged, and a sample stepped", async ({ lab, page }) => {
  await lab.visit("play.html#lab=disc&paused=1");
  const { width } = await page.locator('[data-widget="screen"]').boundingBox();
  await lab.drag(await lab.pointIn("handle:ring"), ((37 * width) / 240) * 0.5, 0);
  expect(await lab.value("ring")).toBeCloseTo(0.75, 1);

  await lab.call("open", "sphere", { view: "band", camera: "side", band: 0 });
  await lab.settle();
  await lab.drag(await lab.pointIn("handle:band"), 0, ((74 * width) / 240) * 0.5);
  expect(await lab.value("band")).toBe(-30);

  await lab.call("open", "sphere", { view: "one", step: 4 });
  await page.getByRole("button", { name: "Next try" }).press("Enter");
  await expect.poll(() => lab.call("get")).toMatchObject({ pick: 2, step: 1 });
});

test("a link that lists controls shows them, whichever page they are on", async ({ lab, page }) => {
  await lab.visit("play.html#lab=sphere&controls=seed,band,cube");
  await expect(page.getByRole("spinbutton", { name: "Band’s latitude" })).toBeVisible();
  await expect(page.getByRole("spinbutton", { name: "Seed" })).toBeVisible();
  await expect(page.getByRole("spinbutton", { name: "Cube" })).toBeHidden();
});

test("pressing on the game starts it, and dragging turns", async ({ lab }) => {
  await lab.visit("play.html#lab=spawn&paused=1");
  await lab.drag(await lab.pointIn("handle:aim"), 0, -60);
  expect(await lab.readout("pitch")).toBeGreaterThan(3);
});

test("a browser with no SIMD is told so", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto("play.html");
  await expect(page.getByText("no WebAssembly SIMD")).toBeVisible();
});
