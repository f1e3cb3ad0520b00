import { countDraws, expectSharpScreen } from "./drawing.ts";
import { expect, test } from "./fixtures.ts";

for (const deviceScaleFactor of [1, 1.25, 1.5, 2, 2.625]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 803, height: 611 } });
    test("the screen is sharp, at a whole-number scale", async ({ lab }) => {
      await lab.visit("play.html#lab=sphere&paused=1");
      await expectSharpScreen(lab);
    });
  });
}

test("the screen stays sharp when the window changes size", async ({ lab, page }) => {
  await lab.visit("play.html#lab=sphere&paused=1");
  await page.setViewportSize({ width: 501, height: 700 });
  await lab.settle();
  await expectSharpScreen(lab);
});

test("a lab that has painted only what changed looks as if painted whole", async ({
  lab,
  page,
}) => {
  const picture = () =>
    page
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const size = { width: 1003, height: 760 };
  await page.setViewportSize(size);
  await lab.visit("play.html#paused=1");
  for (const { name } of await lab.call("describe")) {
    await lab.call("open", name, {});
    for (const frames of [1, 1, 40, -7, 1]) {
      await lab.call("step", frames);
      await lab.settle(2);
    }
    const inParts = await picture();
    for (const width of [size.width - 1, size.width]) {
      await page.setViewportSize({ ...size, width });
      await lab.settle(3);
    }
    expect(inParts === (await picture()), name).toBe(true);
  }
});

test("a paused, scrolled-away or hidden lab draws nothing", async ({ lab, page }) => {
  const drawsWhileWaiting = await countDraws(lab);
  await lab.visit("index.html");
  expect(await drawsWhileWaiting()).toBeGreaterThan(0);
  await lab.call("pause");
  expect(await drawsWhileWaiting()).toBe(0);

  await lab.call("play");
  await page.locator(".site-footer").scrollIntoViewIfNeeded();
  expect(await drawsWhileWaiting()).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  expect(await drawsWhileWaiting()).toBeGreaterThan(0);

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await drawsWhileWaiting()).toBe(0);
});
