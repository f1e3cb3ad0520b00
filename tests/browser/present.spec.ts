import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "./fixtures.ts";

test.use({ viewport: { width: 1920, height: 1080 }, contextOptions: { reducedMotion: "reduce" } });

async function present(page) {
  await page.getByRole("button", { name: "Present" }).click();
  await expect(page.getByRole("button", { name: "Exit" })).toBeVisible();
}

/** As a camera would, from the pixels of the display. */
async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

const heightOf = async (locator) => (await locator.boundingBox()).height;

test("Present fills the display, and a clicker steps through the lesson", async ({ lab, page }) => {
  await lab.visit("lessons/any-angle.html");
  const buttons = page.locator("article [data-show]:not(.task *)");
  const count = (await buttons.count()) + 1;
  const opening = await lab.call("get");
  await present(page);
  await expect.poll(() => heightOf(page.locator('[data-widget="screen"]'))).toBeCloseTo(800, 1);
  expect(await heightOf(page.locator('[data-widget="field:dx"]'))).toBeGreaterThan(44);

  for (const [index, key] of ["ArrowRight", "PageDown", "ArrowDown"].entries()) {
    await page.keyboard.press(key);
    await expect(page.locator(".present-tools .count")).toHaveText(`${index + 2} / ${count}`);
    const state = new URLSearchParams(await buttons.nth(index).getAttribute("data-show"));
    expect(await lab.value("x0")).toBe(Number(state.get("x0")));
  }
  // A slider that has been dragged has the focus, and must not take the clicker's keys.
  await lab.click("slider:frame");
  for (const key of ["ArrowLeft", "PageUp", "ArrowUp", "PageUp"]) await page.keyboard.press(key);
  expect(await lab.call("get")).toEqual(opening);

  await page.keyboard.press("PageDown");
  await page.keyboard.press("Escape");
  await expect(buttons.first()).toBeInViewport();
  await expect(page.locator("[inert]")).toHaveCount(0);
});

test("every figure can be enlarged, also one that the lesson has not shown", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/any-angle.html");
  await present(page);
  for (const [index, id] of ["variables", "magnifier", "velocities", "errorOverTime"].entries()) {
    await page.keyboard.press(String(index + 1));
    const figure = page.locator(`[data-widget="figure:${id}"]`);
    await expect(figure).toBeInViewport({ ratio: 1 });
    expect((await figure.boundingBox()).width).toBeGreaterThan(1100);
  }
  await page.getByRole("button", { name: "Back to the screen" }).click();
  await expect(page.locator('[data-widget="screen"]')).toBeVisible();
});

test("the QR code opens the lab as it is, in a dark theme too", async ({ lab, page }) => {
  await lab.visit("play.html#lab=line&x1=31&frame=5&paused=1&theme=dark");
  await present(page);
  await page.keyboard.press("q");
  await lab.call("set", { y1: 17 });
  await expect.poll(() => scan(page)).toContain("y1=17");
  const [address, values] = [await scan(page), await lab.call("readouts")];
  await page.goto("about:blank");
  await lab.visit(address);
  expect(await lab.call("readouts")).toEqual(values);
});
