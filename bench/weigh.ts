import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { paths } from "../web/node/paths.ts";

export interface Download {
  name: string;
  gzippedBytes: number;
}

/** What the code lab fetches only when it is first used. */
export const laterParts = ["views", "pictures", "speaker", "decoder", "share", "mapper"];

/** What is fetched only when a ROM is first built or run. */
export function isOfGba({ name }: Download): boolean {
  return /^assets\/(gba|arm-library)-/.test(name);
}

export function weighFile(folder: string, name: string): Download {
  return { name, gzippedBytes: gzipSync(readFileSync(join(folder, name))).length };
}

/** Its script, its style sheet and its English text. */
export function weighPart(part: string): Download[] {
  const names = globSync(`assets/${part}-*`, { cwd: paths.dist, exclude: ["**/*-ja-*"] });
  if (names.length === 0) throw new Error(`The site has no part called ${part}.`);
  return names.map((name) => weighFile(paths.dist, name));
}

/** Every file that the browser fetches for a page, up to its lab running with its fonts in. */
export async function weighPage(page: Page, address: string): Promise<Download[]> {
  const downloads: Download[] = [];
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    const name = new URL(response.url()).pathname.slice(1);
    downloads.push({ name, gzippedBytes: gzipSync(await response.body()).length });
    await route.fulfill({ response });
  });
  await page.goto(address);
  await page.evaluate(async () => {
    await window.subpixel.ready;
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  });
  return downloads;
}

export function totalKilobytes(downloads: Download[]): number {
  return downloads.reduce((sum, { gzippedBytes }) => sum + gzippedBytes, 0) / 1000;
}
