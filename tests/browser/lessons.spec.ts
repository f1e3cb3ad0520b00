import { expect, phone, test } from "./fixtures.ts";

test("a new user gets from the home page to lesson 1 and switches to fixed point", async ({
  lab,
  page,
}) => {
  await lab.visit("index.html");
  await page.getByRole("link", { name: "Understand the arithmetic" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Moving at any angle");
  await page.getByRole("button", { name: "the same aim, in 24.8" }).click();
  await expect(page.getByRole("radio", { name: "24.8" })).toBeChecked();
  await page.getByRole("radio", { name: "float" }).click();
  await expect.poll(() => lab.value("number")).toBe("float");

  await page.getByRole("button", { name: "dx = 1/3 for 600 frames" }).click();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await expect(page.getByLabel("Stored x")).toHaveText("199.21875");
});

test("the text and the lab are one state", async ({ lab, page }) => {
  await lab.visit("lessons/any-angle.html#dx=1&paused=1");
  const inText = page.locator(".scrubber").first();
  const box = await inText.boundingBox();
  await lab.drag({ x: box.x + 10, y: box.y + 10 }, 63, 0);
  await expect(page.getByRole("spinbutton", { name: "dx", exact: true })).toHaveValue("1.5");

  await lab.click("slider:dx", 0.5);
  await expect(inText).toHaveValue("0");
  await expect(page.locator("p > [data-readout=speed]")).toHaveText("0.9");

  await inText.click();
  await page.keyboard.type("2/3\n");
  expect(await lab.value("dx")).toBe(2 / 3);
  await inText.click();
  await page.keyboard.type("2\n");
  expect(await lab.value("dx")).toBe(2);

  await lab.call("set", { aim: "angle" });
  await inText.press("ArrowUp");
  expect(await lab.call("get")).toMatchObject({ aim: "xy", dx: 2.05 });
});

test("the theme and the language can be switched, and the theme is remembered", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/sphere.html");
  await page.getByRole("button", { name: "light and dark" }).click();
  expect(await page.evaluate(() => localStorage["subpixel.settings"])).toBe(
    '{"version":1,"theme":"dark"}',
  );
  await page.getByRole("link", { name: "日本語" }).click();
  await page.getByRole("button", { name: "すべて表示" }).click();
  await expect(page.getByRole("radio", { name: "極座標" })).toBeChecked();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("in a small window the figures show together with the screen", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.visit("lessons/fixed-point.html#a=2.7");
  await expect(page.getByRole("radio", { name: "divide" })).toBeVisible();
  await page.getByRole("button", { name: "Figures" }).click();
  await expect(page.getByRole("button", { name: "Bit 0," })).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-widget="screen"]')).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

  test("a button brings out the figure that its text is about, and the next puts it away", async ({
    lab,
    page,
  }) => {
    await lab.visit("lessons/lines.html");
    await page.getByRole("button", { name: "this code, a line at a time" }).tap();
    const figure = page.locator('[data-widget="figure:source"]');
    await expect(figure).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "r starts at 0" }).tap();
    await expect(figure).toBeHidden();
  });

  test("a verdict is scrolled into view", async ({ lab, page }) => {
    await lab.visit("lessons/dda.html");
    const task = page.locator("#task-remainder");
    await task.getByRole("textbox").fill("2");
    const check = task.getByRole("button", { name: "Check" });
    await check.evaluate((button) => button.scrollIntoView({ block: "end" }));
    await check.tap();
    await expect(task.getByRole("status")).toBeInViewport({ ratio: 0.9 });
  });
});

test("a printed lesson has a picture of the lab's screen in place of the lab", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/lines.html");
  await page.pdf();
  await page.pdf();
  const picture = page.locator(".printed-screen");
  await expect(picture).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(picture).toBeVisible();
  const colorCount = await picture.evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colorCount).toBeGreaterThan(3);
});
