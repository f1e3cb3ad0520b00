import { PNG } from "pngjs";
import { expect, type Lab } from "./fixtures.ts";

/** Holds a screenshot to the engine's own pixels: each must be a whole, flat square of its colour. */
export async function expectSharpScreen(lab: Lab) {
  const ratio = await lab.page.evaluate(() => devicePixelRatio);
  const box = await lab.page.locator('[data-widget="screen"]').boundingBox();
  const scale = Math.round((box.width * ratio) / 240);
  expect(box.width * ratio).toBeCloseTo(240 * scale, 0);

  const pixels = await lab.call("pixels");
  const shot = PNG.sync.read(await lab.page.screenshot());
  const [left, top] = [Math.round(box.x * ratio), Math.round(box.y * ratio)];
  let wrong = 0;
  for (let y = 0; y < 160 * scale; y++) {
    for (let x = 0; x < 240 * scale; x++) {
      const color = pixels[Math.floor(y / scale) * 240 + Math.floor(x / scale)];
      const [red, green, blue] = shot.data.subarray(4 * ((top + y) * shot.width + left + x));
      if (((red >> 3) | ((green >> 3) << 5) | ((blue >> 3) << 10)) !== color) wrong++;
    }
  }
  expect(wrong).toBe(0);
}

/** Counts what reaches the canvas, through WebGL or through the 2D context. */
export async function countDraws(lab: Lab) {
  await lab.page.addInitScript(() => {
    window.draws = 0;
    for (const [owner, name] of [
      [WebGLRenderingContext.prototype, "drawArrays"],
      [CanvasRenderingContext2D.prototype, "putImageData"],
    ]) {
      const original = owner[name];
      owner[name] = function (...parameters) {
        window.draws++;
        return original.apply(this, parameters);
      };
    }
  });
  return async () => {
    await lab.settle(10);
    await lab.page.evaluate(() => (window.draws = 0));
    await lab.settle(10);
    return lab.page.evaluate(() => window.draws);
  };
}
