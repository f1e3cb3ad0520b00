// A verdict is true, and is about what is on the screen.

import { expect, test } from "./fixtures.ts";
import { predict, writeTask } from "./student.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const rounding = (body: string) => `int round_fix(fix value) { return ${body}; }`;

test("the verdict follows the code, and passing counts at once", async ({ lab, page }) => {
  await lab.visit("lessons/fixed-point.html");
  const task = writeTask(page, "write-round");
  await task.open();
  await task.write(rounding("floor(value / 256.0 + 0.5)"));
  await task.check();
  await expect(task.feedback).toContainText("Not yet.This function must use integers alone");
  await expect(task.status).toContainText("integers alone");

  await task.write(rounding("(value + 128) >> 8"));
  await expect(task.feedback).toContainText("Correct.");
  await expect(task.doneMark).toHaveText("Done");
  for (const body of ["value >> 8", "value >>"]) {
    await task.write(rounding(body));
    await expect(task.feedback).toContainText("Not yet.");
  }

  const feedback = await predict(page, "raw", "333");
  await expect(feedback).toContainText("Correct.");
  await page.locator("#task-raw").getByRole("textbox").fill("334");
  await expect(feedback).not.toContainText("Correct.");
});

test("a prediction may be a sum, but no ball is a fraction", async ({ lab, page }) => {
  await lab.visit("lessons/disc.html");
  await expect(await predict(page, "kept", "pi/4")).toContainText("Correct.");
  await lab.visit("lessons/float-cost.html");
  await expect(await predict(page, "capacity", "848.6")).toContainText("Not yet.Round down");
});

test("the Enter that ends a conversion in Safari submits nothing", async ({ lab, page }) => {
  await lab.visit("ja/lessons/any-angle.html");
  const box = page.locator("#task-where");
  await box.getByRole("textbox").fill("９");
  const session = await page.context().newCDPSession(page);
  const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 };
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
  await lab.settle();
  await expect(box.locator(".feedback")).toBeEmpty();
  await expect(await predict(page, "where", "９０")).toContainText("正解");
});

test("the worked solution's replay does not do a play task", async ({ lab, page }) => {
  await lab.visit("lessons/deadzones.html");
  const box = page.locator("#task-park");
  await box.locator("summary").click();
  await box.getByRole("button", { name: "Show the solution in the lab" }).click();
  await expect.poll(() => lab.readout("parked")).toBeGreaterThanOrEqual(2);
  await box.getByRole("button", { name: "Check" }).click();
  await expect(box.locator(".feedback")).toContainText("play it yourself");
  await expect(box.locator(".done-mark")).toBeEmpty();
});

test("a setting that the task does not show cannot fail it", async ({ lab, page }) => {
  await lab.visit("lessons/deadzones.html");
  const box = page.locator("#task-outer");
  await box.locator("summary").click();
  await box.getByRole("button", { name: "Show the solution in the lab" }).click();
  const { tilt } = await lab.call("get");
  await lab.drag(await lab.pointIn("screen", 0.25, 0.5), 40, 10);
  expect((await lab.call("get")).tilt).not.toBe(tilt);
  await box.getByRole("button", { name: "Check" }).click();
  await expect(box.locator(".feedback")).toContainText("Correct.");
});

test("the code lab's Keys drawer claims no key that goes to the program", async ({ lab, page }) => {
  for (const [name, isClaimed] of [
    ["motion", true],
    ["code", false],
  ]) {
    await page.goto("about:blank");
    await lab.visit(`play.html#lab=${name}&paused=1`);
    await page.getByRole("button", { name: "Keys", exact: true }).click();
    const row = page.locator("tr, dl > div").filter({ hasText: "Backspace" });
    expect(/reset|start again/i.test(await row.textContent()), name).toBe(isClaimed);
  }
});
