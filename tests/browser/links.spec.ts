import { expect, Lab, test } from "./fixtures.ts";

test("a link sets the lab, its values, the frame and the look", async ({ lab, page }) => {
  await lab.visit(
    "play.html#lab=motion&number=fixed&x0=0&dx=1/3&frame=600&paused=1&theme=dark&lang=ja",
  );
  expect(await lab.readout("x")).toBe(199.21875);
  await expect(page.getByRole("button", { name: "再生", exact: true })).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a bad value is named, as text, and the rest still applies", async ({ lab, page }) => {
  await lab.visit("play.html#lab=motion&dx=1/0&dy=2&<b>x</b>=1&theme=pink&frame=%E0%A4&v=2&paused");
  const alert = page.getByRole("alert");
  for (const words of ["dx takes", "“<b>x</b>”", "“pink”", "frame takes", "newer Subpixel"]) {
    await expect(alert).toContainText(words);
  }
  await expect(alert).toBeInViewport();
  expect(await lab.call("get")).toMatchObject({ dx: 1.1, dy: 2 });
});

test("a link made after steering opens at the very same picture", async ({
  lab,
  page,
  context,
}) => {
  await lab.visit("play.html#lab=motion&number=fixed&dx=1/3&rate=2");
  await lab.click("screen", 0.9);
  await page.keyboard.down("ArrowDown");
  await expect.poll(() => lab.value("dy")).toBeGreaterThan(-0.5);
  await page.keyboard.up("ArrowDown");
  await lab.call("pause");

  const other = new Lab(await context.newPage());
  await other.visit(await lab.call("link"));
  for (const method of ["get", "readouts", "pixels", "link"]) {
    expect(await other.call(method)).toEqual(await lab.call(method));
  }
});

test("changing the address changes the lab, and controls picks what is offered", async ({
  lab,
  page,
}) => {
  await lab.visit("play.html#lab=motion&paused=1");
  await page.evaluate(() => (location.hash = "lab=sphere&controls=count&paused=1"));
  await expect(page.getByRole("spinbutton", { name: "Points" })).toBeVisible();
  await expect(page.getByRole("spinbutton", { name: "Seed" })).toBeHidden();
  await expect(page.getByRole("radiogroup")).toBeHidden();
  expect(await lab.call("link")).toContain("controls=count");
});

test("Copy link copies the address of this state", async ({ lab, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.visit("lessons/lines.html");
  await lab.call("pause");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(await lab.call("link"));
  expect(await lab.call("link")).toMatch(/\/play\.html#v=1&lab=line&/);
});

test("a link works with ? for #, on a lesson too, and one that is cut off says so", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/any-angle.html?dx=2&amp;paused=1&utm_medium=mail#slope");
  expect(await lab.value("dx")).toBe(2);
  const link = await lab.call("link");
  await lab.visit("lessons/any-angle.html?course=7");
  await expect(page.getByRole("alert")).toBeHidden();

  await lab.visit(link.replace("#", "?"));
  await expect(page.getByRole("alert")).toBeHidden();
  await lab.visit(link.slice(0, link.indexOf("&dy=")));
  await expect(page.getByRole("alert")).toContainText("This link is cut off");
  expect(await lab.value("dx")).toBe(2);
});

test("steering that no link can hold is named, and the settings are still linked", async ({
  lab,
  page,
}) => {
  // Packed: the stick jumps from corner to corner in every frame.
  const input = `0.1.0.1.0.0~NC-H-H${"M7P7PM8P8P".repeat(105_000)}`;
  await lab.visit(`play.html#lab=bounce&speed=3&pilot=off&paused=1&frame=210000&input=${input}`);
  expect(await lab.readout("frame")).toBe(210_000);
  await expect(lab.call("link")).rejects.toThrow("more steering than a link can hold");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("dialog")).toContainText("This link has its settings alone");
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(
    /^.{1,200}speed=3.{1,200}$/,
  );
});
