import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { PNG } from "pngjs";
import { expect } from "./fixtures.ts";
import { hostPage, test } from "./hosts.ts";

const snippet = (page, name: string) =>
  page.getByRole("textbox", { name, exact: true }).inputValue();

test("each snippet of the Share dialog shows the lab as it was chosen", async ({
  lab,
  page,
  host,
  context,
}) => {
  await lab.visit("play.html#lab=line&x1=77&paused=1");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByLabel("Language").selectOption("ja");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByRole("combobox", { name: "Controls" }).selectOption("some");
  await page.getByRole("checkbox", { name: "x1" }).check();
  const preview = page.frameLocator("dialog iframe");
  await expect(preview.locator('[data-widget="field:x1"]')).toHaveValue("77");
  await expect(preview.locator('[data-widget="field:y1"]')).toBeHidden();
  const { violations } = await new AxeBuilder({ page })
    .include("dialog")
    .exclude("iframe")
    .withTags(["wcag2a", "wcag2aa", "wcag22aa"])
    .analyze();
  expect(violations).toEqual([]);

  expect(await snippet(page, "Link")).toMatch(/play\.html#v=1&lab=line&.*x1=77.*paused=1/);
  expect(await snippet(page, "Iframe")).toMatch(
    /^<iframe src="[^"]+" title="[^"]+" allow="gamepad"/,
  );
  for (const name of ["Iframe", "Element"]) {
    const other = await context.newPage();
    await other.goto(await host({ files: { "index.html": hostPage(await snippet(page, name)) } }));
    const frame = other.frameLocator("iframe");
    await expect(frame.locator('[data-widget="field:x1"]')).toHaveValue("77");
    await expect(frame.getByRole("button", { name: "再生", exact: true })).toBeVisible();
    await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(frame.getByRole("alert")).toBeEmpty();
  }

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "PNG" }).click(),
  ]);
  const { data, width } = PNG.sync.read(readFileSync(await download.path()));
  const pixels = await lab.call("pixels");
  const colorAt = (index) => {
    const [red, green, blue] = data.subarray(
      16 * (Math.floor(index / 240) * width + (index % 240)),
    );
    return (red >> 3) | ((green >> 3) << 5) | ((blue >> 3) << 10);
  };
  expect(pixels.every((color, index) => color === colorAt(index))).toBe(true);

  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
});

test("a snippet carries any code whole, and a lesson can be shared", async ({
  lab,
  page,
  host,
  context,
}) => {
  const source = 'int main(void) {\n  puts("\\"></subpixel-lab><b>&amp;");\n}\n';
  await lab.visit("lessons/dda.html");
  await lab.call("open", "code", { source });
  await page.getByRole("button", { name: "Share" }).click();
  const other = await context.newPage();
  await other.goto(
    await host({ files: { "index.html": hostPage(await snippet(page, "Element")) } }),
  );
  expect(await other.locator("subpixel-lab").evaluate((element) => element.get())).toMatchObject({
    source,
  });

  await page.getByLabel("What").selectOption("lesson");
  await page.getByRole("combobox", { name: "Language" }).selectOption("ja");
  expect(await snippet(page, "Iframe")).toMatch(/\/ja\/lessons\/dda.html\?embed#.*source=int/);
  // Tab passes over a frame that has yet to load.
  expect(await snippet(page, "Iframe")).not.toContain("lazy");
  expect(await snippet(page, "Element")).toMatch(/<subpixel-lab lesson="dda"[^]* lang="ja"/);
});
