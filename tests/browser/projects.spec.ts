import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { paths } from "../../web/node/paths.ts";
import { noise, zipped } from "../core/project-files.ts";
import { expectNoViolations } from "./axe.ts";
import { expect, phone } from "./fixtures.ts";
import { hostPage, test } from "./hosts.ts";

const game = {
  "include/ball.h": "struct ball { int x, speed; };\r\nvoid move_ball(struct ball* ball);\r\n",
  "src/ball.c":
    '#include "ball.h"\nvoid move_ball(struct ball* ball) {\n  ball->x += ball->speed;\n}\n',
  "src/main.c": `#include "ball.h"
int main(void) {
  struct ball ball = {1, 2};
  move_ball(&ball);
  printf("%d", ball.x);
}
`,
};
const picture = PNG.sync.write(new PNG({ width: 8, height: 4 }));

function ide(page) {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  return {
    button,
    editor: page.getByRole("textbox", { name: "C source code" }),
    status: page.locator(".code-status"),
    output: page.locator(".code-box samp"),
    news: page.locator(".code-news"),
    tab: page.getByRole("tab", { selected: true }),
    row: (name: string) => page.getByRole("treeitem", { name }),
    paths: () => page.evaluate(async () => Object.keys(await window.subpixel.project()).sort()),
    pick: (name: string, buffer) =>
      page.locator("input[name=open]").setInputFiles({ name, mimeType: "", buffer }),
    async saved(press = button("Save as zip").last()) {
      const [download] = await Promise.all([page.waitForEvent("download"), press.click()]);
      return readFileSync(await download.path());
    },
  };
}

/** As from a file manager. */
async function drop(page, files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 500, y: 400, data });
}

test("a script loads a project, reads it back, and links to it", async ({ lab, page, context }) => {
  await lab.visit("play.html#lab=motion&paused=1");
  await expect(lab.call("project")).rejects.toThrow(/only in the code lab/);
  // None of these waits for the one before.
  const [, , , { output, frame }, files] = await page.evaluate((given) => {
    const { subpixel: api } = window;
    const bytes = { "a.png": Uint8Array.of(1, 2), "a.h": Uint8Array.of(47, 47, 0x95, 0x5c, 32) };
    const calls = [
      api.loadProject({ ...given, ...bytes }),
      api.set({ faults: "warn" }),
      api.step(3),
    ];
    return Promise.all([...calls, api.readouts(), api.project()]);
  }, game);
  expect([output, frame]).toEqual(["3", 3]);
  expect(files).toEqual({ ...game, "a.png": Uint8Array.of(1, 2), "a.h": "//表 " });

  await lab.call("set", await lab.call("get"));
  const other = await context.newPage();
  await other.goto(await lab.call("link"));
  const state = () =>
    Promise.all(["get", "project", "readouts"].map((name) => window.subpixel[name]()));
  expect(await other.evaluate(state)).toEqual(await page.evaluate(state));

  await lab.call("loadProject", { ...game, "src/ball.c": "\nint x = y;" });
  expect(await lab.call("readouts")).toMatchObject({
    frame: 0,
    error: { file: "src/ball.c", line: 2 },
  });
  expect(await lab.value("faults")).toBe("warn");
  await expect(lab.call("loadProject", { "a.c": " ".repeat(4_194_305) })).rejects.toThrow(
    /4194304/,
  );
  await lab.call("set", { source: "int main() {}" });
  expect(await lab.call("project")).toEqual({ "main.c": "int main() {}" });
  await expect(page.getByRole("tab")).toHaveCount(0);
});

test("the element has projects too, and keeps one when it is moved", async ({ page, host }) => {
  const body = '<script src="subpixel.js"></script><subpixel-lab lab="code" paused></subpixel-lab>';
  await page.goto(`${await host({ files: { "a.html": hostPage(body) } })}a.html`);
  const results = await page.locator("subpixel-lab").evaluate(async (element, files) => {
    await element.ready;
    await element.loadProject({ ...files, "a.bin": Uint8Array.of(7) });
    document.body.prepend(element);
    return [await element.project(), (await element.readouts()).output];
  }, game);
  expect(results).toEqual([{ ...game, "a.bin": Uint8Array.of(7) }, "3"]);
});

test("a dropped folder opens, takes more files, and is saved as a zip that opens the same", async ({
  lab,
  page,
}, testInfo) => {
  const { output, news, row, saved, pick, button, status, paths: listed } = ide(page);
  const onDisk = {
    ...game,
    "crt.S": "_start:\n  b main\n",
    "gfx/a.png": picture,
    "a.gba": "",
    ".git/a.c": "?",
  };
  const write = (path: string, content) => {
    mkdirSync(dirname(testInfo.outputPath(path)), { recursive: true });
    writeFileSync(testInfo.outputPath(path), content);
    return testInfo.outputPath(path);
  };
  for (const [path, content] of Object.entries(onDisk)) write(`hw3/${path}`, content);
  await lab.visit("play.html#lab=code&paused=1");
  await drop(page, [testInfo.outputPath("hw3")]);
  await expect(news).toContainText("Opened 5 files. Left out as build output or documents: a.gba.");
  await expect(output).toHaveText("3");
  await expect(status).toContainText("crt.S");
  await row("a.png").click();
  await expect(page.getByRole("img", { name: "a.png, 8 × 4 pixels" })).toBeVisible();

  await drop(page, [write("ball.c", game["src/ball.c"].replace("+=", "-="))]);
  await expect(news).toContainText("Replaced src/ball.c.");
  await expect(output).toHaveText("-1");
  await button("Undo").click();
  await expect(output).toHaveText("3");

  const [files, zip] = [await lab.call("project"), await saved()];
  const inZip = Object.keys(unzipSync(zip)).sort();
  expect(inZip).toContain("hw3/subpixel-kit/rules.mk");
  expect(inZip.filter((path) => !path.includes("subpixel-kit"))).toEqual(
    [...new Set([...(await listed()), "Makefile"])].sort().map((path) => `hw3/${path}`),
  );
  await button("New project").click();
  await expect.poll(listed).toEqual(["main.c"]);
  await pick("cut.zip", zip.subarray(0, 99));
  await expect(news).toContainText("cut.zip cannot be unpacked");
  await pick("hw3.zip", zip);
  await expect(output).toHaveText("3");
  await page.reload();
  await expect(output).toHaveText("3");
  expect(await lab.call("project")).toEqual(files);
  await expect(page.getByRole("option", { name: "hw3" })).toHaveCount(1);
});

test("the keyboard goes to a definition, completes, searches and changes the files", async ({
  lab,
  page,
}) => {
  const { editor, tab, output, status, row, button, paths: listed } = ide(page);
  const { keyboard } = page;
  const press = async (...keys: string[]) => {
    for (const key of keys) await keyboard.press(key);
  };
  await lab.visit("play.html#lab=code&paused=1");
  await lab.call("loadProject", game);
  await editor.press("Control+f");
  await keyboard.type("(&ball");
  await press("Enter", "ArrowLeft", "F12");
  await expect(tab).toContainText("ball.c");
  await press("End", "ArrowDown", "End", "Enter");
  await keyboard.type("ball->sp");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText(["speedint"]);
  // CodeMirror takes no key in the moment that the list opens.
  await lab.settle(12);
  await press("Enter");
  await keyboard.type(" = 9; ball->x = nope;");
  await press("Escape", "Alt+ArrowLeft");
  await expect(tab).toContainText("main.c");
  await expect(page.getByRole("tab", { name: "ball.c has an error" })).toBeVisible();
  await status.getByRole("button", { name: "src/ball.c, line 4, column 30:" }).press("Enter");
  await expect(page.locator(".error-place")).toHaveText("nope");
  await press("Shift+End");
  await keyboard.type("ball->speed;");
  await expect(output).toHaveText("9");

  await editor.press("Control+f");
  await press("Escape");
  await button("New file").press("Enter");
  await keyboard.type("MAIN.c\n");
  await expect(page.locator(".name-form")).toContainText("clashes with src/main.c");
  await press("Control+a");
  await keyboard.type("a.c\nint a;");
  await row("a.c").press("Home");
  await press("F2");
  await keyboard.type("inc\n");
  await expect.poll(listed).toEqual(["a.c", "inc/ball.h", "src/ball.c", "src/main.c"]);
  await press("Home", "Delete");
  await expect(status).toContainText("ball.h");
  await button("Undo").press("Enter");
  await expect(output).toHaveText("9");
  await expect(tab).toContainText("ball.h");
  await keyboard.type("\n");
  expect(await lab.call("project")).toMatchObject({
    "a.c": "int a;",
    "inc/ball.h": `\r\n${game["include/ball.h"]}`,
  });
  await expectNoViolations(page);
});

test("breakpoints and the call stack know their files, and outlast a reload", async ({
  lab,
  page,
}) => {
  const { row, status, tab, button } = ide(page);
  await lab.visit("play.html#lab=code");
  await lab.call("loadProject", game);
  await row("ball.c").click();
  await page.locator(".cm-lineNumbers").getByText("3", { exact: true }).click();
  await expect(status).toHaveText("Stopped before line 3 of src/ball.c.");
  await button("src/main.c:4").click();
  await expect(tab).toContainText("main.c");
  await expect(page.locator(".held-line, .breakpoint")).toHaveCount(0);

  await page.reload();
  await expect(status).toHaveText("Stopped before line 3 of src/ball.c.");
  await expect(page.locator(".held-line")).toHaveText("ball->x += ball->speed;");
  await button("Out").click();
  await expect(tab).toContainText("main.c");
  await button("Restart").click();
  await expect(page.locator("canvas[tabindex]")).toBeFocused();
  await button("Clear all").click();
  await page.reload();
  await expect(status).toHaveText("The program has finished.");
});

test("an array unfolds, and a new line keeps the indent of the one above", async ({
  lab,
  page,
}) => {
  const { editor, button } = ide(page);
  const source =
    "int grid[5][30];\nint main() {\n\tswitch (1) {\n\tcase 1:\n\t\tgrid[4][29] = 7;\n\t}\n\tfor (;;);\n}";
  await lab.visit("play.html#lab=code&paused=1");
  await lab.call("set", { source });
  await button("grid").press("Enter");
  await expect(page.locator(".code-variables")).toContainText("[4][29] 7");
  await expect(button("grid")).toBeFocused();

  await editor.getByText("29").click();
  await page.keyboard.press("End");
  await page.keyboard.type("\ngrid[4][29]++;\nif (0)\nbreak;\nbreak;");
  await expect(page.locator(".code-variables")).toContainText("[4][29] 8");
  expect(await lab.value("source")).toMatch(/7;\n\t\tgrid.*\n\t\tif \(0\)\n\t{3,}break;/);
});

test("a harmless fault offers to go on anyway", async ({ lab, page }) => {
  const { button, output, status } = ide(page);
  await lab.visit("play.html#lab=code&paused=1");
  await lab.call("set", { source: 'int main() { int n = 0x7FFFFFFF; printf("%d", n + 1); }' });
  await button("Go on anyway").click();
  await expect(output).toHaveText("-2147483648");
  await expect(status).toContainText("Warning. Line 1");
  expect(await lab.value("faults")).toBe("warn");
});

test("a project that no link can hold is offered as a zip", async ({ lab, page }) => {
  const { pick, output, button, saved } = ide(page);
  const data = noise(900_000);
  await lab.visit("play.html#lab=code&paused=1");
  await pick("large.zip", zipped({ ...game, "a.bin": data }));
  await expect(output).toHaveText("3");
  await expect(lab.call("link")).rejects.toThrow(/too large for a link/);
  await button("Copy link").click();
  const zip = await saved(page.locator(".lab-notice .save-zip"));
  expect(Buffer.compare(unzipSync(zip)["large/a.bin"], data)).toBe(0);
});

test.describe("on a phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("the offline file opens a zip, in Japanese, and it all fits", async ({ page, context }) => {
    const { pick, output, row, tab, button } = ide(page);
    await context.setOffline(true);
    await page.goto(
      `${pathToFileURL(join(paths.dist, "subpixel-offline.html")).href}#lab=code&lang=ja&paused=1`,
    );
    await button("ファイル").tap();
    await pick("課題.zip", zipped(game));
    await expect(output).toHaveText("3");
    await row("ball.h").tap();
    await expect(tab).toContainText("ball.h");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectNoViolations(page);

    await page.locator(".cm-line").first().tap();
    await page.keyboard.type(" ?");
    await expect(page.locator(".code-status[data-tone=wrong]")).toBeInViewport({ ratio: 1 });
  });
});
