import { expectNoViolations } from "./axe.ts";
import { expect, phone, test } from "./fixtures.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a search by keyboard leads to the glossary, and that to the lesson", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/dda.html");
  await page.getByRole("button", { name: "Search" }).press("Enter");
  const field = page.getByRole("searchbox");
  const results = page.getByRole("dialog").getByRole("link");

  await field.fill("<img src=x> ((");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("“<img src=x> ((”");
  await field.fill("multiply_wide");
  await expect(results).toHaveText([/^Room for the product/]);
  await field.fill("199.21875");
  await expect(results.first().locator("mark")).toHaveText("199.21875");
  await field.fill("dead zone");
  await expect(results.first()).toContainText(/^deadzone/);
  await field.fill("overflow is silent");
  await expect(results.first()).toHaveAttribute("href", /fixed-point\.html#summary$/);
  await field.fill("Tunnel");
  await expectNoViolations(page);
  await field.press("Enter");

  await expect(page).toHaveURL(/\/glossary\.html#bouncing\.tunnelling$/);
  await page.locator(":target").getByRole("link").click();
  await expect(page.getByRole("heading", { name: "The ball that tunnels" })).toBeInViewport();
});

test("what is typed before the index arrives is searched for, and a failure is named", async ({
  lab,
  page,
}) => {
  await lab.visit("glossary.html");
  const index = "**/assets/search*.js";
  const status = page.getByRole("dialog").getByRole("status");
  await page.route(index, (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Search" }).click();
  await expect(status).toContainText(/search.*\.js/);
  await page.keyboard.press("Escape");

  const { promise: typed, resolve } = Promise.withResolvers();
  await page.route(index, (route) => typed.then(() => route.continue()));
  await page.getByRole("button", { name: "Search" }).click();
  await page.keyboard.type("tunnel");
  resolve();
  await expect(page.getByRole("dialog").getByRole("link").first()).toContainText(/^tunnelling/);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("Japanese is found in any kana or width, and a result on this page is shown", async ({
    lab,
    page,
  }) => {
    await lab.visit("ja/lessons/deadzones.html");
    await page.getByRole("button", { name: "検索" }).tap();
    const results = page.getByRole("dialog").getByRole("link");
    for (const query of ["どりふと", "ﾄﾞﾘﾌﾄ", "　ドリフト　"]) {
      await page.getByRole("searchbox").fill(query);
      await expect(results.first()).toContainText(/^ドリフト.*用語集/);
    }
    await page.getByRole("searchbox").fill("ハイブリッド");
    await results.first().tap();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.locator("#hybrid")).toBeInViewport();
  });
});
