import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const browsers = {
  // The shell draws no window of its own, which takes a third off the tests' time.
  chromium: { setting: "SUBPIXEL_CHROMIUM", programs: ["chromium-headless-shell", "chromium"] },
  firefox: { setting: "SUBPIXEL_FIREFOX", programs: ["firefox-esr"] },
};

export function findBrowser(name: keyof typeof browsers): string {
  const { setting } = browsers[name];
  const chosen = process.env[setting];
  const programs = chosen ? [chosen] : browsers[name].programs;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = programs
    .flatMap((program) => folders.map((folder) => resolve(folder, program)))
    .find(existsSync);
  if (!found) {
    throw new Error(`${programs.join(" or ")} is not on PATH. Install it, or set ${setting}.`);
  }
  return found;
}

/** The system's Chromium, with WebGL in software so that a machine needs no GPU. */
export function chromiumOptions(...extraArguments: string[]): LaunchOptions {
  return {
    executablePath: findBrowser("chromium"),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...extraArguments],
    // With no UTF-8 locale, Chromium calls a file with a Japanese name "download".
    env: { ...process.env, LC_CTYPE: "C.UTF-8" },
  };
}
