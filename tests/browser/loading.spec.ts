import { layoutShifts } from "../../bench/layout-shifts.ts";
import { isOfGba, laterParts, totalKilobytes, weighPage, weighPart } from "../../bench/weigh.ts";
import { expect, phone, test } from "./fixtures.ts";

const screens = { phone, laptop: {}, tablet: { viewport: { width: 1024, height: 768 } } };
for (const [name, screen] of Object.entries(screens)) {
  test.describe(`on a ${name}`, () => {
    test.use(screen);

    test("the text reads while the engine loads, and nothing moves as it and the fonts arrive", async ({
      lab,
      page,
    }) => {
      const arrival = Promise.withResolvers();
      await page.route(/\.(wasm|woff2)$|lesson-/, (route) =>
        arrival.promise.then(() => route.continue()),
      );
      await page.goto("lessons/any-angle.html", { waitUntil: "commit" });
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await expect(page.locator(".scrubber").first()).toHaveValue("1.1");
      await lab.settle();

      arrival.resolve();
      await page.locator(".lab[data-state=ready]").waitFor();
      await page.evaluate(() => document.fonts.ready);
      await lab.settle();
      expect(await page.evaluate(layoutShifts)).toEqual([]);
    });
  });
}

test("a button that is pressed while the engine loads is not lost", async ({ lab, page }) => {
  const arrival = Promise.withResolvers();
  await page.route("**/*.wasm", (route) => arrival.promise.then(() => route.continue()));
  await page.goto("lessons/any-angle.html", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("progressbar", { name: "Loading the lab" })).toBeVisible();
  await page.getByRole("button", { name: "0.9 pixels a frame" }).click();
  arrival.resolve();
  expect(await lab.call("get")).toMatchObject({ number: "int", dx: 0.9 });
  await expect(page.getByRole("progressbar")).toBeHidden();
});

const failures = {
  "answered 404": (route) => route.fulfill({ status: 404 }),
  "could not be downloaded": (route) => route.abort(),
  "damaged or cut short": (route) => route.fulfill({ body: "<html>Please log in</html>" }),
};
for (const [reason, answer] of Object.entries(failures)) {
  test(`a failure to load says why: ${reason}`, async ({ lab, page }) => {
    await page.route("**/*.wasm", answer);
    await page.goto("lessons/lines.html");
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(page.getByRole("alert")).toContainText("reload the page");
    await expect(lab.call("get")).rejects.toThrow(reason);

    await page.unroute("**/*.wasm");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator("canvas")).toBeVisible();
  });
}

test("play.html in English downloads at most 340 KB gzipped", async ({ page, site }) => {
  const downloads = await weighPage(page, `${site}play.html`);
  expect(downloads.some(({ name }) => name.endsWith(".wasm"))).toBe(true);
  console.log(`play.html downloads ${totalKilobytes(downloads).toFixed(1)} KB`);
  expect(totalKilobytes(downloads)).toBeLessThanOrEqual(340);
});

test("a page downloads the text of its own language alone", async ({ lab, page }) => {
  for (const [language, isJapanese] of [
    ["en", false],
    ["ja", true],
  ]) {
    await page.goto("about:blank");
    await lab.visit(`play.html#lab=code&paused=1&lang=${language}`);
    await expect(page.locator(".cm-editor")).toBeVisible();
    const all = await page.evaluate(async () => {
      const files = performance.getEntriesByType("resource");
      const texts = files.map(async ({ name }) => (await fetch(name)).text());
      return (await Promise.all(texts)).join();
    });
    for (const words of ["1 フレーム進む", "小数部のビット数", "宣言されていません"])
      expect(all.includes(words), words).toBe(isJapanese);
    for (const words of ["Step forward", "Fraction bits", "has not been declared"])
      expect(all.includes(words), words).toBe(!isJapanese);
  }
});

test("a page whose text does not arrive says so", async ({ page }) => {
  await page.route(/(play|lesson)-en-/, (route) => route.abort());
  for (const path of ["play.html", "lessons/lines.html"]) {
    await page.goto(path);
    await expect(page.locator(".lab-loading")).toContainText("could not be downloaded");
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  }
});

test("the code lab with all its parts is at most 850 KB gzipped", async ({ page, site }) => {
  const downloads = await weighPage(page, `${site}play.html#lab=code`);
  expect(downloads.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(2);
  expect(downloads.filter(isOfGba)).toEqual([]);
  expect(totalKilobytes([...downloads, ...laterParts.flatMap(weighPart)])).toBeLessThanOrEqual(850);
});

test("the emulator, its library and the profiler add at most 400 KB gzipped", async ({
  page,
  site,
}) => {
  const downloads = await weighPage(page, `${site}play.html#lab=code&machine=gba`);
  const added = downloads.filter(isOfGba);
  expect(
    added
      .map(({ name }) => name.split(".").pop())
      .sort()
      .join(),
  ).toBe("bin,css,js,js,wasm");
  console.log(`machine=gba adds ${totalKilobytes(added).toFixed(1)} KB`);
  expect(totalKilobytes(added)).toBeLessThanOrEqual(400);
});
