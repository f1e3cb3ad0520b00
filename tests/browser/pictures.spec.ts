// A PNG, through the browser's decoder, the dialog and the editor, to the GBA's screen.

import { crc32, deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { colorOf } from "../../web/core/machine/picture.ts";
import { withPalette } from "../../web/core/pictures/palette.ts";
import { expectNoViolations } from "./axe.ts";
import { expect, test } from "./fixtures.ts";

/** Two bits a pixel, with a palette of which the first entry is transparent. Each row is 0, 1, 2, 3… */
function indexedPng(width: number, height: number) {
  const chunk = (name: string, data: Iterable<number>) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from([...data])]);
    const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    whole.writeUInt32BE(body.length - 4);
    whole.writeUInt32BE(crc32(body), 4 + body.length);
    return whole;
  };
  const row = [0, ...Array(Math.ceil(width / 4)).fill(0b00011011)];
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", [0, 0, width >> 8, width, 0, 0, height >> 8, height, 2, 3, 0, 0, 0]),
    chunk("PLTE", [9, 9, 9, 0, 0, 255, 0, 255, 0, 255, 0, 0]),
    chunk("tRNS", [0]),
    chunk("IDAT", deflateSync(Buffer.from(Array(height).fill(row).flat()))),
    chunk("IEND", []),
  ]);
}

const pick = (page, name: string, buffer: Buffer) =>
  page
    .locator(".machine-bar input[type=file]")
    .setInputFiles({ name, mimeType: "image/png", buffer });

test("a dropped PNG is added as C, which shows it", async ({ lab, page }) => {
  const png = new PNG({ width: 240, height: 160 });
  for (let at = 0; at < 240 * 160; at++) png.data.set([at % 240, at / 240, at % 251, 255], 4 * at);
  const source = `#include <gba.h>
    #include "my_title.h"
    int main(void) { dma_copy(VRAM, my_title_pixels, sizeof my_title_pixels); REG_DISPCNT = 0x403; while (1) vsync(); }`;
  await lab.visit(`play.html#lab=code&paused=1&source=${encodeURIComponent(source)}`);
  const dataTransfer = await page.evaluateHandle((base64) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    transfer.items.add(new File([bytes], "my title.png", { type: "image/png" }));
    return transfer;
  }, PNG.sync.write(png).toString("base64"));
  await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });

  const dialog = page.getByRole("dialog", { name: "my title.png as C" });
  await expect(dialog.getByRole("radio", { name: "Mode 3" })).toBeChecked();
  await expectNoViolations(page, "dialog");
  await dialog.getByRole("button", { name: "Add my_title.c and my_title.h" }).click();
  await expect.poll(() => lab.readout("error")).toBeNull();
  await lab.call("step", 4);
  const shown = await page.evaluate(async () => (await window.subpixel.pixels()).join());
  const colorAt = (at) =>
    [0, 1, 2].reduce((color, part) => color | ((png.data[4 * at + part] >> 3) << (5 * part)), 0);
  expect(shown === Array.from({ length: 240 * 160 }, (_, at) => colorAt(at)).join()).toBe(true);
});

test("the page reduces colours just as the whole library does", async ({ lab, page }) => {
  const png = new PNG({ width: 64, height: 64 });
  for (let at = 0; at < 64 * 64; at++)
    png.data.set([4 * (at % 64), at >> 4, at % 251, 255], 4 * at);
  await lab.visit("play.html#lab=code&paused=1");
  await pick(page, "sky.png", PNG.sync.write(png));
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("radio", { name: "Mode 4" }).check();
  await dialog.getByRole("checkbox", { name: /dither/i }).check();
  await dialog.getByRole("button", { name: "Run this program" }).click();
  await expect.poll(async () => Object.keys(await lab.call("project"))).toContain("sky.c");
  await lab.call("step", 4);

  const pixels = Uint16Array.from({ length: 64 * 64 }, (_, at) =>
    colorOf(...png.data.subarray(4 * at, 4 * at + 3)),
  );
  const settings = { size: 256, hasTransparent: false, dithers: true };
  const { palette } = withPalette({ width: 64, height: 64, pixels }, settings);
  const shown = await page.evaluate(async () => [...new Set(await window.subpixel.pixels())]);
  expect(shown.length).toBeGreaterThan(200);
  expect(palette).toEqual(expect.arrayContaining(shown.filter((color) => color !== 0)));
});

test("an indexed PNG runs as a sprite with its own palette, and a bad file says why", async ({
  lab,
  page,
}) => {
  const notice = page.locator(".lab-notice");
  await lab.visit("play.html#lab=code&paused=1");
  await pick(page, "<i>photo.png", Buffer.from("JFIF".padEnd(99)));
  await expect(notice).toContainText("<i>photo.png is not a PNG");
  await pick(page, "cut.png", indexedPng(8, 8).subarray(0, 50));
  await expect(notice).toContainText("cut.png is damaged");
  await pick(page, "huge.png", indexedPng(5000, 1));
  await expect(notice).toContainText("5000 × 1 pixels, and a side may be at most 4096");

  await pick(page, "自機.png", indexedPng(14, 16));
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("transparent pixels make it 16 × 16");
  await dialog.getByRole("button", { name: "Run this program" }).click();
  await lab.call("step", 4);
  const row = await page.evaluate(async () => [
    ...(await window.subpixel.pixels()).subarray(72 * 240 + 111, 72 * 240 + 116),
  ]);
  expect(row).toEqual([row[0], row[0], 0x7c00, 0x03e0, 0x001f]);
  expect((await lab.call("project"))["picture.c"]).toContain("0x0421, 0x7C00, 0x03E0, 0x001F");
});
