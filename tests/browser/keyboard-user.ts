// Someone who has only a keyboard.

import { expect, type Lab } from "./fixtures.ts";

export class KeyboardUser {
  private readonly held = new Set<string>();

  constructor(private readonly lab: Lab) {}

  get keyboard() {
    return this.lab.page.keyboard;
  }

  /** By Tab or Shift+Tab, whichever way it lies. A radio group is one stop. */
  async tabTo(target) {
    const handle = await target.elementHandle();
    for (let presses = 0; presses < 150; presses++) {
      const keys = await handle.evaluate((wanted) => {
        const here = document.activeElement;
        if (wanted === here || (wanted.type === "radio" && here.name === wanted.name)) return [];
        const isBehind = here.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
        const tab = isBehind ? "Shift+Tab" : "Tab";
        // The editor takes Tab for indenting, until Escape.
        return here.isContentEditable ? ["Escape", tab] : [tab];
      });
      if (keys.length === 0) return;
      for (const key of keys) await this.keyboard.press(key);
    }
    throw new Error(`Tab does not reach ${String(target)}.`);
  }

  async press(button) {
    await this.tabTo(button);
    await this.keyboard.press("Enter");
  }

  async type(field, text: string) {
    await this.tabTo(field);
    await this.keyboard.press("Control+a");
    await this.keyboard.insertText(text);
  }

  async choose(radio) {
    await this.tabTo(radio);
    await this.keyboard.press("Space");
    for (let presses = 0; presses < 8 && !(await radio.isChecked()); presses++)
      await this.keyboard.press("ArrowRight");
    await expect(radio).toBeChecked();
  }

  /** Only the selected tab is a stop, and the arrows lead from it to the others. */
  async openTab(selected, wanted) {
    await this.tabTo(selected);
    if ((await wanted.getAttribute("aria-selected")) !== "true") await this.keyboard.press("Home");
    for (let presses = 0; presses < 20; presses++) {
      if ((await wanted.getAttribute("aria-selected")) === "true") return;
      await this.keyboard.press("ArrowRight");
    }
    throw new Error(`The arrows do not reach ${String(wanted)}.`);
  }

  async setControl(name: string, value: string) {
    const { page } = this.lab;
    await this.lab.settle(3);
    const option = page.locator(`[data-widget="option:${name}:${value}"]`);
    if (await option.count()) return this.choose(option);
    await this.type(page.locator(`[data-widget="field:${name}"]`), value);
    await this.keyboard.press("Enter");
  }

  /** Holds just these keys while that many frames pass. */
  async hold(keys: string[], frames: number) {
    for (const key of this.held) if (!keys.includes(key)) await this.keyboard.up(key);
    for (const key of keys) if (!this.held.has(key)) await this.keyboard.down(key);
    this.held.clear();
    for (const key of keys) this.held.add(key);
    await this.lab.call("step", frames);
  }

  /** Plays until `turn`, which is given the readouts and the screen's description, returns nothing. */
  async play(turn) {
    await this.tabTo(this.lab.page.locator("canvas"));
    for (let turns = 0; turns < 600; turns++) {
      const seen = await this.lab.page.evaluate(async () => [
        await window.subpixel.readouts(),
        document.querySelector("#screen-in-words").textContent,
      ]);
      const move = turn(...seen);
      if (!move) break;
      await this.hold(...move);
    }
    await this.hold([], 0);
  }
}

/** The arrow keys that go this far right and down, if it is further than `margin`. */
function arrows(right: number, down: number, margin: number) {
  return [
    ...(Math.abs(right) > margin ? [right > 0 ? "ArrowRight" : "ArrowLeft"] : []),
    ...(Math.abs(down) > margin ? [down > 0 ? "ArrowDown" : "ArrowUp"] : []),
  ];
}

/** A way to win each task that is a game. */
export const strategies = {
  "bouncing/play"({ playerScore, phase, x, dx, barX }) {
    if (playerScore >= 10) return undefined;
    if (phase !== "playing") return [["x", "ArrowLeft"], 8];
    return [arrows(x + 6 * dx - (barX + 14), 0, 9), 6];
  },
  "deadzones/park"({ parked }, words: string) {
    if (parked >= 2) return undefined;
    const [right, down] = /ring is \((.*?), (.*?)\)/.exec(words).slice(1).map(Number);
    const far = Math.max(Math.abs(right), Math.abs(down));
    return far <= 3 ? [[], 20] : [arrows(right, down, 2), Math.ceil(far / 5)];
  },
  "enemies/play"({ playerShot, turnRight, turnUp }) {
    if (playerShot >= 5) return undefined;
    const far = Math.max(Math.abs(turnRight), Math.abs(turnUp));
    return far <= 4 ? [[], 12] : [arrows(turnRight, -turnUp, 3), Math.ceil(far / 6)];
  },
};
