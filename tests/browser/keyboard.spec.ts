import { expect, test } from "./fixtures.ts";

test("numbers are read as people type them", async ({ lab, page }) => {
  await lab.visit("play.html#lab=motion&paused=1");
  const field = page.getByRole("spinbutton", { name: "dx" });
  for (const [typed, value, shown] of [
    ["１．５", 1.5, "1.5"],
    ["−2", -2, "-2"],
    ["1,5", 1.5, "1.5"],
    [" .5 ", 0.5, "0.5"],
    ["1e-1", 0.1, "0.1"],
    ["1/3", 1 / 3, "1/3"],
  ]) {
    await field.fill(typed);
    await field.press("Enter");
    expect(await lab.value("dx")).toBe(value);
    await expect(field).toHaveValue(shown);
  }
});

test("a refused number is named, stays to be corrected, and changes nothing", async ({
  lab,
  page,
}) => {
  await lab.visit("play.html#lab=motion&dx=2");
  const field = page.getByRole("spinbutton", { name: "dx" });
  for (const typed of ["NaN", "1/0", "99"]) {
    await field.fill(typed);
    await field.press("Enter");
    await expect(page.getByRole("alert")).toContainText(
      `dx takes a number from -16 to 16. “${typed}”`,
    );
    await expect(field).toHaveValue(typed);
    expect(await lab.value("dx")).toBe(2);
  }
  await field.press("Escape");
  await expect(field).toHaveValue("2");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a frame can be typed while the lab plays", async ({ lab, page }) => {
  await lab.visit("play.html#lab=motion");
  await page.getByRole("spinbutton", { name: "Frame" }).click();
  await lab.settle();
  await page.keyboard.type("600", { delay: 40 });
  await page.keyboard.press("Enter");
  expect(await lab.readout("frame")).toBe(600);
});

test("all ten keys reach the lab while it has focus", async ({ lab, page }) => {
  await lab.visit("play.html#lab=line&x1=100&y1=100&paused=1");
  await lab.click("screen", 0.9);
  const press = async (key: string) => {
    await page.keyboard.press(key);
    await lab.settle();
  };
  for (const [key, expected] of [
    ["ArrowRight", { x1: 101 }],
    ["ArrowDown", { y1: 101 }],
    ["ArrowLeft", { x1: 100 }],
    ["ArrowUp", { y1: 100 }],
    ["x", { method: "fixed" }],
    ["z", { method: "dda" }],
    ["s", { frame: 1 }],
    ["s", { frame: 2 }],
    ["a", { frame: 1 }],
    ["Backspace", { frame: 0 }],
  ]) {
    await press(key);
    expect({ ...(await lab.call("get")), frame: await lab.readout("frame") }).toMatchObject(
      expected,
    );
  }
  await press("Enter");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
});

test("the lab leaves keys alone without focus, and shortcuts always", async ({ lab, page }) => {
  await lab.visit("lessons/lines.html#paused=1");
  const before = await lab.call("get");
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => lab.scrollY()).toBeGreaterThan(0);

  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await page.locator("canvas").focus();
  for (const key of ["Control+x", "Meta+z", "PageDown", "q", "Tab"]) await page.keyboard.press(key);
  await lab.settle();
  expect(await page.evaluate(() => window.taken)).toEqual([]);
  expect(await lab.call("get")).toEqual(before);
});

test("a held key is let go when the focus leaves", async ({ lab, page }) => {
  await lab.visit("play.html#lab=sphere&paused=1");
  await page.locator("canvas").focus();
  await page.keyboard.down("ArrowRight");
  await expect.poll(() => lab.value("yaw")).not.toBe(0);
  await page.keyboard.press("Tab");
  await lab.settle();
  const yaw = await lab.value("yaw");
  await lab.settle();
  expect(await lab.value("yaw")).toBe(yaw);
});

test("Tab passes through every control and out of the lab", async ({ lab, page }) => {
  await lab.visit("lessons/any-angle.html#paused=1&dx=1");
  await page.locator("canvas").focus();
  const keysFor = { "Step forward": "Enter", float: "ArrowLeft", dx: "ArrowUp" };
  const visited = [];
  while (await page.locator(".lab :focus").count()) {
    const name = await page.locator(":focus").getAttribute("aria-label");
    visited.push(name);
    expect(visited.length).toBeLessThan(40);
    if (name in keysFor) await page.keyboard.press(keysFor[name]);
    await page.keyboard.press("Tab");
  }
  expect(visited).toEqual(
    expect.arrayContaining(["Play", "Frame", "Playback speed", "dy", "x0", "nearest"]),
  );
  expect(await lab.call("get")).toMatchObject({ number: "fixed", dx: 1.05 });
  expect(await lab.readout("frame")).toBe(1);
});
