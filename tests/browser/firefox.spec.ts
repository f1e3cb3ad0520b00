// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.

import { launch } from "puppeteer-core";
import { PNG } from "pngjs";
import { findBrowser } from "../../tools/browsers.ts";
import { openBareEngine } from "../../web/node/site/headless-engine.ts";
import { paths } from "../../web/node/paths.ts";
import { expect, test } from "./fixtures.ts";

/** The share of the screen's pixels that a screenshot has right. Labels and handles cover some. */
async function shareShown(page, pixels) {
  const box = await (await page.$('[data-widget="screen"]')).boundingBox();
  const shot = PNG.sync.read(Buffer.from(await page.screenshot()));
  const scale = box.width / 240;
  const isShown = (color, index) => {
    const x = Math.floor(box.x + ((index % 240) + 0.5) * scale);
    const y = Math.floor(box.y + (Math.floor(index / 240) + 0.5) * scale);
    const [red, green, blue] = shot.data.subarray(4 * (y * shot.width + x));
    return ((red >> 3) | ((green >> 3) << 5) | ((blue >> 3) << 10)) === color;
  };
  return pixels.filter(isShown).length / pixels.length;
}

test("in Firefox every lab plays, draws and gives the same results, and a lesson can be done", async ({
  site,
}) => {
  const { session } = await openBareEngine(paths.engine, "en");
  const browser = await launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    defaultViewport: { width: 1000, height: 700 },
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    await page.goto(`${site}play.html`);

    for (const { name } of session.labs) {
      await page.evaluate((lab) => window.subpixel.open(lab).then(window.subpixel.play), name);
      await page.waitForFunction(async () => (await window.subpixel.readouts()).frame > 0);
      const seen = await page.evaluate(async () => {
        await window.subpixel.pause();
        await window.subpixel.reset();
        await window.subpixel.step(90);
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        const pixels = [...(await window.subpixel.pixels())];
        return { readouts: await window.subpixel.readouts(), pixels };
      });
      session.open(name);
      session.step("90");
      while (session.catchUp());
      expect(seen.readouts, name).toEqual(session.readouts());
      expect(seen.pixels.join() === session.pixels().join(), name).toBe(true);
      expect(await shareShown(page, seen.pixels), name).toBeGreaterThan(0.8);
    }

    await page.goto(`${site}ja/lessons/dda.html`);
    await page.locator("#task-remainder input").fill("２");
    await page.keyboard.press("Enter");
    await page.waitForSelector("#task-remainder.done");
    await page.locator(".everything").click();
    await page.locator('[data-widget="option:number:fixed"]').click();
    await page.waitForFunction(async () => (await window.subpixel.get()).number === "fixed");
    await page.locator(".open-editor").click();
    await page.waitForSelector("#task-write-step .cm-editor");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
