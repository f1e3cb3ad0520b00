// The student's latest work is what shows, wherever it was done, and none is lost on the way.

import { expect, Lab } from "./fixtures.ts";
import { hostPage, test } from "./hosts.ts";
import { exportFile, importFile, labReport, predict, writeTask } from "./student.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const pressed = (body: string) =>
  `uint32_t just_pressed(uint32_t before, uint32_t now) { return ${body}; }`;
const lesson = "lessons/any-controller.html";

async function pressedTask(page) {
  await new Lab(page).visit(lesson);
  const task = writeTask(page, "write-pressed");
  await task.open();
  return task;
}

test("code that was mended in another browser wins after an import", async ({
  page,
  browser,
  baseURL,
}) => {
  const here = await pressedTask(page);
  await here.write(pressed("now ^ before"));
  await here.check();
  await expect(here.feedback).toContainText("Not yet.");

  const elsewhere = await (await browser.newContext({ baseURL })).newPage();
  const there = await pressedTask(elsewhere);
  await importFile(elsewhere, "first.json", await exportFile(page));
  await expect(there.editor).toContainText("now ^ before");
  await there.write(pressed("now & ~before"));
  await there.check();
  await expect(there.doneMark).toHaveText("Done");
  await predict(elsewhere, "released", "16");

  await importFile(page, "second.json", await exportFile(elsewhere));
  await elsewhere.context().close();
  await expect(here.editor).toContainText("now & ~before");
  await expect(page.locator("#task-released").getByRole("textbox")).toHaveValue("16");
  expect(await labReport(page)).not.toContain("now ^ before");

  // What passed stays with its task, whatever is typed afterward.
  await here.write(pressed("12345"));
  await page.reload();
  await expect(here.box).toContainText("12345");
  expect(await labReport(page)).toMatch(/passed[^]*now &amp; ~before[^]*latest[^]*12345/);
});

test("an edit of the shown solution, or in a second tab, is the latest", async ({
  page,
  context,
}) => {
  const first = await pressedTask(page);
  await first.write(pressed("111"));
  await first.box.locator("summary").click();
  await first.box.getByRole("button", { name: "Show the solution in the lab" }).click();
  await expect(first.editor).toContainText("now & ~before");
  await expect(first.doneMark).toBeEmpty();
  await first.write(pressed("222"));

  const second = await pressedTask(await context.newPage());
  await expect(second.editor).toContainText("222");
  await second.write(pressed("333"));
  await expect(first.editor).toContainText("333");
  const report = await labReport(page);
  expect(report).toContain("return 333");
  expect(report).toMatch(/worked solution opened on .*20\d\d/);
  expect(await exportFile(page)).toContain("return 111");
});

test("Delete in a stale tab leaves what another tab has written", async ({
  lab,
  page,
  context,
}) => {
  // As a tab that the browser has frozen, it hears nothing of the other.
  await page.addInitScript(() => {
    window.BroadcastChannel = class extends EventTarget {
      postMessage = () => undefined;
    };
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  const write = async (tab, words: string) => {
    await tab.getByRole("textbox", { name: "C source code" }).press("Control+a");
    await tab.keyboard.insertText(`int main(void) { puts("${words}"); }`);
    await expect(tab.locator(".code-box samp")).toContainText(words);
  };
  await lab.visit("play.html#lab=code&paused=1");
  await write(page, "old");
  const other = await context.newPage();
  await new Lab(other).visit("play.html#lab=code&paused=1");
  await write(other, "new");
  await other.reload();

  const button = page.getByRole("button", { name: /delete/i });
  await button.click();
  await button.click();
  await page.reload();
  await expect(page.locator(".code-box samp")).toContainText("new");
});

test("a lesson in another site's frame says so, and opens in a tab with its progress", async ({
  page,
  host,
  context,
}) => {
  const site = (await host()).replace("127.0.0.1", "localhost");
  const frame = `<iframe width="1300" height="700" src="${site}lessons/any-angle.html?embed"></iframe>`;
  await page.goto(await host({ prefix: "/none/", files: { "index.html": hostPage(frame) } }));
  const framed = page.frameLocator("iframe");
  await predict(framed, "where", "90");
  await expect(framed.locator(".progress-tools")).toContainText("inside another site");

  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    framed.getByRole("button", { name: "Open in its own tab" }).click(),
  ]);
  await expect(tab.locator("#task-where .done-mark")).toHaveText("Done");
  await expect(tab.locator(".progress-tools")).toContainText("seven days");

  await framed.locator("article a[href*='fixed-point.html']").first().click();
  await expect(framed.locator("h1")).toHaveText("Fixed point");
  await expect(framed.locator("html")).toHaveAttribute("data-embedded");
});

test("the first saved work asks the browser to keep it", async ({ lab, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => window.isPersistent === true;
    navigator.storage.persist = async () => (window.isPersistent = true);
  });
  await lab.visit("lessons/any-angle.html");
  expect(await page.evaluate(() => window.isPersistent)).toBe(undefined);
  await predict(page, "where", "90");
  await page.waitForFunction(() => window.isPersistent);
});

test("the other language opens at the same state and section, and play.html in the same theme", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/fixed-point.html");
  await lab.call("set", { a: 7.25 });
  await page.locator("#dividing").click();
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.locator("#dividing")).toBeInViewport();
  expect(await lab.value("a")).toBe(7.25);

  await page.locator(".theme-button").click();
  const theme = await page.locator("html").getAttribute("data-theme");
  expect(theme).toBe("dark");
  await lab.visit("play.html");
  await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
});

test("the worked solution never takes the place of the student's own pass", async ({ page }) => {
  const task = await pressedTask(page);
  await task.write(pressed("(now ^ before) & now"));
  await expect(task.doneMark).toHaveText("Done");
  await task.write(pressed("111"));
  await task.box.locator("summary").click();
  await task.box.getByRole("button", { name: "Show the solution in the lab" }).click();
  await task.check();
  await expect(task.feedback).toContainText("Correct.");
  await task.write(pressed("now & ~before & now"));
  await expect(task.feedback).toContainText("Correct.");
  expect(await labReport(page)).toMatch(/passed[^]*\(now \^ before\)[^]*latest[^]*~before/);
});

test("code that came from the other language is the latest after a reload", async ({ page }) => {
  const task = await pressedTask(page);
  await task.write(pressed("111"));
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(task.editor).toContainText("111");
  await task.write(pressed("222"));
  await page.reload();
  await expect(task.editor).toContainText("222");
});

test("a draft outlives a double click on Delete, and keeps its undo history", async ({ page }) => {
  const task = await pressedTask(page);
  await task.write(pressed("111"));
  await task.box.getByRole("button", { name: /delete/i }).dblclick();
  await task.editor.press("Control+a");
  await task.editor.press("x");
  const menu = task.box.getByRole("combobox");
  await menu.selectOption("0");
  await menu.selectOption("draft 1");
  await task.editor.press("Control+z");
  await expect(task.editor).toContainText("111");
});

test("a deleted draft can be brought back, and Undo then harms no other", async ({ page }) => {
  const task = await pressedTask(page);
  await task.write(pressed("111"));
  await task.box.getByRole("combobox").selectOption("0");
  await task.write(pressed("222"));
  const button = task.box.getByRole("button", { name: /delete/i });
  await button.click();
  await button.click();
  await task.editor.press("Control+z");
  await expect(task.editor).toContainText("111");
  await task.box.getByRole("button", { name: "Bring it back" }).click();
  await expect(task.editor).toContainText("222");
  expect(await exportFile(page)).toMatch(/return 111[^]*return 222/);
});
