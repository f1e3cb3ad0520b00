import { parseLink } from "../../web/core/links/link.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { paths } from "../../web/node/paths.ts";
import { withGiven } from "../../web/node/site/tasks/read.ts";
import { predictions } from "../support/predictions.ts";
import { expect, test } from "./fixtures.ts";
import { KeyboardUser, strategies } from "./keyboard-user.ts";

// With reduced motion a link goes straight to its last frame, so nothing here waits for a lab to play.
test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Works the lab's own controls, or plays its game. */
async function reachGoal(task, name: string, box, user: KeyboardUser) {
  await user.press(box.getByRole("button", { name: "Set up the lab" }));
  await user.press(box.getByRole("button", { name: "Go to the lab" }));
  const { parameters } = parseLink(task.answer);
  for (const [parameter, value] of parameters) await user.setControl(parameter, value);
  if (name in strategies) await user.play(strategies[name]);
  await user.keyboard.press("Escape");
  await expect(box.getByRole("button", { name: "Go to the lab" })).toBeFocused();
}

/** How to give one wrong answer, and the right one. tests/core/grading.test.ts tries all the wrong. */
function attemptsAt(task, name: string, box, lab, user: KeyboardUser) {
  const type = (text) => user.type(box.getByRole("textbox"), String(text));
  if (task.kind === "predict")
    return { wrong: () => type(task.slips[0].answer), right: () => type(predictions[name]) };
  if (task.kind === "choose") {
    const pick = (isRight: boolean) => {
      const index = task.options.findIndex(({ correct }) => Boolean(correct) === isRight);
      return user.choose(box.getByRole("radio").nth(index));
    };
    return { wrong: () => pick(false), right: () => pick(true) };
  }
  if (task.kind === "write") {
    const write = (code) => type(withGiven(task, code));
    return { wrong: () => write(task.slips[0].code), right: () => write(task.answer) };
  }
  const { frame, ...parameters } = Object.fromEntries(new URLSearchParams(task.wrong));
  return {
    wrong: () => lab.call("set", parameters).then(() => lab.call("step", frame ?? 0)),
    right: () => reachGoal(task, name, box, user),
  };
}

const lessons = writtenLessons(readCourse(paths.lessons));
for (const { name, tasks } of lessons) {
  test(`every task of ${name} can be solved by keyboard alone`, async ({ lab, page }) => {
    await lab.visit(`lessons/${name}.html`);
    const user = new KeyboardUser(lab);
    await user.press(page.getByRole("link", { name: "Skip to the text" }));
    const kindsTried = new Set();
    for (const task of tasks.data) {
      const box = page.locator(`#task-${task.id}`);
      const feedback = box.locator(".feedback");
      const check = async () => {
        await feedback.evaluate((area) => area.replaceChildren());
        await user.press(box.getByRole("button", { name: "Check" }));
        await expect(feedback).not.toBeEmpty();
        return feedback.textContent();
      };
      const { wrong, right } = attemptsAt(task, `${name}/${task.id}`, box, lab, user);

      await user.press(
        box.getByRole("button", { name: /^(Set up the lab|Show a similar case|Open the editor)$/ }),
      );
      if (task.kind === "write") await expect(box.getByRole("textbox")).toBeVisible();
      // Every task of a kind takes a wrong answer by the same path.
      if (!kindsTried.has(task.kind)) {
        kindsTried.add(task.kind);
        expect(await check(), task.id).not.toContain("Correct.");
        await wrong();
        const explanations = await box
          .locator("template.explanation")
          .evaluateAll((all) => all.map(({ content }) => content.textContent));
        const words = await check();
        expect(words, task.id).toMatch(/^Not yet\./);
        expect(
          explanations.some((text) => words.includes(text)),
          task.id,
        ).toBe(true);
      }
      await expect(box.locator(".done-mark")).toBeEmpty();

      await right();
      expect(await check(), task.id).toMatch(/^Correct\./);
      await expect(box.locator(".done-mark")).toHaveText("Done");
    }
    const count = tasks.data.length;
    await expect(page.locator(".task-count")).toHaveText(`${count} of ${count} tasks done`);
  });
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
