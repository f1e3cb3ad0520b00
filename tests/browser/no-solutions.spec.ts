import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { buildSite } from "../../web/node/site/site.ts";
import { secretCourse } from "../support/secret-course.ts";
import { expect } from "./fixtures.ts";
import { test } from "./hosts.ts";
import { predict, reset, writeTask } from "./student.ts";

test("a site without solutions still judges every kind of task", async ({
  page,
  host,
}, testInfo) => {
  test.slow();
  for (const [path, content] of Object.entries(secretCourse().files)) {
    mkdirSync(dirname(testInfo.outputPath(path)), { recursive: true });
    writeFileSync(testInfo.outputPath(path), content);
  }
  const { files } = await buildSite(testInfo.outputPath(), { edition: "no-solutions" });
  const site = await host({ prefix: "/none/", files: Object.fromEntries(files) });
  const task = (id: string) => page.locator(`#task-${id}`);
  const check = async (id: string) => {
    await task(id).locator("form .primary").click();
    return task(id).locator("> .feedback");
  };

  await page.goto(
    `${site}lessons/week.html#lab=bounce&pilot=off&input=0.1.1.0.0.0&frame=200&paused=1`,
  );
  await page.evaluate(() => window.subpixel.ready);
  await expect(page.getByText("Worked solution")).toHaveCount(0);
  await expect(await check("play")).toContainText("play it yourself");

  await expect(await predict(page, "predict", "many")).toContainText("not a number");
  expect(await page.evaluate(() => window.subpixel.get())).toHaveProperty("pilot");
  await expect(await predict(page, "predict", "30")).toContainText("It did not start at 0.");
  await expect(await predict(page, "predict", "43.4375")).toContainText("Correct.");
  await expect(await predict(page, "output", "699,678")).toContainText("Correct.");

  for (const [option, reply] of [
    ["One", "Not yet."],
    ["Two", "Correct."],
  ]) {
    await task("choose").getByLabel(option).check();
    await expect(await check("choose")).toHaveText(reply);
  }

  for (const [id, code] of [
    ["own", "int wrap_x(int x, int w) { return (x % w + w) % w; }"],
    ["program", 'int main(void) { puts("hello"); }'],
  ]) {
    const writing = writeTask(page, id);
    await writing.open();
    await writing.write(code);
    await expect(writing.doneMark).toHaveText("Done");
  }
  await reset(page);
  await expect(task("choose").locator(".done-mark")).toBeEmpty();
});
