import { expectNoViolations } from "./axe.ts";
import { expect, phone, test } from "./fixtures.ts";
import { handIn, importFile, predict, reset, writeTask } from "./student.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("one file, named for the student, holds all that they did and have just typed", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/any-angle.html");
  await predict(page, "where", "1");
  await predict(page, "where", "90");
  await page.locator("#task-where .hint-button").click();
  await page.locator("#task-where summary").click();
  await lab.visit("lessons/dda.html");
  await page.locator("#task-remainder input").fill("2");
  const step = writeTask(page, "write-step");
  await step.open();
  await step.write("// 途中\nvoid dda_step(");

  const form = await handIn(page);
  await expect(form.dialog.locator(".total")).toHaveText(/^1 done2 not checked\d+ not begun$/);
  await form.name.press("Enter");
  await expect(form.dialog).toContainText("Type your name.");
  await expect(form.dialog).toContainText("Type your student id.");
  await expectNoViolations(page, ".hand-in-dialog");

  const { fileName, text, content } = await form.save({ name: "髙橋　花子", id: "Ｂ２４ー００７" });
  expect(fileName).toMatch(/^B24-007_髙橋-花子_subpixel_\d{4}-\d\d-\d\d\.json$/);
  expect(content).toMatchObject({
    format: "subpixel-hand-in",
    student: { name: "髙橋 花子", id: "B24-007" },
    tasks: {
      "any-angle/where": {
        done: true,
        answer: "90",
        wrongAnswers: 1,
        hints: 1,
        solutionOpened: expect.any(Number),
      },
      "dda/remainder": { done: false, answer: "2" },
    },
    code: { "dda/write-step/1": { source: "// 途中\nvoid dda_step(" } },
  });

  await lab.visit("index.html");
  await expect((await handIn(page)).id).toHaveValue("B24-007");
  await page.keyboard.press("Escape");
  await reset(page);
  const next = await handIn(page);
  await expect(next.name).toHaveValue("");
  await expect(next.dialog).toContainText("no answer to any task");
  await page.keyboard.press("Escape");
  await importFile(page, fileName, text);
  await expect(page.locator(".progress-tools .feedback")).toContainText("Tasks done in it: 1");
});

test.describe("on a phone, in Japanese", () => {
  test.use(phone);

  test("the Enter that ends a conversion saves nothing", async ({ lab, page, context }) => {
    await lab.visit("ja/index.html");
    const { dialog, name, id } = await handIn(page);
    await id.fill("7");
    await name.focus();
    const inputMethod = await context.newCDPSession(page);
    await inputMethod.send("Input.imeSetComposition", {
      text: "やまだ",
      selectionStart: 3,
      selectionEnd: 3,
    });
    await name.dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await inputMethod.send("Input.insertText", { text: "山田" });
    await expect(dialog.locator(".feedback")).toBeEmpty();
    await name.press("Enter");
    await expect(dialog.locator(".feedback")).toContainText(/7_山田_subpixel_[\d-]{10}\.json/);
    await expect(dialog.locator(".primary")).toBeInViewport({ ratio: 1 });
  });
});
