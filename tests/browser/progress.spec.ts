import { expect, Lab, test } from "./fixtures.ts";
import { exportFile, importFile } from "./student.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function solveFirstTask(page) {
  await page.locator("#task-where").getByRole("textbox").fill("90");
  await page.keyboard.press("Enter");
  await expect(page.locator("#task-where").getByRole("status")).toContainText("Correct.");
}

const lessonOneCount = (page) => page.locator(".task-count").first();

test("progress shows on the course map, and can be exported, reset and imported", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/any-angle.html");
  await solveFirstTask(page);
  await lab.visit("index.html");
  await expect(lessonOneCount(page)).toHaveText("1 of 5 tasks done");
  const exported = await exportFile(page);

  await page.getByRole("button", { name: "Reset…" }).click();
  await page.getByRole("button", { name: "Keep it" }).click();
  await expect(lessonOneCount(page)).toHaveText("1 of 5 tasks done");
  await page.getByRole("button", { name: "Reset…" }).click();
  await page.getByRole("button", { name: "Erase it" }).click();
  await expect(lessonOneCount(page)).toHaveText("0 of 5 tasks done");

  await importFile(page, "mine.json", exported);
  await expect(lessonOneCount(page)).toHaveText("1 of 5 tasks done");
  await lab.visit("ja/lessons/any-angle.html");
  await expect(page.locator("#task-where").getByRole("textbox")).toHaveValue("90");
});

test("a damaged or newer file is refused by name, and overwrites nothing", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/any-angle.html");
  await solveFirstTask(page);
  const exported = await exportFile(page);
  const feedback = page.locator(".progress-tools .feedback");

  await importFile(page, "<i>cut.json", exported.slice(0, -20));
  await expect(feedback).toContainText("<i>cut.json was not imported: it is damaged");
  await importFile(page, "new.json", exported.replace('"version": 2', '"version": 7'));
  await expect(feedback).toContainText("new.json was not imported: it is from a newer Subpixel");
  expect(await exportFile(page)).toBe(exported);
});

test("two open tabs add to each other's progress", async ({ lab, page, context }) => {
  const other = await context.newPage();
  await new Lab(other).visit("lessons/any-angle.html");
  await lab.visit("lessons/any-angle.html");
  await solveFirstTask(page);

  await other.locator("#task-int").getByRole("radio", { name: "exactly level" }).check();
  await other.locator("#task-int").getByRole("button", { name: "Check" }).click();
  for (const tab of [page, other])
    await expect(lessonOneCount(tab)).toHaveText("2 of 5 tasks done");
});

const brokenStorage = {
  blocked: (page) =>
    page.addInitScript(() => {
      for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied", "SecurityError");
          },
        });
    }),
  async full(page, site) {
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(site);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  },
};
for (const [state, breakStorage] of Object.entries(brokenStorage)) {
  test(`with storage ${state}, tasks work and say that nothing is saved`, async ({
    lab,
    page,
    site,
  }) => {
    await breakStorage(page, site);
    await lab.visit("lessons/any-angle.html");
    const warning = expect(page.locator(".storage-warning"));
    // That storage is full shows only when something is written.
    if (state === "blocked") await warning.toContainText("Nothing is being saved");
    await solveFirstTask(page);
    await warning.toContainText("Nothing is being saved");
    await expect(page.locator("#task-where").getByRole("status")).toContainText(
      "Nothing is being saved",
    );
    await expect(lessonOneCount(page)).toHaveText("1 of 5 tasks done");
    expect(await exportFile(page)).toContain("any-angle/where");
  });
}
