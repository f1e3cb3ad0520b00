// Prints what each page downloads, beside an empty SDL2 and ImGui page from the same toolchain.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tools/browsers.ts";
import { paths } from "../web/node/paths.ts";
import { serveFolder } from "../web/node/site/server.ts";
import {
  type Download,
  isOfGba,
  laterParts,
  totalKilobytes,
  weighFile,
  weighPage,
  weighPart,
} from "./weigh.ts";

const limits = { play: 340, codeLab: 850, gba: 400 };

function printRow(name: string, downloads: Download[]): void {
  console.log(`${name.padEnd(44)}${totalKilobytes(downloads).toFixed(1).padStart(8)} KB`);
}

const baseline = ["baseline.js", "baseline.wasm"].map((name) =>
  weighFile(join(paths.engine, "bench"), name),
);

const { server, address } = await serveFolder(paths.dist, 0);
const browser = await chromium.launch(chromiumOptions());
const weigh = async (path: string): Promise<Download[]> =>
  weighPage(await browser.newPage(), address + path);

console.log("\nFirst download, gzipped, as fetched by Chromium (1 KB is 1,000 bytes)\n");
printRow("Baseline: empty SDL2 + ImGui page", baseline);
const play = await weigh("play.html");
printRow(`play.html, English (limit ${limits.play} KB)`, play);
for (const download of play) printRow(`    ${download.name}`, [download]);
printRow("play.html, Japanese", await weigh("play.html#lang=ja"));
const editor = await weigh("play.html#lab=code");
printRow("play.html, English, with the C editor", editor);
const codeLab = [...editor, ...laterParts.flatMap(weighPart)];
printRow(`    and all its parts (limit ${limits.codeLab} KB)`, codeLab);
for (const part of laterParts) printRow(`        ${part}`, weighPart(part));
const gba = (await weigh("play.html#lab=code&machine=gba")).filter(isOfGba);
printRow(`What machine=gba adds (limit ${limits.gba} KB)`, gba);
for (const download of gba) printRow(`    ${download.name}`, [download]);
printRow("Lesson 1, English", await weigh("lessons/any-angle.html"));

await browser.close();
server.close();
const isOver = (downloads: Download[], limit: number): boolean => totalKilobytes(downloads) > limit;
if (isOver(play, limits.play) || isOver(codeLab, limits.codeLab) || isOver(gba, limits.gba)) {
  process.exitCode = 1;
}
