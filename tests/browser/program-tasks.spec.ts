// A teacher's program tasks, as a student does them.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { packageFile } from "../../web/node/paths.ts";
import { serveFolder } from "../../web/node/site/server.ts";
import { buildSite } from "../../web/node/site/site.ts";
import {
  bothWalls,
  courseFiles,
  jump,
  jumpTask,
  leftWall,
  racket,
  wallTask,
} from "../support/racket-course.ts";
import { expect, phone } from "./fixtures.ts";
import { hostPage, test as base } from "./hosts.ts";
import { exportFile, handIn, importFile, labReport, reset, writeTask } from "./student.ts";

const looping = (turns: number) => `#include <gba.h>
int main(void) {
  for (;;) {
    for (volatile int i = 0; i < ${turns}; i++) {}
    while (REG_VCOUNT >= 160) {}
    while (REG_VCOUNT < 160) {}
  }
}`;

const lessonWithBudgets = {
  "course.yaml":
    "id: games\nlanguages: [en, ja]\nparts:\n  - title: Part\n    lessons: [one, two]\n",
  "two/lesson.yaml": "minutes: 5\nstart: lab=motion\n",
  "two/en.md": "---\ntitle: Speed\nsummary: Budgets.\n---\n\n{{task half}}\n\n{{task quick}}\n",
  "two/slow/main.c": looping(900),
  "two/quick/main.c": looping(9),
  "two/tasks.yaml": `- id: half
  kind: write
  function: int half(int n)
  question: Halve it.
  cases: [2, 100]
  cycles: 40
  starter: "int half(int n) { return 0; }"
  answer: "int half(int n) { return n >> 1; }"
  hints: [Shift.]
  solution: Shift.
- id: quick
  kind: program
  question: Make it quick.
  starter: slow
  answer: quick
  checks:
    - title: It is quick
      steps: [wait 5 frames, { readout: cycles, max: 2000 }]
  hints: [Count less.]
  solution: Count less.
`,
};

const test = base.extend({
  dist: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, use) => {
      const home = mkdtempSync(join(tmpdir(), "subpixel-programs-"));
      const files = courseFiles(wallTask() + jumpTask(), lessonWithBudgets);
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(home, path)), { recursive: true });
        writeFileSync(join(home, path), content);
      }
      (await buildSite(home)).writeTo(join(home, "dist"));
      await use(join(home, "dist"));
      rmSync(home, { recursive: true });
    },
    { scope: "worker", timeout: 300_000 },
  ],
  site: [
    async ({ dist }, use) => {
      const { server, address } = await serveFolder(dist, 0);
      await use(address);
      server.close();
    },
    { scope: "worker" },
  ],
});

test.describe.configure({ mode: "default" });
test.use({ contextOptions: { reducedMotion: "reduce" } });

const half = racket(`${leftWall} if (racket.x > 230) racket.x = 230;`);
const own = racket(`${bothWalls} // my own`);

test("a project is mended, kept, carried on and reported", async ({ lab, page }) => {
  await lab.visit("lessons/one.html");
  const [wall, later] = [writeTask(page, "wall"), writeTask(page, "jump")];
  await wall.open();
  // With reduced motion the program stands still, but not before it has drawn.
  await expect.poll(() => lab.call("pixels")).toContain(0x7fff);

  await wall.box.getByRole("tab", { name: "main.c read-only" }).click();
  await wall.editor.press("x");
  await wall.box.getByRole("button", { name: "Files", exact: true }).click();
  await wall.box.getByRole("button", { name: "Remove" }).click();
  await expect(wall.box.locator(".code-news.warning")).toContainText("main.c is read-only");
  await wall.box.getByRole("button", { name: "Files", exact: true }).click();
  await expect(wall.box.getByRole("combobox").getByRole("option")).toHaveText(["Starting code"]);

  await wall.box.getByRole("tab", { name: "racket.c" }).click();
  await wall.write(half);
  await wall.editor.press("Control+Home");
  for (const key of ["ArrowDown", "ArrowDown", "F9"]) await wall.editor.press(key);
  await wall.check();
  await expect(wall.feedback).toContainText("Checks passed: 1 of 2");
  await expect(wall.box.locator("[data-state=failed]")).toContainText(
    /Leave room.*is 10, and should be 32/s,
  );
  await wall.editor.press("F9");
  await wall.box.getByRole("button", { name: "Replay in the lab" }).click();
  await expect(page.locator(".check-place")).toBeVisible();
  expect((await lab.call("pixels")).indexOf(0x7fff)).toBe(148 * 240 + 230);

  await wall.write(own);
  await expect(wall.doneMark).toHaveText("Done");
  await wall.write(`${own}// later`);
  await wall.write(racket("// my own, broken"));
  await expect(wall.feedback).toContainText("Checks passed: 0 of 2");
  await wall.box.getByText("Worked solution").click();
  await wall.box.getByRole("button", { name: "Show the solution" }).click();
  await expect(wall.box.locator("[data-state=passed]")).toHaveCount(2);
  await wall.check();
  await expect(wall.feedback).toContainText("Correct");
  const saved = await exportFile(page);
  const { tasks, code } = JSON.parse(saved);
  expect(Object.keys(tasks["games-one/wall"].files)).toEqual(["racket.c"]);
  expect(tasks["games-one/wall"].files["racket.c"]).toContain("208; // my own");
  expect(code["games-one/wall/1"].files["racket.c"]).toContain("my own, broken");
  expect(await labReport(page)).toMatch(/that passed.*my own.*✓.*latest code.*broken.*✗/s);

  await reset(page);
  await expect(wall.doneMark).toHaveText("");
  await expect(later.box.locator(".carry-on")).toBeHidden();
  await importFile(page, "mine.json", saved);
  await later.box.getByRole("button", { name: "Carry on with your project" }).click();
  await expect(later.editor).toContainText("my own, broken");
  await later.box.getByRole("combobox").selectOption("My earlier project, as it passed");
  await expect(later.editor).toContainText("208; // my own");
  await later.write(racket(`${jump} // and more`));
  await expect(later.doneMark).toHaveText("Done");

  await page.locator(".languages a[hreflang=ja]").click();
  await expect(page).toHaveURL(/\/ja\//);
  await expect(later.editor).toContainText("and more");
  await expect(later.box.getByRole("option")).toHaveCount(5);
  await expect(later.doneMark).toHaveText("完了");
});

async function mendAndHandIn(course, student?) {
  await course.locator(".course-map a").first().click();
  const wall = writeTask(course, "wall");
  await wall.open();
  await wall.write(half);
  await wall.check();
  await expect(wall.feedback).toContainText("Checks passed: 1 of 2");
  await wall.write(own);
  await expect(wall.doneMark).toHaveText("Done");
  const { content } = await (await handIn(course)).save(student);
  expect(content.tasks["games-one/wall"].files["racket.c"]).toContain("// my own");
}

test("a project is judged in the offline file", async ({ page, context, dist }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(join(dist, "subpixel-offline.html")).href);
  await mendAndHandIn(page, { name: "Ann", id: "1" });
});

test("a project is judged in the SCORM package, and scores", async ({ page, host, dist }) => {
  const lms = `<script src="runtime.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON({ cmi: { core: { student_id: "s1", student_name: "Lee, Ann" } } });
  </script><iframe width="1300" height="720" src="scorm.html"></iframe>`;
  const files = {
    ...unzipSync(readFileSync(join(dist, "subpixel-scorm.zip"))),
    "runtime.js": readFileSync(packageFile("scorm-again/dist/scorm12.min.js")),
    "lms.html": hostPage(lms),
  };
  await page.goto(`${await host({ prefix: "/none/", files })}lms.html`);
  await mendAndHandIn(page.frameLocator("iframe").frameLocator("iframe"));
  await expect.poll(() => page.evaluate(() => window.API.cmi.core.score.raw)).toBe("25");
});

test("budgets are counted exactly, and a task's program downloads as a ROM", async ({
  lab,
  page,
}) => {
  await lab.visit("lessons/two.html");
  const [halving, quick] = [writeTask(page, "half"), writeTask(page, "quick")];
  await halving.open();
  await halving.write("int half(int n) { return n * 0.5; }");
  await expect(halving.status).toContainText(/takes \d+ cycles, and may take at most 40/);
  await halving.write("int half(int n) { return n >> 1; }");
  await expect(halving.box).toContainText("On a GBA: 14 cycles.");

  await quick.open();
  await quick.write(looping(500));
  await quick.box.getByRole("button", { name: "Check the program" }).click();
  await expect(quick.box.locator("[data-state=failed]")).toContainText("cycles");
  await lab.call("set", { machine: "gba" });
  await lab.call("step", 5);
  const cycles = String(await lab.readout("cycles"));
  expect(
    (await quick.box.locator("[data-state=failed]").innerText()).replaceAll(",", ""),
  ).toContain(cycles);
  await expect(quick.box.locator(".heat").first()).toBeVisible();

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download .gba" }).click();
  expect((await download).suggestedFilename()).toBe("game.gba");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the task shares the window with the screen, and its files are in reach", async ({
    lab,
    page,
  }) => {
    await lab.visit("lessons/one.html");
    const wall = writeTask(page, "wall");
    await wall.box.locator(".open-editor").tap();
    await expect(wall.box.locator(".open-editor")).toHaveText("Run the program");
    for (const control of await wall.box.locator(".code-bar :is(button, select):visible").all())
      await expect(control).toBeInViewport({ ratio: 1 });
    await wall.box.getByRole("button", { name: "Files", exact: true }).tap();
    await wall.box.getByRole("treeitem", { name: "racket.c" }).tap();
    await wall.write(half);
    await wall.box.getByRole("button", { name: "Check the program" }).tap();
    await wall.box.getByRole("button", { name: "Replay in the lab" }).tap();
    await expect(page.locator(".check-place")).toBeInViewport();
    await expect(wall.box.locator("[data-state=failed]")).toBeInViewport();
  });
});
