import { chromiumOptions } from "../../tools/browsers.ts";
import { expect, test } from "./fixtures.ts";

test.use({
  viewport: { width: 400, height: 400 },
  // The headless shell dies of the signal that a full browser turns into a WebAssembly trap.
  launchOptions: chromiumOptions("--js-flags=--wasm-enforce-bounds-checks"),
});

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      const memory = Object.values(made.instance.exports).find(
        (each) => each instanceof WebAssembly.Memory,
      );
      // Every pointer then leads outside the memory, which is a real trap.
      window.wreckEngine ??= () => void new Uint8Array(memory.buffer).fill(0xfe);
      return made;
    };
  }),
);

test("after an abort the page offers a restart, with the state and the progress kept", async ({
  page,
}) => {
  await page.goto("lessons/any-angle.html");
  await page.locator("#task-int").getByRole("radio").nth(1).check();
  await page.locator("#task-int .primary").click();
  const state = () =>
    page.evaluate(async () => [await window.subpixel.get(), await window.subpixel.readouts()]);
  await page.evaluate(async () => {
    await window.subpixel.open("bounce", { speed: "7/2", sticking: "on" });
    await window.subpixel.pause();
    await window.subpixel.step(300);
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  const before = await state();

  await page.evaluate(() => window.wreckEngine());
  await expect(state()).rejects.toThrow("The engine reported: RuntimeError");
  await expect(page.getByRole("alert")).toContainText("The lab has stopped");
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Restart where it was" }).click(),
  ]);
  expect(await state()).toEqual(before);
  await expect(page.locator("#task-int .done-mark")).toHaveText("Done");
});

test("after an abort, Restart has the code that was typed last", async ({ page }) => {
  await page.goto("play.html#paused=1");
  await page.evaluate(() => window.subpixel.open("code", { source: "int main() {}" }));
  const editor = page.getByRole("textbox", { name: "C source code" });
  await editor.press("Control+End");
  // It does not compile, so the lab has yet to be given it.
  await page.evaluate(async () => {
    document.execCommand("insertText", false, " half typed");
    await new Promise(requestAnimationFrame);
    window.wreckEngine();
    await Promise.allSettled([window.subpixel.get(), window.subpixel.readouts()]);
  });
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Restart where it was" }).click(),
  ]);
  await expect(editor).toContainText("half typed");
});

test("after an abort in the middle of a frame, it can also start from the defaults", async ({
  page,
}) => {
  await page.goto("play.html#lab=disc&count=77&lang=ja");
  await page.evaluate(() => window.subpixel.ready.then(() => window.wreckEngine()));
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "初期設定で再開する" }).click(),
  ]);
  expect(await page.evaluate(() => window.subpixel.get())).toMatchObject({ count: 1000 });
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});
