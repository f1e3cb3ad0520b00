import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

export interface Download {
  name: string;
  gzippedBytes: number;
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
