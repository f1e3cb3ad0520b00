// Prints how soon play.html draws, and how long each lab's frames take, beside the baseline's.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../tools/browsers.ts";
import { paths } from "../web/node/paths.ts";
import { serveFolder } from "../web/node/site/server.ts";
import { type FrameTimes, installFrameTimer } from "./frame-timer.ts";
import { layoutShifts } from "./layout-shifts.ts";

const firstFrameLimit = 1.25;
const frameLimit = 3;
const loads = 15;
const framesTimed = 60;
const pairs = 3;

type Frame = FrameTimes["frames"][number];

const baselineFolder = join(paths.engine, "bench");
writeFileSync(
  join(baselineFolder, "index.html"),
  `<!doctype html><canvas id="canvas"></canvas><script type="module">
   import start from "./baseline.js"; start({ canvas: document.querySelector("canvas") });</script>`,
);
const [site, baseline] = [await serveFolder(paths.dist, 0), await serveFolder(baselineFolder, 0)];
const browser = await chromium.launch(chromiumOptions());

/** In a window of the baseline's size, with an empty cache. */
async function visit<Result>(
  address: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 640, height: 600 } });
  // tsx wraps each named function in this.
  await page.addInitScript("window.__name = (made) => made");
  await page.addInitScript(installFrameTimer);
  await page.goto(address, { waitUntil: "commit" });
  const result = await use(page);
  await page.close();
  return result;
}

function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? NaN;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Also makes the run fail if the ratio is over its limit. */
function ratioText(ours: number, theirs: number, limit: number): string {
  if (!(ours / theirs <= limit)) process.exitCode = 1;
  return `${(ours / theirs).toFixed(2)} times`.padStart(12);
}

async function firstFrameMs(page: Page): Promise<number> {
  const time = await page.waitForFunction(() => window.frameTimes.firstMs, null, { polling: 500 });
  return (await time.jsonValue()) ?? NaN;
}

async function printFirstFrame(): Promise<void> {
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let load = 0; load < loads; load++) {
    theirs.push(await visit(baseline.address, firstFrameMs));
    ours.push(await visit(`${site.address}play.html`, firstFrameMs));
  }
  console.log(`\nFirst frame, the median of ${loads} loads (limit ${firstFrameLimit} times)\n`);
  console.log(`baseline  ${median(theirs).toFixed(0).padStart(6)} ms`);
  const ratio = ratioText(median(ours), median(theirs), firstFrameLimit);
  console.log(`play.html ${median(ours).toFixed(0).padStart(6)} ms${ratio}`);
}

async function meanFrame(page: Page): Promise<Frame> {
  await firstFrameMs(page);
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.frameTimes.frames = []));
  // A lab that draws only now and then gets five seconds.
  const hasEnough = ([count, end]: readonly [number, number]): boolean =>
    window.frameTimes.frames.length >= count || Date.now() > end;
  await page.waitForFunction(hasEnough, [framesTimed, Date.now() + 5000] as const, {
    polling: 500,
  });
  const frames = await page.evaluate(() => window.frameTimes.frames);
  return {
    scriptMs: mean(frames.map(({ scriptMs }) => scriptMs)),
    wholeMs: mean(frames.map(({ wholeMs }) => wholeMs)),
  };
}

async function framesWhilePaused(page: Page): Promise<number> {
  await firstFrameMs(page);
  await page.evaluate(() => window.subpixel.pause());
  await page.waitForTimeout(300);
  await page.evaluate(() => (window.frameTimes.frames = []));
  await page.waitForTimeout(700);
  return page.evaluate(() => window.frameTimes.frames.length);
}

/** A machine's speed drifts, so each run of a lab has a run of the baseline beside it. */
async function middlePair(address: string): Promise<{ ours: Frame; theirs: Frame }> {
  const timed = [];
  for (let pair = 0; pair < pairs; pair++) {
    const theirs = await visit(baseline.address, meanFrame);
    const ours = await visit(address, meanFrame);
    timed.push({ ours, theirs, ratio: ours.wholeMs / theirs.wholeMs });
  }
  const middle = timed.toSorted((one, other) => one.ratio - other.ratio)[pairs >> 1];
  if (!middle) throw new Error("No frames were timed.");
  return middle;
}

async function printFrames(): Promise<void> {
  const labs = await visit(`${site.address}play.html`, async (page) => {
    await firstFrameMs(page);
    return page.evaluate(() => window.subpixel.describe());
  });
  const columns = ({ scriptMs, wholeMs }: Frame): string =>
    `${scriptMs.toFixed(2).padStart(7)} ms${wholeMs.toFixed(2).padStart(7)} ms`;

  console.log(
    `\nA frame at the defaults, the median of ${pairs} pairs (limit ${frameLimit} times)\n`,
  );
  console.log("                 the lab           the baseline");
  console.log(
    "              script  rendered    script  rendered    rendered    frames when paused",
  );
  for (const { name } of labs) {
    const address = `${site.address}play.html#lab=${name}`;
    const { ours, theirs } = await middlePair(address);
    const idle = await visit(address, framesWhilePaused);
    if (idle > 0) process.exitCode = 1;
    const ratio = ratioText(ours.wholeMs, theirs.wholeMs, frameLimit);
    console.log(`${name.padEnd(10)}${columns(ours)}${columns(theirs)}${ratio}    ${idle}`);
  }
}

async function printLesson(): Promise<void> {
  await visit(`${site.address}lessons/any-angle.html`, async (page) => {
    const labMs = await firstFrameMs(page);
    const textMs = await page.evaluate(
      () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
    );
    const shift = (await page.evaluate(layoutShifts)).reduce((sum, [score]) => sum + score, 0);
    console.log(
      `\nLesson 1: text at ${textMs.toFixed(0)} ms, lab at ${labMs.toFixed(0)} ms, layout shift ${shift}`,
    );
  });
}

await printFirstFrame();
await printFrames();
await printLesson();
await browser.close();
for (const { server } of [site, baseline]) server.close();
