// Prints how soon an edit shows its result, and whether a program that fills the screen keeps up.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../tools/browsers.ts";
import { paths } from "../web/node/paths.ts";
import { serveFolder } from "../web/node/site/server.ts";

const frameMs = 1000 / 59.7275;
const editLimitMs = 50;

function median(times: number[]): number {
  return times.toSorted((one, other) => one - other)[times.length >> 1] ?? NaN;
}

function printRow(name: string, time: number, limit: number): void {
  console.log(
    `${name.padEnd(52)}${time.toFixed(1).padStart(8)} ms   (at most ${limit.toFixed(1)})`,
  );
  if (!(time <= limit)) process.exitCode = 1;
}

/** 200 lines, all of which run. The last ends in a number that it prints. */
function longProgram(): string {
  const numbers = Array.from({ length: 19 }, (_, index) => index);
  const functions = numbers.map(
    (index) => `int step${index}(struct Ball* ball, int wall) {
  for (int i = 0; i < 10; i++) {
    ball->x += ball->dx * ${index + 1} >> 2;
    if (ball->x < 0 || ball->x > wall) {
      ball->dx = -ball->dx;
    }
  }
  return (ball->x + 0x80) >> 8;
}`,
  );
  return `#include <stdio.h>
struct Ball { int x, dx; };
${functions.join("\n")}
int typed(void);
int main(void) {
  struct Ball ball = {2560, 300};
  int sum = 0;
${numbers.map((index) => `  sum += step${index}(&ball, 60000);`).join("\n")}
  printf("%d %d", sum, typed());
  return 0;
}
int typed(void) { return 1; }`;
}

/** From the key going down to the new output being in the page. */
async function timeEdits(page: Page): Promise<number[]> {
  await page.evaluate((source) => window.subpixel.open("code", { source }), longProgram());
  await page.getByRole("textbox", { name: "C source code" }).focus();
  await page.keyboard.press("Control+End");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowLeft");

  const times = [];
  for (let edit = 0; edit < 21; edit++) {
    const timing = await page.evaluateHandle(() => ({
      time: new Promise<number>((resolve) => {
        let start = NaN;
        addEventListener("keydown", ({ timeStamp }) => (start = timeStamp), {
          once: true,
          capture: true,
        });
        new MutationObserver((_, observer) => {
          observer.disconnect();
          resolve(performance.now() - start);
        }).observe(document.querySelector(".code-box samp") ?? document, { childList: true });
      }),
    }));
    await page.keyboard.press(edit % 2 === 0 ? "7" : "Backspace");
    times.push(await timing.evaluate(({ time }) => time));
    await page.waitForTimeout(100);
  }
  return times;
}

async function timeFilling(page: Page): Promise<{ frame: number; rate: number }> {
  const source = readFileSync(join(paths.source, "labs/code/starters/fill.c"), "utf8");
  return page.evaluate(async (fill) => {
    const { subpixel } = window;
    await subpixel.open("code", { source: fill });
    await subpixel.step(30);
    let start = performance.now();
    await subpixel.step(120);
    const frame = (performance.now() - start) / 120;

    await subpixel.reset();
    await subpixel.play();
    start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 4000));
    await subpixel.pause();
    const seconds = (performance.now() - start) / 1000;
    return { frame, rate: Number((await subpixel.readouts()).frame) / seconds };
  }, source);
}

const { server, address } = await serveFolder(paths.dist, 0);
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(`${address}play.html#paused=1`);

console.log(`\nStudents' C in Chromium ${browser.version()}\n`);
const lines = longProgram().split("\n").length;
printRow(`key to result, ${lines} lines, median of 21`, median(await timeEdits(page)), editLimitMs);
const { frame, rate } = await timeFilling(page);
printRow("a frame of fill.c, which plots all 38,400 pixels", frame, frameMs);
console.log(`played in the page, it runs at ${rate.toFixed(1)} frames a second, of the GBA's 59.7`);
if (rate < 58) process.exitCode = 1;

await browser.close();
server.close();
