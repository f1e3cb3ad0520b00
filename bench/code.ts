// Prints how soon an edit shows its result, how that grows with a project, and what a frame costs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { filesIn, projectsFolder } from "../tests/c/project-files.ts";
import { chromiumOptions } from "../tools/browsers.ts";
import { paths } from "../web/node/paths.ts";
import { serveFolder } from "../web/node/site/server.ts";
import { largeProject } from "./large-project.ts";

const frameMs = 1000 / 59.7275;
const limits = {
  editMs: 50,
  projectEditMs: 100,
  gameFrameMs: 8,
  growth: 12,
  emulatedMs: 4,
  costMs: 1000,
};
const pictureBytes = 900_000;

type Files = Record<string, string>;

function median(times: number[]): number {
  return times.toSorted((one, other) => one - other)[times.length >> 1] ?? NaN;
}

function printRow(name: string, figure: number, limit: number, unit = "ms"): void {
  const shown = `${figure.toFixed(1).padStart(8)} ${unit.padEnd(5)}`;
  console.log(`${name.padEnd(68)}${shown} (at most ${limit.toFixed(1)})`);
  if (!(figure <= limit)) process.exitCode = 1;
}

/** Returns how long it took to reach the end of frame 0. */
async function load(page: Page, files: Files): Promise<number> {
  const { time, error } = await page.evaluate(async (project) => {
    const start = performance.now();
    await window.subpixel.loadProject(project);
    const { error } = await window.subpixel.readouts();
    return { time: performance.now() - start, error };
  }, files);
  if (error !== null) throw new Error(`The program stopped: ${JSON.stringify(error)}`);
  return time;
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
async function timeEdits(page: Page, files: Files): Promise<number> {
  await load(page, files);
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
  return median(times);
}

/** A comment makes every file new each time, so that nothing is kept from the time before. */
async function timeLoading(page: Page, files: Files): Promise<number> {
  const times = [];
  for (let round = 0; round < 7; round++) {
    const changed = Object.entries(files).map(
      ([path, text]) => [path, `// ${round}\n${text}`] as const,
    );
    times.push(await load(page, Object.fromEntries(changed)));
  }
  return median(times);
}

/** A frame at a time, since only the last frame of a step makes sound. */
async function timeGame(page: Page): Promise<number> {
  await load(page, filesIn(join(projectsFolder, "swarm")));
  await page.evaluate(() => window.subpixel.step(30));
  await page.getByRole("button", { name: "Sound: off" }).click();
  return page.evaluate(async () => {
    const frames = 300;
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) await window.subpixel.step(1);
    return (performance.now() - start) / frames;
  });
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

/** With `machine=gba`, and so with the profiler counting. */
async function timeEmulation(page: Page, files: Files, placement: string): Promise<number> {
  await page.evaluate(
    (where) => window.subpixel.set({ machine: "gba", placement: where }),
    placement,
  );
  await load(page, files);
  return page.evaluate(async () => {
    const frames = 300;
    await window.subpixel.step(60);
    const start = performance.now();
    await window.subpixel.step(frames);
    return (performance.now() - start) / frames;
  });
}

/** From the changed project to the cycles of a whole turn of its loop. */
async function timeNewCost(page: Page): Promise<number> {
  const ball = readFileSync(join(paths.source, "labs/code/starters/ball.c"), "utf8");
  await load(page, { "main.c": ball });
  const start = performance.now();
  await load(page, { "main.c": ball.replace("fix dx", "float dx") });
  await page.evaluate(() => window.subpixel.step(3));
  return performance.now() - start;
}

const { server, address } = await serveFolder(paths.dist, 0);
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(`${address}play.html#lab=code&paused=1`);

console.log(`\nStudents' C in Chromium ${browser.version()}\n`);
const lines = longProgram().split("\n").length;
printRow(
  `key to result, ${lines} lines, median of 21`,
  await timeEdits(page, { "main.c": longProgram() }),
  limits.editMs,
);

const project = largeProject(17, pictureBytes);
const code = Object.entries(project).filter(([path]) => path !== "picture.c");
const codeLines = code.flatMap(([, text]) => text.split("\n")).length;
printRow(
  `the same in ${code.length + 1} files, with ${codeLines} lines and a 900 KB picture`,
  await timeEdits(page, project),
  limits.projectEditMs,
);

const [once, tenfold] = [
  await timeLoading(page, largeProject(17, pictureBytes / 10)),
  await timeLoading(page, largeProject(170, pictureBytes)),
];
printRow(
  `opening ten times the source (${once.toFixed(0)} ms and ${tenfold.toFixed(0)} ms)`,
  tenfold / once,
  limits.growth,
  "times",
);
printRow("a frame of 100 sprites, DMA and sound", await timeGame(page), limits.gameFrameMs);
const { frame, rate } = await timeFilling(page);
printRow("a frame of fill.c, which plots pixels all the time", frame, frameMs);
console.log(`played in the page, it runs at ${rate.toFixed(1)} frames a second, of the GBA's 59.7`);
if (rate < 58) process.exitCode = 1;

const fill = readFileSync(join(paths.source, "labs/code/starters/fill.c"), "utf8");
const floats = `volatile float size = 1;
int main(void) {
  *(volatile short*)0x04000000 = 0x0403;
  for (;;) size = size * 1.01f / 1.02f + 1;
}`;
const emulated: [name: string, files: Files, placement: string][] = [
  ["100 sprites, DMA and sound", filesIn(join(projectsFolder, "swarm")), "rom"],
  ["fill.c, as Thumb code in ROM", { "main.c": fill }, "rom"],
  ["fill.c, as ARM code in IWRAM", { "main.c": fill }, "iwram"],
  ["floating point that never rests, in IWRAM", { "main.c": floats }, "iwram"],
];
for (const [name, files, placement] of emulated) {
  const time = await timeEmulation(page, files, placement);
  printRow(`an emulated frame of ${name}`, time, limits.emulatedMs);
}
printRow("from changing a fix to a float, to its cost", await timeNewCost(page), limits.costMs);

await browser.close();
server.close();
