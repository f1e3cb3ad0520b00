// "Making a game", from the front page to a ROM that is won in native mGBA.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { gameLessons } from "../support/game.ts";
import { playToTheEnd, youWin } from "../support/game-player.ts";
import { ownMark } from "./change-project.ts";
import { expect, test } from "./fixtures.ts";
import { solveByKeyboard } from "./keyboard-tasks.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the game is built task by task, by keyboard alone, and its download is played to a win", async ({
  lab,
  page,
}) => {
  // It is five lessons in one.
  test.slow();
  await lab.visit("index.html");
  await page.getByRole("link", { name: "Make a GBA game" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The screen and the keys");
  for (const lesson of gameLessons) await solveByKeyboard(lab, lesson);

  const project = await lab.call("project");
  const own = Object.keys(project).filter((path) => project[path].startsWith(ownMark));
  expect(own.sort().join(" ")).toBe(
    "ball.c blocks.c game.c graphics.c main.c pace.c scatter.c sine.c sparks.c",
  );

  // What is saved is the student's, although the lab has since shown one of ours.
  await page.getByRole("button", { name: "an even burst" }).click();
  const zipArriving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save your code" }).click();
  const zip = unzipSync(readFileSync(await (await zipArriving).path()));
  const [, saved] = Object.entries(zip).find(([path]) => path.endsWith("/scatter.c"));
  expect(Buffer.from(saved).toString()).toBe(project["scatter.c"]);

  await page.getByRole("button", { name: "an even burst" }).click();
  const arriving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save your game" }).click();
  const rom = readFileSync(await (await arriving).path());
  expect(await playToTheEnd(rom)).toMatchObject({ blocksLeft: 0, message: youWin });
});
