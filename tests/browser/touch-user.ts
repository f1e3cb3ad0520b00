// A student with a phone: taps, drags and the on-screen keyboard, and nothing else.

import type { Locator } from "@playwright/test";
import { expect, type Lab } from "./fixtures.ts";

/** Time then moves only by `step`, so that a game goes the same way on any machine. */
export function holdTimeStill() {
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request(() => callback(0));
}

/** Runs in the page. Names each element that is missing, cut off, or under something else. */
function whatIsNotInView(selectors: string[]): string[] {
  return selectors.flatMap((selector) => {
    const found = document.querySelector(selector);
    const box = found?.getBoundingClientRect();
    if (!box?.width || !box.height) return [`${selector} is not shown`];
    // A widget is a part of the canvas, and its twin may let the pointer through.
    const owner = found.closest(".lab-surface") ?? found;
    const [across, down] = [Math.min(5, box.width / 2), Math.min(5, box.height / 2)];
    const xs = [box.left + across, box.left + box.width / 2, box.right - across];
    const ys = [box.top + down, box.top + box.height / 2, box.bottom - down];
    const tops = xs.flatMap((x) => ys.map((y) => document.elementFromPoint(x, y)));
    const isScrolled = found.scrollHeight > found.clientHeight + 2 && found.matches(".question");
    const cover = tops.find((top) => !owner.contains(top));
    if (isScrolled) return [`${selector} has to be scrolled`];
    if (cover === undefined) return [];
    return [`${selector} is ${cover ? `under ${cover.className || cover.tagName}` : "cut off"}`];
  });
}

export class TouchUser {
  constructor(private readonly lab: Lab) {}

  /** Without scrolling anything. */
  async expectInView(selectors: string[], where: string) {
    const { page } = this.lab;
    await expect.poll(() => page.evaluate(whatIsNotInView, selectors), where).toEqual([]);
  }

  /** The keyboard takes the lower part of the window, for as long as `act` lasts. */
  async withKeyboardUp(act: () => Promise<void>) {
    const { page } = this.lab;
    const { width, height } = page.viewportSize();
    await page.setViewportSize({ width, height: height - (width < height ? 290 : 180) });
    await expect(page.locator("html[data-keyboard]")).toBeAttached();
    await act();
    await page.setViewportSize({ width, height });
    await expect(page.locator("html[data-keyboard]")).not.toBeAttached();
  }

  /** Types over all that is there. */
  async type(field: Locator, text: string, whileTyping: () => Promise<void>) {
    // The middle of a long file is out of sight.
    const isCode = await field.evaluate((element) => element.matches(".cm-content"));
    await (isCode ? field.locator("..") : field).tap();
    await expect(field).toBeFocused();
    await this.withKeyboardUp(async () => {
      await whileTyping();
      await field.selectText();
      await this.lab.page.keyboard.insertText(text);
    });
  }

  async setControl(name: string, value: string, whileTyping: () => Promise<void>) {
    const { page } = this.lab;
    const { type } = await this.declarationOf(name);
    if (type === "choice") {
      const option = page.locator(`[data-widget="option:${name}:${value}"]`);
      await option.tap();
      await expect.poll(() => this.lab.value(name)).toBe(value);
    } else {
      await this.type(page.locator(`[data-widget="field:${name}"]`), value, whileTyping);
      // The keyboard's own Done key.
      await page.keyboard.press("Enter");
    }
  }

  /** Plays a link's `input` with a finger, on the screen's columns or on its stick. */
  async replay(input: string) {
    const { lab } = this;
    const touch = await lab.touchscreen();
    for (const stretch of input.split("_")) {
      const [wait, length, , , , column, source, x, y] = stretch.split(".").map(Number);
      await this.letPass(wait);
      // The stick's square is 121 pixels wide, and a full tilt is 56 from its middle.
      const [across, down] = [x, y].map((tilt) => (60.5 + (56 * tilt) / 10_000) / 121);
      const finger = source
        ? await lab.pointIn("handle:stick", across, down)
        : await lab.pointIn("screen", column > 0 ? (column - 0.5) / 240 : 0.5);
      await touch("touchStart", finger);
      await lab.settle(4);
      await this.letPass(length);
      await touch("touchEnd");
      await lab.settle(4);
    }
  }

  /** Plays by one of the keyboard's strategies, with the stick that appears under a finger. */
  async steer(turn) {
    const { lab } = this;
    const touch = await lab.touchscreen();
    const middle = await lab.pointIn("screen");
    await touch("touchStart", middle);
    await lab.settle(4);
    for (let turns = 0; turns < 600; turns++) {
      const move = turn(await lab.call("readouts"));
      if (!move) break;
      const [keys, frames] = move;
      const way = (ahead, back) => 50 * (keys.includes(ahead) - keys.includes(back));
      const [right, down] = [way("ArrowRight", "ArrowLeft"), way("ArrowDown", "ArrowUp")];
      await touch("touchMove", { x: middle.x + right, y: middle.y + down });
      await lab.settle(3);
      await this.letPass(frames);
    }
    await touch("touchEnd");
  }

  /** The lab is left playing, as it is for a student. */
  letPass(frames: number) {
    return this.lab.page.evaluate(async (count) => {
      await window.subpixel.step(count);
      await window.subpixel.play();
    }, frames);
  }

  private async declarationOf(name: string) {
    const open = await this.lab.page.locator(".lab").getAttribute("data-lab");
    const labs = await this.lab.call("describe");
    return labs.find((lab) => lab.name === open).parameters.find((each) => each.name === name);
  }
}
