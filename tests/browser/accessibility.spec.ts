import { expectNoViolations } from "./axe.ts";
import { expect, test } from "./fixtures.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("every lab has labelled controls and readouts, and its screen in words", async ({
  lab,
  page,
}) => {
  await lab.visit("play.html");
  for (const { name, parameters, readouts } of await lab.call("describe")) {
    await lab.call("open", name);
    for (const { label, type } of parameters.filter(({ type }) => type !== "text")) {
      const role = type === "choice" ? "radiogroup" : "spinbutton";
      await expect(
        page.getByRole(role, { name: label, exact: true, includeHidden: true }),
      ).toHaveCount(1);
    }
    for (const { label } of readouts.filter(({ name }) => name !== "output")) {
      await expect(page.getByRole("status", { name: label, exact: true })).not.toBeEmpty();
    }
    await expect(page.getByRole("application")).toHaveAccessibleDescription(/\w.*\.$/);
    await lab.settle(3);
    await expectNoViolations(page);
  }
  await lab.call("open", "motion");
  for (const drawer of ["Keys", "Values", "Share"]) {
    await page.getByRole("button", { name: drawer }).click();
    if (drawer === "Share") await expect(page.getByRole("dialog")).toBeVisible();
    await expectNoViolations(page);
  }
});

test("with reduced motion a lab starts paused, and its description is read out until it plays", async ({
  lab,
  page,
}) => {
  await lab.visit("play.html#lab=motion&number=int&x0=10&y0=20&dx=2&dy=0");
  const words = page.locator("#screen-in-words");
  await page.getByRole("button", { name: "Step forward" }).press("Enter");
  await expect(words).toContainText("drawn at pixel (12, 20)");
  await expect(words).toHaveAttribute("aria-live", "polite");

  await page.getByRole("button", { name: "Play", exact: true }).press("Enter");
  await expect(words).not.toContainText("(12, 20)");
  await expect(words).toHaveAttribute("aria-live", "off");
});

test("a readout that is a word is shown in the reader's language", async ({ lab, page }) => {
  await lab.visit("play.html#lab=sphere&lang=ja");
  expect(await lab.readout("verdict")).toBe("not-uniform");
  await expect(page.locator("#readout-verdict")).toHaveText("一様ではありません");
});

const zooms = { "200%": [683, 384, 2], "400%": [320, 256, 4] };
for (const [zoom, [width, height, deviceScaleFactor]] of Object.entries(zooms)) {
  test.describe(`zoomed to ${zoom}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test("nothing runs off the side, and a task can be done", async ({ lab, page }) => {
      for (const path of [
        "index.html",
        "ja/glossary.html",
        "gba.html",
        "play.html",
        "lessons/any-angle.html",
      ]) {
        await lab.visit(path);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(width);
      }
      const task = page.locator("#task-speed");
      await task.getByRole("button", { name: "Set up the lab" }).click();
      await page.getByRole("spinbutton", { name: "dx", exact: true }).click();
      await page.keyboard.type("0.75\n");
      await task.getByRole("button", { name: "Check" }).click();
      await expect(task.getByRole("status")).toContainText("Correct.");
    });
  });
}
