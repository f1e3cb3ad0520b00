import { readFileSync } from "node:fs";
import { readScreen, runRom } from "../../tools/gba/rom.ts";
import { expect, test } from "./fixtures.ts";

const program = `#include <gba.h>
typedef int number;
volatile number speed = 3;
int main(void) {
  REG_DISPCNT = 0x0403;
  for (;;) {
    *(volatile u16*)0x06000000 = 31;
    speed = speed * speed / (speed + 1) + 1;
    while (REG_VCOUNT >= 160) {}
    while (REG_VCOUNT < 160) {}
  }
}`;

test("one click counts exactly, an edit shows its cost, and a line opens its assembly", async ({
  lab,
  page,
}) => {
  await lab.visit("play.html#lab=code&paused=1");
  await lab.call("loadProject", { "main.c": program });
  await lab.call("step", 5);
  const steps = page.locator(".code-steps").getByRole("button");
  await expect(steps).toHaveCount(6);
  await page.getByRole("button", { name: "Count exactly" }).click();
  await expect(steps).toHaveCount(3);
  const profiler = page.getByRole("region", { name: "Profiler" });
  await expect(profiler).toContainText("One frame280,896");
  const before = await lab.readout("cycles");
  await expect(profiler).toContainText(`${before.toLocaleString("en")} cycles a frame`);

  await page.locator(".cm-line", { hasText: "typedef" }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText("typedef float number;");
  await expect(profiler).toContainText(`Before your last change: ${before.toLocaleString("en")}`);
  expect(await lab.readout("cycles")).toBeGreaterThan(2 * before);

  await page.locator('.heat[style*="100%"]').click();
  await expect(page.getByRole("group", { name: "Assembly" })).toContainText(/Line 8.*__aeabi_fdiv/);

  await page.getByRole("button", { name: "Breakpoint", exact: true }).click();
  await page.locator(".code-news").getByRole("button", { name: "Use the checked machine" }).click();
  await expect(profiler).toBeHidden();
  await expect(steps).toHaveCount(6);
  await expect(page.locator(".heat")).toHaveCount(0);
});

test("the line numbers and the heat outlast scrolling through a long file", async ({
  lab,
  page,
}) => {
  // Longer than the editor, so that its rows are used again for other lines.
  const long = program.replace("for (;;) {", `for (;;) {${"\n    speed++;\n".repeat(80)}`);
  await lab.visit("play.html#lab=code&machine=gba&paused=1");
  await lab.call("loadProject", { "main.c": long });
  await lab.call("step", 5);
  const heat = page.locator(".heat").filter({ hasText: /\d/ });
  await expect(heat.first()).toBeVisible();
  for (let screens = 0; screens < 8; screens++) {
    await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollBy(0, 400));
    await lab.settle();
  }
  await expect(page.locator(".cm-lineNumbers")).toContainText("165");
  await expect(heat.last()).toBeAttached();
});

test("the downloaded game runs in mGBA, and here when it is dropped on the lab", async ({
  lab,
  page,
}) => {
  await lab.visit("play.html#lab=code&paused=1");
  await lab.call("loadProject", { "main.c": program });
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download .gba" }).click();
  expect((await download).suggestedFilename()).toBe("game.gba");
  const rom = readFileSync(await (await download).path());
  expect(readScreen(runRom(rom, "run 2", "show 1")[0])[0]).toBe(31);
  expect(await page.evaluate(async () => [...(await window.subpixel.rom())])).toEqual([...rom]);

  const drop = (name: string, bytes: number[]) =>
    page.locator(".cm-content").evaluate(
      (target, file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, bytes },
    );
  const mine = { "main.c": program.replace("= 31", "= 992") };
  const corner = () => page.evaluate(async () => (await window.subpixel.pixels())[0]);
  await lab.call("loadProject", mine);
  await drop("empty.gba", []);
  await expect(page.locator(".code-news")).toContainText("This file is empty");
  expect(await lab.value("machine")).toBe("checked");

  await drop("friend.gba", [...rom]);
  await expect(page.getByRole("region", { name: "Profiler" })).toContainText("friend.gba");
  await lab.call("step", 3);
  expect([await corner(), await lab.call("project")]).toEqual([31, mine]);
  await expect(lab.call("link")).rejects.toThrow("A link cannot hold a ROM");
  await page.getByRole("button", { name: "Back to your program" }).click();
  await lab.call("step", 3);
  expect(await corner()).toBe(992);
});

test("an emulator that cannot be fetched is named, and is tried again", async ({ lab, page }) => {
  await lab.visit("play.html#lab=code&paused=1");
  await page.route("**/gba-*.wasm", (route) => route.abort());
  await expect(lab.call("set", { machine: "gba" })).rejects.toThrow("could not be downloaded");
  await page.unroute("**/gba-*.wasm");
  await lab.call("step", 5);
  expect(await lab.readout("cycles")).toBeGreaterThan(0);
  expect(await lab.call("link")).toContain("machine=gba");
});
