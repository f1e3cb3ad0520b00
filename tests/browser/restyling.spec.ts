import { expect, phone, test } from "./fixtures.ts";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

test("a key that is typed in a task has few elements styled again", async ({
  browser,
  lab,
  page,
}) => {
  await lab.visit("lessons/block-breaker.html");
  const box = page.locator("#task-ball");
  await box.locator(".open-editor").tap();
  await box.getByRole("textbox").press("Control+End");
  await page.keyboard.type("\n// ");
  await lab.settle();

  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  for (const key of ["a", "Enter", "x", "Backspace"]) {
    await page.keyboard.press(key);
    await lab.settle();
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const styled = traceEvents
    .filter(({ name }) => name === "UpdateLayoutTree")
    .map(({ args }) => args.elementCount ?? 0);
  expect(Math.max(...styled)).toBeGreaterThan(0);
  // A key needs about 25. One careless rule after a :has() makes that 200 or more.
  expect(Math.max(...styled)).toBeLessThan(100);
});
