// The views of the machine, the line behind a pixel, and the links out of the playground.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { paths } from "../../web/node/paths.ts";
import { expectNoViolations } from "./axe.ts";
import { expect, phone, test } from "./fixtures.ts";

const starter = (name: string) =>
  readFileSync(join(paths.source, `labs/code/starters/${name}.c`), "utf8");
const linkTo = (source: string, more = "") =>
  `play.html#lab=code&paused=1&frame=5${more}&source=${encodeURIComponent(source)}`;
const lineOf = (source: string, text: string) =>
  source.split("\n").findIndex((line) => line.includes(text)) + 1;

const counting = `#include <gba.h>
int count;
int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  m3_plot(7, 9, RGB15(31, 0, 0));
  while (1) {
    vsync();
    BG_PALETTE[1] = ++count;
  }
}`;

function panel(page) {
  const view = page.locator(".machine-view");
  return {
    view,
    open: (name: string) =>
      page.locator(".machine-bar").getByRole("button", { name, exact: true }).click(),
    fact: (name: string) => view.locator(`dt:text-is("${name}") + dd`),
    answer: page.locator(".machine-answer"),
  };
}

const pixelAt = (lab, x: number, y: number) =>
  lab.pointIn("screen", (x + 0.5) / 240, (y + 0.5) / 160);

test("a view is fetched when it is opened, and follows steps, rewinding and breakpoints", async ({
  lab,
  page,
}) => {
  const { view, open, fact } = panel(page);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await lab.visit(linkTo(counting));
  expect(fetched.join()).not.toMatch(/assets\/(views|pictures|speaker)/);
  await page.route("**/views-*.js", (route) => route.abort(), { times: 1 });
  await open("Memory");
  await expect(page.locator(".lab-notice")).toContainText("views-");

  await open("Memory");
  await expect(fact("Variable")).toHaveText("count");
  const first = Number(await fact("u32, s32").textContent());
  await lab.call("step", 10);
  await expect(fact("u32, s32")).toHaveText(String(first + 10));
  await expect(view.locator(".changed")).toHaveCount(1);
  await page.locator('[data-widget="button:back"]').press("Enter");
  await expect(fact("u32, s32")).toHaveText(String(first + 9));

  await page.locator(".cm-lineNumbers").getByText("8", { exact: true }).click();
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.locator(".code-status")).toContainText("line 8");
  await expect(fact("u32, s32")).toHaveText(String(first + 9));
  await page.locator(".code-steps").getByRole("button", { name: "Step", exact: true }).click();
  await expect(fact("u32, s32")).toHaveText(String(first + 10));

  const search = view.getByRole("textbox", { name: "Address or name" });
  await search.fill("<b>");
  await search.press("Enter");
  await expect(view.getByRole("alert")).toContainText("“<b>” is neither");
  await search.fill("5000002");
  await search.press("Enter");
  await expect(fact("u16, s16")).toHaveText(String(first + 10));

  await open("Palette");
  await view.getByRole("application", { name: /^Backgrounds/ }).press("ArrowRight");
  await expect(fact("Value")).toContainText(`RGB15(${first + 10}, 0, 0)`);
  await open("Registers");
  await expect(view.getByRole("row", { name: /Mode 3: a bitmap/ })).toBeVisible();
  await expect(view.getByRole("row", { name: /Background 2 on$/ })).toBeVisible();
});

test("a pointer leads to its block from malloc", async ({ lab, page }) => {
  const { open, fact } = panel(page);
  await lab.visit(linkTo("int* p; int main(void) { p = malloc(12); *p = -2; while (1) {} }"));
  await open("Memory");
  await fact("As a pointer").getByRole("button").click();
  await expect(fact("Variable")).toContainText("malloc");
  await expect(fact("Size")).toHaveText("12 bytes");
  await expect(fact("u16, s16")).toHaveText("65534, -2");
});

test("a pixel names its line, by a click and by the keyboard", async ({ lab, page }) => {
  const { open, fact, answer } = panel(page);
  await lab.visit(linkTo(counting));
  const { x, y } = await pixelAt(lab, 7, 9);
  await page.mouse.click(x, y);
  await answer.getByRole("button", { name: "line 5 of main.c" }).click();
  await expect(page.getByRole("textbox", { name: "C source code" })).toBeFocused();
  expect(
    await page.evaluate(
      () => getSelection().anchorNode.parentElement.closest(".cm-line").textContent,
    ),
  ).toContain("m3_plot");
  await answer.getByRole("button", { name: "Bitmap, at 0x060010EE" }).click();
  await expect(fact("Value")).toHaveText("0x001F");

  await open("Pixel");
  await open("Pixel");
  await page.keyboard.press("ArrowUp");
  await expect(answer).toContainText("No line has written there");
  await page.keyboard.type("00");
  await expect(answer).toContainText("from 0 to 239");
});

test("a tile leads to its map, its pixels and its colours", async ({ lab, page }) => {
  const { view, fact, answer } = panel(page);
  const source = starter("tiles");
  await lab.visit(linkTo(source));
  const { x, y } = await pixelAt(lab, 10, 150);
  await page.mouse.click(x, y);
  await expect(answer).toContainText(`line ${lineOf(source, "= BRICK;")} of main.c`);
  await answer.getByRole("button", { name: "Tile 1 of background 0" }).click();
  await expect(view).toContainText("Column 1, row 18");
  await page.keyboard.press("ArrowUp");
  await expect(fact("Tile")).toHaveText("2");
  await fact("Tile").getByRole("button").click();
  await expect(view.locator(".machine-tile")).toContainText("00300030");
  await expect(fact("Used by")).toHaveText("Background 0");
  await fact("Bank").getByRole("button").click();
  await expect(fact("Value")).toContainText("RGB15(3, 5, 13)");
});

test.describe("on a phone, in the dark, in Japanese", () => {
  // Tall, or axe counts a link that the sticky bar half covers as too small.
  test.use({ ...phone, viewport: { width: 360, height: 1600 }, colorScheme: "dark" });

  test("a tap names a sprite, and every view fits and passes axe", async ({ lab, page }) => {
    const { view, open, answer } = panel(page);
    await lab.visit(linkTo(starter("sprites"), "&lang=ja"));
    const { x, y } = await pixelAt(lab, 120, 124);
    await page.touchscreen.tap(x, y);
    await answer.getByRole("button", { name: "スプライト 0、タイル 0" }).tap();
    await expect(view).toContainText("(116, 120)");
    for (const name of ["パレット", "タイル", "マップ", "スプライト", "メモリ", "レジスタ"]) {
      await open(name);
      await expect(view).toHaveAttribute("aria-label", name);
      expect(await view.evaluate((box) => box.scrollWidth - box.clientWidth), name).toBe(0);
      await expectNoViolations(page, ".machine, .machine-pixel");
    }
  });
});

test("in the offline file, the playground leads to the reference, the header and the course", async ({
  lab,
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto(
    `${pathToFileURL(join(paths.dist, "subpixel-offline.html")).href}#lab=code&lang=ja`,
  );
  await panel(page).open("レジスタ");
  await expect(panel(page).view).toContainText("0x0403");

  const [reference] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "gba.h の解説" }).click(),
  ]);
  await expect(reference.getByRole("heading", { name: "割り込み" })).toBeVisible();
  const [download] = await Promise.all([
    reference.waitForEvent("download"),
    reference.getByRole("link", { name: "gba.h をダウンロード" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("gba.h");
  expect(readFileSync(await download.path())).toEqual(
    readFileSync(join(paths.source, "runtime/gba.h")),
  );
  const example = await reference
    .getByRole("link", { name: "プレイグラウンドで動かす" })
    .getAttribute("href");
  await reference.close();

  await page.getByRole("link", { name: "コース", exact: true }).click();
  await expect(page.locator(".course-map")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await page.goto(example);
  await expect(page.locator(".code-status")).toBeVisible();
  await lab.call("step", 3);
  expect((await lab.call("pixels"))[80 * 240]).toBe(31);
});
