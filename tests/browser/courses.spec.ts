// A teacher's course: beside Subpixel's own on one host, and in an LMS that behaves as Moodle does.

import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { unzipSync } from "fflate";
import { paths } from "../../web/node/paths.ts";
import { Attempt, runTime } from "../core/moodle.ts";
import { expect } from "./fixtures.ts";
import { hostPage, test } from "./hosts.ts";
import { labReport, predict, reset, writeTask } from "./student.ts";

test.describe.configure({ mode: "default" });
test.use({ contextOptions: { reducedMotion: "reduce" } });

const greetingTask = `
- id: greet
  kind: goal
  setup: lab=code&source=int main() {}
  frame: 1
  question: Print hello.
  conditions: [{ readout: output, is: hello, unmet: That is not hello. }]
  answer: source=int main() { printf("hello"); }
  wrong: source=int main() { printf("bye"); }
  hints: [Use printf.]
  solution: As shown.
`;

let home: string;
let packageFiles;

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), "subpixel-course-"));
  const subpixel = (command: string) =>
    execFileSync("npx", ["tsx", "web/node/cli/main.ts", command, join(home, "course")], {
      cwd: paths.root,
    });
  subpixel("init");
  appendFileSync(join(home, "course/first-lesson/en.md"), "\n{{task greet}}\n");
  appendFileSync(join(home, "course/first-lesson/tasks.yaml"), greetingTask);
  subpixel("build");
  packageFiles = unzipSync(readFileSync(join(home, "course/dist/subpixel-scorm.zip")));
});

test.afterAll(() => rmSync(home, { recursive: true }));

test("tasks of one exercise, and courses on one host, keep their own work", async ({
  page,
  host,
}) => {
  const dist = join(home, "course/dist");
  const names = readdirSync(dist, { recursive: true }).filter((name) => extname(name) !== "");
  const files = Object.fromEntries(
    names.map((name) => [`theirs/${name}`, readFileSync(join(dist, name))]),
  );
  const site = await host({ files });
  const openTask = async (path: string, id: string) => {
    await page.goto(site + path);
    const task = writeTask(page, id);
    await task.open();
    return task;
  };
  const places = [
    ["lessons/fixed-point.html", "write-round"],
    ["theirs/lessons/first-lesson.html", "round"],
    ["theirs/lessons/fixed-point.html", "write-round"],
  ];
  for (const [index, place] of places.entries()) {
    const task = await openTask(...place);
    await expect(task.editor).toContainText("return 0;");
    await task.write(`int round_fix(fix v) { return v + 128 >> 8; } // answer ${index}`);
    await expect(task.doneMark).toHaveText("Done");
  }
  await expect((await openTask(...places[1])).editor).toContainText("answer 1");

  await reset(page);
  await expect((await openTask(...places[2])).editor).toContainText("return 0;");
  const own = await openTask(...places[0]);
  await expect(own.editor).toContainText("answer 0");
  await expect(own.doneMark).toHaveText("Done");
});

test("a goal of the code lab overlooks a last line end, and its report has the program", async ({
  page,
  host,
}) => {
  await page.goto(`${await host({ folder: join(home, "course/dist") })}lessons/first-lesson.html`);
  const box = page.locator("#task-greet");
  await box.getByRole("button", { name: "Set up the lab" }).click();
  await page.getByRole("textbox", { name: "C source code" }).press("Control+a");
  await page.keyboard.insertText('int main() { puts("hello"); } // my own');
  await box.getByRole("button", { name: "Check" }).click();
  await expect(box.locator(".feedback")).toContainText("Correct.");
  expect(await labReport(page)).toContain("// my own");
});

test.describe("in Moodle", () => {
  // The top page stands for the server, and each of its frames for a window of the LMS.
  async function moodle(page, host, values = {}) {
    const server = `<script>{
      const status = "cmi.core.lesson_status";
      window.attempt = new (${Attempt})(${JSON.stringify(values)});
    }</script>`;
    const player = `<script>
      const { attempt } = parent;
      window.API = (${runTime})(attempt.launch(location.search.slice(1)), (sent) => attempt.receive(sent));
    </script><iframe width="1280" height="680" src="scorm.html"></iframe>`;
    const files = {
      ...packageFiles,
      "server.html": hostPage(server),
      "player.html": hostPage(player),
    };
    const site = await host({ prefix: "/none/", files });
    await page.goto(`${site}server.html`);

    let count = 0;
    return {
      site,
      grade: () => page.evaluate(() => window.attempt.grade),
      setNetwork: (state) => page.evaluate((to) => (window.attempt.network = to), state),
      async launch(mode = "normal") {
        const id = `window-${++count}`;
        const tag = `<iframe id="${id}" width="1320" height="720" src="player.html?${mode}"></iframe>`;
        await page.evaluate((text) => document.body.insertAdjacentHTML("beforeend", text), tag);
        const outer = page.frameLocator(`#${id}`).frameLocator("iframe");
        const course = outer.frameLocator("iframe");
        await course.locator("h1").waitFor();
        return {
          course,
          notice: outer.locator("[data-notice]:visible"),
          openLesson: () => course.locator(".course-map a").first().click(),
          close: () => page.locator(`#${id}`).evaluate((frame) => frame.remove()),
        };
      },
    };
  }

  test("opening lowers nothing, and only a confirmed Reset does", async ({ page, host }) => {
    const held = { "cmi.core.lesson_status": "completed", "cmi.core.score.raw": "100" };
    const lms = await moodle(page, host, held);
    const { course, openLesson, notice } = await lms.launch("forced");
    await openLesson();
    await predict(course, "where", "50");
    await expect(notice).toContainText("That score stays");
    expect(await lms.grade()).toEqual([100, "completed"]);

    await course.getByRole("button", { name: "Reset…" }).click();
    await expect(course.locator("#reset-question")).toContainText("will fall to 0");
    await course.getByRole("button", { name: "Erase it" }).click();
    await expect.poll(lms.grade).toEqual([0, "incomplete"]);
  });

  test("a preview completes nothing, and a review says that nothing counts", async ({
    page,
    host,
  }) => {
    const lms = await moodle(page, host);
    await (await lms.launch("browse")).close();
    expect(await lms.grade()).toEqual([0, "browsed"]);
    const { course, openLesson, notice } = await lms.launch("review");
    await expect(notice).toContainText("Nothing that you do here counts");
    await openLesson();
    await expect(await predict(course, "where", "50")).toContainText("does not count");
  });

  test("work arrives once the server is back, and a stale window does not undo it", async ({
    page,
    host,
  }) => {
    const lms = await moodle(page, host);
    const stale = await lms.launch();
    const { course, openLesson, notice } = await lms.launch();
    await openLesson();
    await lms.setNetwork("failing");
    await predict(course, "where", "50");
    await expect(notice).toContainText("has not reached the course site");
    await lms.setNetwork("up");
    await course.locator("body").evaluate(() => parent.dispatchEvent(new Event("online")));
    await expect(notice).toHaveCount(0);
    const grade = await lms.grade();
    expect(grade[0]).toBeGreaterThan(0);

    await stale.openLesson();
    await expect(stale.course.locator("#task-where .done-mark")).toHaveText("Done");
    await stale.close();
    expect(await lms.grade()).toEqual(grade);
  });

  test("a lesson in a tab of its own counts, or says that it does not", async ({
    page,
    host,
    context,
  }) => {
    const lms = await moodle(page, host);
    const { close } = await lms.launch();
    const tab = await context.newPage();
    await tab.goto(`${lms.site}lessons/first-lesson.html`);
    await predict(tab, "where", "50");
    await expect.poll(async () => (await lms.grade())[0]).toBeGreaterThan(0);

    await close();
    await tab.reload();
    await expect(await predict(tab, "where", "50")).toContainText("does not count");
  });
});
