import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { LaunchOptions } from "@playwright/test";

function findChromium(): string {
  const program = process.env.SUBPIXEL_CHROMIUM ?? "chromium";
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders.map((folder) => resolve(folder, program)).find(existsSync);
  if (!found) throw new Error(`${program} is not on PATH. Install it, or set SUBPIXEL_CHROMIUM.`);
  return found;
}

/** The system's Chromium, with WebGL in software so that a machine needs no GPU. */
export function chromiumOptions(...extraArguments: string[]): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...extraArguments],
  };
}
