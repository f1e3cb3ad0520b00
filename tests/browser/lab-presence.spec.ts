import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { buildSite } from "../../web/node/site/site.ts";
import { expect } from "./fixtures.ts";
import { test } from "./hosts.ts";
import { writeTask } from "./student.ts";

const exercise = (id: string, type: string, body: string) => `
- id: ${id}
  kind: write
  function: ${type} f(int x)
  cases: [3]
  starter: "${type} f(int x) { }"
  answer: "${type} f(int x) { ${body} }"
  question: Write it.
  hints: [Think.]
  solution: So.`;
const lesson = (name: string, start: string) => ({
  [`${name}/lesson.yaml`]: `minutes: 5\n${start}`,
  [`${name}/en.md`]: `---\ntitle: A\nsummary: B\n---\n${"Text.\n\n".repeat(20)}{{task plain}}\n\n{{task draws}}\n`,
  [`${name}/tasks.yaml`]:
    exercise("plain", "int", "return x;") + exercise("draws", "void", "plot(x, x);"),
});
const course = {
  "course.yaml": "parts:\n  - title: Part\n    lessons: [bare, code]\n",
  ...lesson("bare", ""),
  ...lesson("code", "start: lab=code"),
};

test("the lab is there only while it has something to show", async ({ page, host }, testInfo) => {
  test.slow();
  for (const [path, content] of Object.entries(course)) {
    mkdirSync(dirname(testInfo.outputPath(path)), { recursive: true });
    writeFileSync(testInfo.outputPath(path), content);
  }
  const { files } = await buildSite(testInfo.outputPath());
  const site = await host({ prefix: "/plain/", files: Object.fromEntries(files) });
  const lab = page.locator(".lab");

  await page.goto(`${site}lessons/bare.html`);
  await expect(page.locator(".contents")).toHaveCount(0);
  const plain = writeTask(page, "plain");
  await plain.open();
  await plain.write("int f(int x) { return x; }");
  await expect(plain.doneMark).toHaveText("Done");
  await expect(lab).toBeHidden();
  await writeTask(page, "draws").open();
  await expect(lab).toBeVisible();
  await expect(page.locator("#task-draws .pixels [data-fault=missing]")).toHaveCount(1);
  await expect(page.locator("#task-draws .pixel-comparison")).toContainText("1 missing");
  await expect(page.locator("#task-draws .open-editor")).toHaveText("Run the code");

  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(`${site}lessons/code.html`);
  await expect(lab.locator(".code-pane")).toBeAttached();
  expect((await lab.boundingBox()).height).toBeLessThan(400);
  await plain.open();
  await expect(lab).toBeHidden();
  await expect(page.locator("#task-plain.in-hand .primary")).toBeInViewport();

  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole("button", { name: "Back to the text" }).click();
  const draws = writeTask(page, "draws");
  await draws.open();
  await expect(page.locator(".lab-bar")).toBeHidden();
  for (const each of [".code-bar select", ".code-steps [data-step=over]", "form .primary"])
    await expect(draws.box.locator(each)).toBeInViewport({ ratio: 1 });
  await draws.check();
  await expect(draws.feedback).toContainText("f(x = 3) leaves out the pixel (x = 3, y = 3).");
  await expect(draws.box.locator(".pixel-comparison")).toBeInViewport({ ratio: 1 });
});
