import { gameLessons, ourLessons } from "../support/game.ts";
import { expect, test } from "./fixtures.ts";
import { solveByKeyboard } from "./keyboard-tasks.ts";

// With reduced motion a link goes straight to its last frame, so nothing here waits for a lab to play.
test.use({ contextOptions: { reducedMotion: "reduce" } });

// game.spec.ts does the others, one after another.
for (const lesson of ourLessons.filter((each) => !gameLessons.includes(each))) {
  test(`every task of ${lesson.name} can be solved by keyboard alone`, ({ lab }) =>
    solveByKeyboard(lab, lesson));
}

test("a prediction is read as people type it, and then played out", async ({ lab, page }) => {
  await lab.visit("ja/lessons/any-angle.html");
  const box = page.locator("#task-where");
  await box.getByRole("textbox").fill("<b>きゅうじゅう</b>");
  await page.keyboard.press("Enter");
  await expect(box.getByRole("status")).toContainText(
    "「<b>きゅうじゅう</b>」は数として読めません",
  );
  await box.getByRole("textbox").fill("　９０ ピクセル");
  await page.keyboard.press("Enter");
  await expect(box.getByRole("status")).toContainText("正解です");
  expect(await lab.call("readouts")).toMatchObject({ frame: 40, x: 90 });
});

test("a goal cannot be met by changing what the task holds fixed", async ({ lab, page }) => {
  await lab.visit("lessons/any-angle.html");
  const box = page.locator("#task-speed");
  await lab.call("set", { aim: "angle", speed: 1.25 });
  await box.getByRole("button", { name: "Check" }).click();
  await expect(box.getByRole("status")).toContainText("Velocity as must stay at dy = 1");
  await lab.call("open", "line");
  await box.getByRole("button", { name: "Check" }).click();
  await expect(box.getByRole("status")).toContainText("not set up");
});

test("hints come one at a time, and stay open", async ({ lab, page }) => {
  await lab.visit("lessons/any-angle.html");
  const box = page.locator("#task-where");
  await expect(box.getByRole("listitem")).toHaveCount(0);
  await box.getByRole("button", { name: "Hint 1 of 2" }).click();
  await page.reload();
  await expect(box.getByRole("listitem")).toHaveCount(1);
  await box.getByRole("button", { name: "Hint 2 of 2" }).click();
  await expect(box.getByRole("listitem")).toHaveCount(2);
  await expect(box.getByRole("button", { name: "No more hints" })).toBeDisabled();
});
