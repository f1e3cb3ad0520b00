import { test as base, expect, type Page } from "@playwright/test";
import { paths } from "../../web/node/paths.ts";
import { serveFolder } from "../../web/node/site/server.ts";

export const phone = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** A page with a lab in it, used as a person and as a script would use it. */
export class Lab {
  constructor(readonly page: Page) {}

  async visit(path: string) {
    await this.page.goto(path);
    await this.page.evaluate(() => window.subpixel?.ready);
    await this.settle();
  }

  call(method: string, ...parameters: unknown[]) {
    return this.page.evaluate(
      ([name, values]) => window.subpixel[name](...values),
      [method, parameters],
    );
  }

  async value(name: string) {
    return (await this.call("get"))[name];
  }

  async readout(name: string) {
    return (await this.call("readouts"))[name];
  }

  /** Lets the display draw some frames, and the GBA clock tick between them. */
  settle(frames = 6) {
    return this.page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    }, frames);
  }

  /** A point of the canvas inside an ImGui widget. Both shares run from 0 to 1. */
  async pointIn(widget: string, across = 0.5, down = 0.5) {
    const box = await this.page.locator(`[data-widget="${widget}"]`).boundingBox();
    return { x: box.x + box.width * across, y: box.y + box.height * down };
  }

  async click(widget: string, across = 0.5) {
    const { x, y } = await this.pointIn(widget, across);
    await this.page.mouse.click(x, y);
    await this.settle();
  }

  async drag(from, right: number, down: number) {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await this.settle();
    await mouse.move(from.x + right, from.y + down, { steps: 4 });
    await this.settle();
    await mouse.up();
    await this.settle();
  }

  /** Real touch events, which the browser may turn into a scroll. */
  async touchscreen() {
    const session = await this.page.context().newCDPSession(this.page);
    return (type: string, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(from, right: number, down: number) {
    const touch = await this.touchscreen();
    await touch("touchStart", from);
    for (let step = 1; step <= 6; step++) {
      await touch("touchMove", { x: from.x + (right * step) / 6, y: from.y + (down * step) / 6 });
      await this.settle(2);
    }
    await this.settle();
    await touch("touchEnd");
    await this.settle();
  }

  scrollY() {
    return this.page.evaluate(() => window.scrollY);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, use) => {
      const { server, address } = await serveFolder(paths.dist, 0);
      await use(address);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),

  // Every test also holds that nothing throws and that nothing comes from another origin.
  lab: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    // CodeMirror catches what its parts throw, and goes on without them.
    page.on("console", (message) => {
      if (message.text().startsWith("CodeMirror plugin crashed")) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(site)) {
        faults.push(`fetched ${request.url()}`);
      }
    });
    await use(new Lab(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
