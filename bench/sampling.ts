// Prints the sphere lab's times for a million points, beside plain JavaScript in the same page.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { chromiumOptions } from "../tools/browsers.ts";
import { paths } from "../web/node/paths.ts";
import { serveFolder } from "../web/node/site/server.ts";
import type { SamplingTimes } from "./sampling-page.ts";

const counts = [250_000, 500_000, 1_000_000];

function column(time: number): string {
  return time.toFixed(1).padStart(12);
}

function printRatio(name: string, times: SamplingTimes["sample"], wanted: number): void {
  const ratio = times.plain / times.engine;
  const verdict = `${ratio.toFixed(1)} times as fast (at least ${wanted})`;
  console.log(`${name.padEnd(20)}${column(times.plain)}${column(times.engine)}   ${verdict}`);
  if (ratio < wanted) process.exitCode = 1;
}

const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, "sampling-page.ts")],
  bundle: true,
  write: false,
});
const { server, address } = await serveFolder(paths.dist, 0);
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(`${address}play.html#paused=1`);
await page.addScriptTag({ content: outputFiles[0]?.text });
const times = await page.evaluate((each) => window.timeSampling(each), counts);

console.log(`\nA million arcsin points in Chromium ${browser.version()}, median of 15, in ms\n`);
console.log(`${"".padEnd(20)}${"JavaScript".padStart(12)}${"engine".padStart(12)}`);
printRatio("sample", times.sample, 8);
printRatio("rotate and draw", times.draw, 2.5);
console.log(`share in the caps: ${times.capShares.join(" and ")}`);

console.log("\nThe engine's time to sample, draw and judge, in ms\n");
console.log("points".padEnd(20) + counts.map((count) => String(count).padStart(12)).join(""));
for (const [method, row] of Object.entries(times.whole)) {
  console.log(method.padEnd(20) + row.map(column).join(""));
}

await browser.close();
server.close();
