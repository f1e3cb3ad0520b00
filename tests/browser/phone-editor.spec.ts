import type { Locator, Page } from "@playwright/test";
import { expect, phone, test } from "./fixtures.ts";

test.use({ ...phone, viewport: { width: 360, height: 640 } });

const linkTo = (source: string) =>
  `play.html#lab=code&paused=1&source=${encodeURIComponent(source)}`;
const key = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Where each character that is not white space is drawn. */
function glyphsIn(element: Locator) {
  return element.evaluate((root) => {
    const glyphs = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { index } of texts.currentNode.textContent.matchAll(/[!-~]/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + 1);
        const { left, top, width } = range.getBoundingClientRect();
        glyphs.push({ left, top, width });
      }
    }
    return glyphs;
  });
}

function isUncovered(element: Locator) {
  return element.evaluate((each) => {
    const { left, top, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
}

test("forty characters fit, and a longer line hangs under its indentation", async ({
  lab,
  page,
}) => {
  const long = "total = total + first_part + second_part + third_part;";
  await lab.visit(linkTo(["x".repeat(40), `    ${long}`, `\t${long}`].join("\n")));
  const lines = page.locator(".cm-line");
  const plain = await glyphsIn(lines.first());
  expect(plain.at(-1).top).toBe(plain[0].top);
  for (const index of [1, 2]) {
    const glyphs = await glyphsIn(lines.nth(index));
    expect(glyphs[0].left).toBeCloseTo(plain[4].left, 0);
    expect(glyphs.find(({ top }) => top > glyphs[0].top).left).toBeCloseTo(plain[8].left, 0);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await page.locator('[data-widget="screen"]').boundingBox()).width).toBe(360);

  const editor = page.getByRole("textbox", { name: "C source code" });
  await expect(editor).toHaveCSS("font-size", "16px");
  await expect(editor).toHaveAttribute("autocapitalize", "off");
  await expect(editor).toHaveAttribute("autocorrect", "off");
});

test("a symbol goes in at the caret as one step, and its row stays above the keyboard", async ({
  lab,
  page,
}) => {
  await lab.visit(linkTo(`${"\n".repeat(40)}f`));
  const editor = page.getByRole("textbox", { name: "C source code" });
  const line = page.locator(".cm-line").last();
  await editor.press("Control+End");
  await editor.evaluate((each) => {
    each.addEventListener("blur", () => (document.title = "lost the focus"));
  });
  await page.setViewportSize({ width: 360, height: 300 });
  await expect.poll(() => isUncovered(line)).toBe(true);
  await expect.poll(() => isUncovered(key(page, "Semicolon"))).toBe(true);
  expect(await isUncovered(page.locator(".code-status"))).toBe(true);

  for (const name of ["Opening parenthesis", "Closing parenthesis", "Cursor left"])
    await key(page, name).tap();
  await page.keyboard.type("p");
  await key(page, "Arrow operator").tap();
  await expect(line).toHaveText("f(p->)");
  await key(page, "Undo").tap();
  await expect(line).toHaveText("f(p)");
  await expect(page).not.toHaveTitle("lost the focus");
  for (const button of await page.locator(".symbol-row button").all()) {
    const { width, height } = await button.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(36);
  }
});

test("in a task, the symbols type, and a debugger button leaves the code in view", async ({
  lab,
  page,
}) => {
  await lab.visit("ja/lessons/bouncing.html");
  await page.locator(".open-editor").first().tap();
  const editor = page.locator(".task .cm-content");
  await expect(page.locator(".code-status samp")).toBeVisible();
  await expect.poll(() => isUncovered(editor.locator(".cm-line", { hasText: "void " }))).toBe(true);
  await editor.focus();
  await key(page, "セミコロン").tap();
  await expect(editor).toContainText("ball->position += 0;;");
  await key(page, "元に戻す").tap();

  const step = key(page, "ステップ実行");
  await step.scrollIntoViewIfNeeded();
  await lab.settle();
  const before = await lab.scrollY();
  await step.tap();
  await expect(page.locator(".held-line")).toBeAttached();
  expect(await lab.scrollY()).toBe(before);
  expect(await isUncovered(step)).toBe(true);
  await expect.poll(() => isUncovered(page.locator(".held-line"))).toBe(true);
  expect(await isUncovered(page.locator(".code-variables tr:not(.call)").first())).toBe(true);
});

test("code on a Japanese page is monospaced even when our font does not come", async ({
  lab,
  page,
}) => {
  await page.route("**/*.woff2", (route) => route.abort());
  await lab.visit("ja/lessons/bouncing.html");
  const expectMonospaced = async (selector: string) => {
    const widths = (await glyphsIn(page.locator(selector).first())).map(({ width }) => width);
    expect(widths.length, selector).toBeGreaterThan(3);
    expect(Math.max(...widths) - Math.min(...widths), selector).toBeLessThan(0.1);
  };
  await expectMonospaced("pre code");
  await expectMonospaced(".task p code:text-is('step_ball')");
  await page.locator(".open-editor").first().tap();
  await expectMonospaced(".cm-content");
  await expectMonospaced(".code-status samp");
  await key(page, "ステップ実行").tap();
  await expectMonospaced(".code-variables .call");
});

test("a field's error gives its label, and the API's gives the name", async ({ lab, page }) => {
  await lab.visit("play.html#lab=disc&lang=ja");
  const field = page.locator('[data-widget="field:count"]');
  await field.fill("abc");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText(/^「点の数」には /);
  await expect(lab.call("set", { count: "abc" })).rejects.toThrow("count には ");
});

test("the keys of a phone are explained once, with no word of a mouse or a gamepad", async ({
  lab,
  page,
}) => {
  await lab.visit("play.html#lab=code&paused=1");
  await key(page, "Keys").tap();
  const help = await page.locator(".lab-keys").innerText();
  expect(help.match(/Goes to the program/g)).toHaveLength(1);
  expect(help).not.toMatch(/click|arrows|gamepad/i);
});

test("a hint comes into sight, and the debugger's buttons stay under the finger", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await lab.visit("lessons/lines.html");
  const task = page.locator("#task-write-line");
  await task.locator(".open-editor").tap();
  await task.locator(".primary").tap();
  const step = task.getByRole("button", { name: "Step", exact: true });
  await expect(task.locator(".feedback")).toBeInViewport();
  await step.scrollIntoViewIfNeeded();
  const place = await step.boundingBox();
  await step.tap();
  await expect(task.locator(".code-status")).toHaveAttribute("data-tone", "held");
  expect(await step.boundingBox()).toEqual(place);

  for (let count = 1; count <= 3; count++) {
    await task.locator(".hint-button").tap();
    await expect(task.locator(".hints li").nth(count - 1)).toBeInViewport({ ratio: 0.9 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
