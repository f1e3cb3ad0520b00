import { readFileSync } from "node:fs";
import { commands, readReport, runRom, withTestSettings } from "../../tools/gba/rom.ts";
import { expect, test } from "./fixtures.ts";

test("a downloaded ROM runs the lab's parameters in mGBA", async ({ lab, page }) => {
  await lab.visit("play.html#lab=motion&number=fixed&x0=0&paused=1");
  await lab.call("set", { dx: "1/3" });
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download .gba" }).click();
  expect((await download).suggestedFilename()).toBe("subpixel-motion.gba");

  const rom = withTestSettings(readFileSync(await (await download).path()), 600);
  const { settings, positions } = readReport(
    runRom(rom, commands.untilFrame(600), commands.report)[0],
  );
  expect(settings.slice(0, 2)).toEqual([0, 1]);
  expect(positions.fixed[0]).toBe(199.21875);

  await lab.call("open", "sphere");
  await expect(page.getByRole("button", { name: "Download .gba" })).toBeHidden();
});

test("a ROM that cannot be fetched is named", async ({ lab, page }) => {
  await page.route("**/*.gba", (route) => route.fulfill({ status: 404 }));
  await lab.visit("play.html#lab=budget&paused=1");
  await page.getByRole("button", { name: "Download .gba" }).click();
  await expect(page.getByRole("alert")).toContainText(/404 for subpixel-\w+\.gba/);
});
