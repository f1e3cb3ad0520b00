import AxeBuilder from "@axe-core/playwright";
import { expect, phone, test } from "./fixtures.ts";

const printing = (words: string) => `int main(void) { printf("${words}"); }`;
const linkTo = (source: string) => `play.html#lab=code&source=${encodeURIComponent(source)}`;

function pane(page) {
  const editor = page.getByRole("textbox", { name: "C source code" });
  return {
    editor,
    menu: page.getByRole("combobox", { name: "Program" }),
    status: page.locator(".code-status"),
    output: page.locator(".code-box samp"),
    variable: (name: string) => page.getByRole("row", { name: new RegExp(`^${name} `) }),
    press: (name: string) => page.getByRole("button", { name, exact: true }).click(),
    async write(source: string) {
      await editor.press("Control+a");
      await page.keyboard.insertText(source);
    },
  };
}

test("the interpreter is fetched only for code, and a failed download can be tried again", async ({
  lab,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await lab.visit("lessons/dda.html");
  expect(fetched.join()).not.toMatch(/workbench|\/code[.-]|editor/);

  await page.route("**/workbench*", (route) => route.abort(), { times: 1 });
  await expect(lab.call("open", "code", { source: printing("hi") })).rejects.toThrow(/workbench/);
  await expect(page.locator(".lab-notice")).toContainText("workbench");
  expect(await lab.call("readouts")).toMatchObject({ output: "hi", done: true, error: null });
});

test("it runs as it is typed, and says where and why it fails", async ({ lab, page }) => {
  const { write, output, status, editor } = pane(page);
  await lab.visit("play.html#lab=code&paused=1");
  await write(printing("<b>bold</b>"));
  await expect(output).toHaveText("<b>bold</b>");

  await write("int main(void) {\n  /* 😀 */ int n = nope;\n}");
  await expect(status).toContainText("Line 2, column 19: “nope” has not been declared");
  await expect(page.locator(".error-place")).toHaveText("nope");
  expect(await lab.readout("error")).toMatchObject({
    line: 2,
    message: expect.stringContaining("nope"),
  });

  await write(" ".repeat(4_194_305));
  await expect(status).toContainText("at most 4194304 bytes");
  await editor.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor).not.toBeFocused();
});

test("every starter runs, and the keyboard reaches a program", async ({ lab, page }) => {
  const { menu, variable } = pane(page);
  await lab.visit("play.html#lab=code&paused=1");
  for (const label of await menu.locator("option").allTextContents()) {
    await menu.selectOption({ label });
    await lab.call("step", 2);
    expect((await lab.readout("error")) !== null, label).toBe(label === "Find three bugs");
  }
  await menu.selectOption({ label: "Reading the keys" });
  await page.locator("canvas").focus();
  await page.keyboard.down("ArrowLeft");
  await lab.call("step", 14);
  await expect(variable("box")).toContainText("x: 100, y: 74");
  await expect(page.locator(".code-cost")).toContainText("Estimate for a GBA");
});

test("breakpoints follow their lines, and stepping shows a fix both ways", async ({
  lab,
  page,
}) => {
  const { press, status, variable, editor } = pane(page);
  await lab.visit(
    linkTo("typedef int fix;\nint main(void) {\n  fix x = 384;\n  x *= 2;\n  return 0;\n}"),
  );
  await page.locator(".cm-lineNumbers").getByText("4", { exact: true }).click();
  await expect(status).toHaveText("Stopped before line 4.");
  await expect(variable("x")).toContainText("384 → 1.5");
  await press("Step");
  await expect(page.locator(".held-line")).toHaveText("return 0;");
  await expect(variable("x")).toContainText("768 → 3");
  await press("Continue");
  await expect(status).toHaveText("The program has finished.");

  await editor.press("Control+Home");
  await page.keyboard.press("Enter");
  await expect(status).toHaveText("Stopped before line 5.");
});

test("in a course page's column, a warning and the output show without scrolling", async ({
  lab,
  page,
}) => {
  const { status, output } = pane(page);
  await page.setViewportSize({ width: 800, height: 640 });
  await lab.visit(linkTo('int main(void) {\n  int a;\n  if (a = 5) puts("five");\n  a =+ 1;\n}'));
  await expect(status).toContainText("Warning. Line 3, column 9: This = assigns.");
  await expect(status).toContainText("Warning. Line 4, column 5: =+ is");
  await expect(page.locator(".warning-place")).toHaveText(["=", "=+"]);
  await expect(output).toHaveText("five");
  for (const each of [status, output]) await expect(each).toBeInViewport({ ratio: 1 });
});

test("an endless loop leaves the page working, even from a link far into it", async ({
  lab,
  page,
}) => {
  const { write, output } = pane(page);
  await page.goto(`${linkTo("int main(void) { for (unsigned n = 0;; n++) {} }")}&frame=200000`);
  await write(printing("free"));
  await expect(output).toHaveText("free");
  expect(await lab.readout("done")).toBe(true);
});

test("code is saved and linked, and nothing writes over the student's own", async ({
  lab,
  page,
  context,
}) => {
  const { write, output, menu } = pane(page);
  const own = printing("mine &amp; 100%% + 日本語");
  await lab.visit("play.html#lab=code");
  await write(own);
  await expect(output).toContainText("mine");
  const other = await context.newPage();
  await other.goto(await lab.call("link"));
  expect((await other.evaluate(() => window.subpixel.get())).source).toBe(own);

  await lab.visit(linkTo(printing("theirs")));
  await expect(output).toHaveText("theirs");
  await write(printing("theirs, changed"));
  await expect(output).toHaveText("theirs, changed");
  await page.reload();
  await expect(output).toHaveText("theirs");
  await page.getByRole("button", { name: "Open your version" }).click();
  await expect(output).toHaveText("theirs, changed");
  await lab.visit("play.html#lab=code");
  await page.reload();
  await expect(output).toHaveText("theirs, changed");
  await menu.selectOption({ label: "My code 1" });
  await expect(output).toHaveText("mine &amp; 100% + 日本語");

  // Two tabs change one draft, and the second has not looked at what the first wrote.
  await write(printing("first tab"));
  await expect(pane(other).output).toHaveText("first tab");
  await pane(other).write(printing("second tab"));
  await expect(pane(other).output).toHaveText("second tab");
  await page.reload();
  await expect(output).toHaveText("second tab");
  for (const [label, words] of [
    ["My code 1", "first tab"],
    ["My code 2", "theirs, changed"],
    ["My code 3", "second tab"],
  ]) {
    await menu.selectOption({ label });
    await expect(output).toHaveText(words);
  }
});

test("once a function passes, the debugger steps through the line that the lab shows", async ({
  lab,
  page,
}) => {
  const { status, press } = pane(page);
  const box = page.locator("#task-write-left");
  await lab.visit("lessons/lines.html");
  await box.getByRole("button", { name: "Open the editor" }).click();
  await box.locator("summary").click();
  await box.getByRole("button", { name: "Show the solution in the lab" }).click();
  await expect(status).toContainText("right pixels");
  await lab.call("set", { x0: 9, y0: 1, x1: 5, y1: 12 });
  await press("Step");
  await expect(status).toContainText("in draw_line(x0 = 9, y0 = 1, x1 = 5, y1 = 12).");
});

test("a task's function drives the lesson's lab, its link and the exported progress", async ({
  lab,
  page,
}) => {
  const { write, status, press, menu, editor } = pane(page);
  const box = page.locator("#task-write-octant");
  const source = "void draw_line(int x0, int y0, int x1, int y1) {\n  plot(x1, y1);\n}";
  const call = "draw_line(x0 = 0, y0 = 0, x1 = 3, y1 = 8)";
  await lab.visit("lessons/lines.html");
  await box.getByRole("button", { name: "Open the editor" }).click();
  await write(source);
  await lab.call("set", { x0: 2, y0: 1, x1: 7, y1: 13 });
  await expect(status).toContainText(`${call} leaves out the pixel (x = 0, y = 0).`);
  expect(await lab.readout("points")).toEqual([[7, 13]]);
  const link = await lab.call("link");
  await press("Step");
  await expect(status).toContainText(`Stopped before line 2, in ${call}.`);
  expect(await lab.readout("points")).toEqual([[3, 8]]);

  await box.locator("summary").click();
  await box.getByRole("button", { name: "Show the solution in the lab" }).click();
  await expect(status).toContainText("right pixels");
  await menu.selectOption({ label: "My code 1" });
  await expect(status).toContainText("leaves out");

  const [download] = await Promise.all([page.waitForEvent("download"), press("Export")]);
  await press("Reset…");
  await press("Erase it");
  await expect(editor).not.toContainText("plot(x1, y1)");
  await page.locator(".progress-tools input[type=file]").setInputFiles(await download.path());
  await expect(editor).toContainText("plot(x1, y1)");

  await lab.visit(link);
  expect(await lab.readout("points")).toEqual([[7, 13]]);
  await expect(editor).toContainText("plot(x1, y1)");
});

test("code that was just typed does not take the lab back from the next button pressed", async ({
  lab,
  page,
}) => {
  const { editor, status } = pane(page);
  await lab.visit("lessons/dda.html");
  await page.getByRole("button", { name: "Open the editor" }).click();
  await editor.pressSequentially("(");
  await page.locator("#task-arrive .set-up").dispatchEvent("click");
  await expect(status).toContainText("This code is not running now.");
  expect(await lab.call("get")).toMatchObject({ x0: 10, y0: 20 });
});

test.describe("on a phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("the Japanese playground fits, and axe finds nothing", async ({ lab, page }) => {
    await lab.visit(
      `${linkTo('int main(void) { int a[2] = {1}; puts("a"); return a[2]; }')}&lang=ja`,
    );
    await expect(page.locator(".code-status")).toContainText("添字 2 は配列 a の外です");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const { violations } = await new AxeBuilder({ page })
      .withTags(["wcag2a", "wcag2aa", "wcag22aa"])
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});
