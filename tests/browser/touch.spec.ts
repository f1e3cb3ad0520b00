import { expect, phone, test } from "./fixtures.ts";

test.use(phone);

test("on a phone the screen stays in view and the controls fold away", async ({ lab, page }) => {
  await lab.visit("lessons/any-angle.html#lab=motion&paused=1");
  await expect(page.getByRole("radio", { name: "24.8" })).toBeHidden();
  await page.locator(".box.summary").scrollIntoViewIfNeeded();
  await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });

  await page.getByRole("button", { name: "Settings" }).tap();
  await page.getByRole("radio", { name: "24.8" }).tap();
  await expect.poll(() => lab.value("number")).toBe("fixed");
  await page.getByRole("button", { name: "Step forward" }).tap();
  await lab.settle(12);
  expect(await lab.readout("frame")).toBe(1);
});

test("a sideways swipe moves a slider, and an upward one scrolls the page", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/any-angle.html#lab=motion&paused=1");
  await page.getByRole("button", { name: "Settings" }).tap();
  await lab.settle();
  await lab.swipe(await lab.pointIn("slider:dx"), 150, 0);
  expect(await lab.value("dx")).toBe(4);
  expect(await lab.scrollY()).toBe(0);

  await lab.swipe(await lab.pointIn("slider:dx"), 0, -150);
  expect(await lab.scrollY()).toBeGreaterThan(50);
  expect(await lab.value("dx")).toBe(4);
});

test("a handle drags in any direction, and the rest of the screen scrolls", async ({ lab }) => {
  await lab.visit("lessons/any-angle.html#dx=2&dy=0&paused=1");
  // The arrow is 24 frames long, and the screen 160 pixels high.
  const [top, bottom] = [await lab.pointIn("screen", 0, 0), await lab.pointIn("screen", 0, 1)];
  await lab.swipe(await lab.pointIn("handle:velocity"), 0, ((top.y - bottom.y) * 48) / 160);
  expect(await lab.call("get")).toMatchObject({ dx: 2, dy: -2 });
  expect(await lab.scrollY()).toBe(0);

  await lab.swipe(await lab.pointIn("screen", 0.9, 0.9), 0, -150);
  expect(await lab.scrollY()).toBeGreaterThan(50);
});

for (const address of ["lessons/sphere.html#paused=1", "play.html#lab=sphere&paused=1"]) {
  test(`a swipe on the sphere turns it, and one beside it scrolls: ${address}`, async ({ lab }) => {
    await lab.visit(address);
    await lab.swipe(await lab.pointIn("screen"), 90, 0);
    expect(await lab.value("yaw")).toBeGreaterThan(20);
    await lab.swipe(await lab.pointIn("screen", 0.5, 0.8), 0, -100);
    const pitch = await lab.value("pitch");
    expect(pitch).toBeLessThan(0);
    expect(await lab.scrollY()).toBe(0);

    await lab.swipe(await lab.pointIn("screen", 0.92, 0.9), 0, -150);
    expect(await lab.scrollY()).toBeGreaterThan(50);
    expect(await lab.value("pitch")).toBe(pitch);
  });
}

test("the touch keys take two fingers at once, and let go", async ({ lab, page }) => {
  await lab.visit("lessons/sphere.html#paused=1&pitch=0");
  await page.getByRole("button", { name: "Keys" }).tap();
  await lab.settle();
  await expect(page.locator(".touch-pad button")).toHaveCount(10);

  const finger = async (name: string, id: number) => {
    const box = await page.getByRole("button", { name, exact: true }).boundingBox();
    return { x: box.x + 20, y: box.y + 20, id };
  };
  const touch = await lab.touchscreen();
  await touch("touchStart", await finger("Down", 1), await finger("A", 2));
  await expect.poll(() => lab.value("pitch")).toBeGreaterThan(4);
  expect(await lab.value("method")).toBe("arcsin");
  await touch("touchEnd");
  await expect(page.locator(".touch-pad .held")).toHaveCount(0);
});

test("a second finger aims while the first holds a key", async ({ lab, page }) => {
  await lab.visit("lessons/bouncing.html#pilot=off&sliding=off");
  await page.getByRole("button", { name: "Keys" }).tap();
  await lab.settle();
  const key = await page.getByRole("button", { name: "A", exact: true }).boundingBox();
  const first = { x: key.x + 10, y: key.y + 10, id: 1 };
  const touch = await lab.touchscreen();
  await touch("touchStart", first);
  await touch("touchStart", first, { ...(await lab.pointIn("screen", 0.25, 0.8)), id: 2 });
  await expect.poll(() => lab.readout("barX")).toBe(45);
});

test("a number in the text can be dragged by touch", async ({ lab, page }) => {
  await lab.visit("lessons/any-angle.html#dx=1&paused=1");
  const box = await page.locator(".scrubber").first().boundingBox();
  await lab.swipe({ x: box.x + 10, y: box.y + 10 }, -63, 0);
  expect(await lab.value("dx")).toBe(0.5);
});

test("the bar follows a finger, and the game replays it", async ({ lab }) => {
  await lab.visit("lessons/bouncing.html#pilot=off&sliding=off");
  const touch = await lab.touchscreen();
  await touch("touchStart", await lab.pointIn("screen", 0.25, 0.8));
  await expect.poll(() => lab.readout("barX")).toBe(45);
  await touch("touchEnd");
  await lab.call("pause");
  await lab.settle();

  const readouts = await lab.call("readouts");
  await lab.call("step", -readouts.frame);
  expect(await lab.readout("barX")).toBe(104);
  await lab.call("step", readouts.frame);
  expect(await lab.call("readouts")).toEqual(readouts);
});

test("on a short phone an open drawer leaves its bar and some text in view", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await lab.visit("lessons/lines.html#lab=line&paused=1");
  await page.evaluate(() => scrollTo(0, 600));
  for (const name of ["Settings", "Figures", "Keys", "Values"]) {
    await page.getByRole("button", { name, exact: true }).tap();
    await lab.settle();
    await expect(page.locator(".lab-bar")).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".lab-column").boundingBox()).height).toBeLessThan(520);
  }
});

test("on a phone on its side the touch keys and the screen show together", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await lab.visit("lessons/bouncing.html#paused=1");
  await page.evaluate(() => scrollTo(0, 600));
  await page.getByRole("button", { name: "Keys" }).tap();
  await expect(page.locator(".touch-pad")).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-widget="screen"]')).toBeInViewport({ ratio: 1 });
});
