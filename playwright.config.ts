import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tools/browsers.ts";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-results",
  fullyParallel: true,
  // One more than the two cores of a small machine, since tests often wait for a frame.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  // Only to end a hang. No test asserts how long anything takes.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1366, height: 768 }, launchOptions: chromiumOptions() },
});
