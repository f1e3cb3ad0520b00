import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { installPads, setPad } from "./pads.ts";

test.beforeEach(({ page }) => installPads(page));

// Its stick is on axes 2 and 3, its trigger rests at -1, and its hat is on axis 4.
const flightStick = { id: "44f-b10a-Flight stick", mapping: "", axes: [-1, 0, 0.02, 0, 9 / 7] };
const moved = (axis, value) => ({ ...flightStick, axes: flightStick.axes.with(axis, value) });

async function map(page, target: string, pressed, atRest = flightStick) {
  const dialog = page.getByRole("dialog");
  await dialog
    .getByRole("button", { name: new RegExp(`^${target}\\s+(button|axis|switch|–)`) })
    .click();
  await expect(dialog).toContainText(`Press the input for ${target}…`);
  await setPad(page, 0, pressed);
  await expect(dialog).toContainText("Now let go");
  await setPad(page, 0, atRest);
  await expect(dialog).toContainText("choose one row");
}

async function openMapper(lab, pad) {
  await lab.visit("play.html#lab=pad&paused=1");
  await setPad(lab.page, 0, pad);
  await expect(lab.page.getByText("Using player 1")).toBeVisible();
  await lab.page.getByRole("button", { name: "Map buttons…" }).click();
  await expect(lab.page.getByRole("dialog")).toBeVisible();
}

function importFile(page, text: string) {
  const file = { name: "pads.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("dialog input[type=file]").setInputFiles(file);
}

test("a button, an axis and a switch are mapped, kept, and used by other labs", async ({
  lab,
  page,
}) => {
  await openMapper(lab, flightStick);
  await map(page, "Start", moved(0, 1));
  await map(page, "A", moved(4, -3 / 7));
  await map(page, "Left", { ...flightStick, held: [16] });
  await map(page, "Stick right", moved(2, 0.9));
  await map(page, "Stick left", moved(2, -0.9));
  await expect(page.getByRole("dialog")).toContainText("switch 0 →");
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);

  await lab.visit("lessons/stick-to-game.html#paused=1");
  // Another of the same model, in another slot.
  await setPad(page, 2, { ...moved(2, -0.5), id: "Stick (Vendor: 044f Product: b10a)" });
  await expect.poll(() => lab.value("sx")).toBe(-64);

  await lab.visit("play.html#lab=line&paused=1");
  await page.getByRole("button", { name: "Keys" }).click();
  for (const [key, pressed] of [
    ["start", moved(0, 0.5)],
    ["a", moved(4, -3 / 7)],
    ["left", { ...flightStick, held: [16] }],
  ]) {
    await setPad(page, 0, pressed);
    await expect(page.locator(".touch-pad .held")).toHaveAttribute("data-key", key);
  }
});

test("mapping everything asks in turn, and a pad with no ids goes by its name", async ({
  lab,
  page,
}) => {
  await openMapper(lab, { id: "Nameless <b>pad</b>" });
  const dialog = page.getByRole("dialog");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("Press the input for Up…");
  await setPad(page, 0, { id: "Nameless <b>pad</b>", held: [3] });
  await expect(dialog).toContainText("Now let go");
  await setPad(page, 0, { id: "Nameless <b>pad</b>" });
  await expect(dialog).toContainText("Press the input for Down…");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("Press the input for Left…");

  const key = "subpixel.profile:name:Nameless <b>pad</b>";
  const { version, bindings } = JSON.parse(await page.evaluate((k) => localStorage[k], key));
  expect([version, bindings.up, bindings.down]).toEqual([1, { button: 3 }, undefined]);
  await dialog.getByRole("button", { name: "Stop" }).click();
  await dialog.getByRole("button", { name: "Back to the default" }).click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("profiles are exported and imported, and a bad file changes nothing", async ({
  lab,
  page,
}) => {
  await openMapper(lab, flightStick);
  const dialog = page.getByRole("dialog");
  await map(page, "B", { ...flightStick, held: [11] });
  const download = page.waitForEvent("download");
  await dialog.getByRole("button", { name: "Export" }).click();
  const exported = readFileSync(await (await download).path(), "utf8");

  await dialog.getByRole("button", { name: "Back to the default" }).click();
  await importFile(page, exported.slice(0, -20));
  await expect(dialog).toContainText("pads.json was not imported: it is damaged or cut off");
  await expect(dialog).not.toContainText("button 11");
  await importFile(page, exported);
  await expect(dialog).toContainText("button 11");
});

test("a stored profile from a newer version is named, and left as it is", async ({ lab, page }) => {
  const key = "subpixel.profile:044f:b10a";
  await page.addInitScript((k) => (localStorage[k] = '{"version":2}'), key);
  await openMapper(lab, flightStick);
  await expect(page.getByRole("dialog")).toContainText("from a newer Subpixel");
  await map(page, "B", { ...flightStick, held: [11] });
  await expect(page.getByRole("dialog")).toContainText("button 11");
  expect(await page.evaluate((k) => localStorage[k], key)).toBe('{"version":2}');
});
