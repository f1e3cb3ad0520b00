import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { packageFile, paths } from "../../web/node/paths.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { expect } from "./fixtures.ts";
import { expectWorkingLesson, hostPage, test } from "./hosts.ts";
import { handIn, predict } from "./student.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the offline file is the whole course, in at most 4 MB, with no network", async ({
  page,
  context,
}, testInfo) => {
  const file = testInfo.outputPath("授業 copy.html");
  copyFileSync(join(paths.dist, "subpixel-offline.html"), file);
  expect(statSync(file).size).toBeLessThanOrEqual(4_000_000);
  const address = pathToFileURL(file).href;
  const elsewhere = [];
  page.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) ||
      request.url().startsWith(address) ||
      elsewhere.push(request.url()),
  );
  await context.setOffline(true);

  await page.goto(address);
  await expect(page.locator(".course-map a")).toHaveCount(
    writtenLessons(readCourse(paths.lessons)).length,
  );
  await page.getByRole("link", { name: "Exact fractions with a DDA" }).click();
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expectWorkingLesson(page);

  await page.goto(await page.evaluate(() => window.subpixel.link()));
  await expect(page.locator(".code-status")).toContainText("dda_step(");
  await page.goBack();
  await expect(page.locator("#task-remainder .done-mark")).toHaveText("完了");
  const { content } = await (await handIn(page)).save({ name: "山田", id: "1" });
  expect(content.tasks["dda/remainder"].answer).toBe("2");
  expect(elsewhere).toEqual([]);
});

test.describe("the SCORM package, in scorm-again", () => {
  const files = unzipSync(readFileSync(join(paths.dist, "subpixel-scorm.zip")));
  const manifest = Buffer.from(files["imsmanifest.xml"]).toString();

  async function launch(page, host, core = {}, suspendData = "") {
    const lms = `<script src="runtime.js"></script><script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify({ cmi: { core, suspend_data: suspendData } })});
      window.calls = [];
      for (const name of ["LMSInitialize", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
        const call = API[name].bind(API);
        API[name] = (...words) => {
          const result = call(...words);
          calls.push(result === "true" ? name : "refused " + words);
          return result;
        };
      }
    </script><iframe width="1300" height="720" src="${/href="([^"]+)"/.exec(manifest)[1]}"></iframe>`;
    const runtime = readFileSync(packageFile("scorm-again/dist/scorm12.min.js"));
    page.lms ??= { ...files, "runtime.js": runtime };
    page.lms["lms.html"] = hostPage(lms);
    page.site ??= await host({ prefix: "/none/", files: page.lms });
    await page.goto(`${page.site}lms.html`);
    return page.frameLocator("iframe").frameLocator("iframe");
  }

  const cmi = (page) => page.evaluate(() => JSON.parse(JSON.stringify(window.API.cmi)));

  test("its manifest is well formed, and lists every file", async ({ page }) => {
    const listed = await page.evaluate((xml) => {
      const parsed = new DOMParser().parseFromString(xml, "text/xml");
      return [...parsed.querySelectorAll("parsererror, resource > file")].map((file) =>
        file.getAttribute("href"),
      );
    }, manifest);
    expect([...listed, "imsmanifest.xml"].sort()).toEqual(Object.keys(files).sort());
  });

  test("the playground has its views, and leads back to the course inside the LMS", async ({
    page,
    host,
  }) => {
    const course = await launch(page, host);
    await course.locator(".site-footer").getByRole("link", { name: "gba.h reference" }).click();
    await course.getByRole("link", { name: "Run it in the playground" }).click();
    await course.getByRole("button", { name: "Registers" }).click();
    await expect(course.locator(".machine-view")).toContainText("0x0403");
    await course.getByRole("link", { name: "Course", exact: true }).click();
    await expect(course.locator(".course-map")).toBeVisible();
  });

  test("a hand-in has the name and id that the LMS gives", async ({ page, host }) => {
    const course = await launch(page, host, { student_id: "s042", student_name: "山田, 太郎" });
    const { content } = await (await handIn(course)).save();
    expect(content.student).toEqual({ name: "山田 太郎", id: "s042" });
  });

  test("it reports a score, resumes, and keeps learners apart", async ({ page, host }) => {
    let course = await launch(page, host, { student_id: "one" });
    await course.getByRole("link", { name: "Exact fractions with a DDA" }).click();
    await expectWorkingLesson(course);
    // One task alone is less than 1% of the course.
    await expect(await predict(course, "borrow", "94")).toContainText("Correct");
    await course.getByRole("textbox", { name: "C source code" }).pressSequentially("/*mine*/");
    await page.locator("iframe").evaluate((frame) => frame.remove());
    const calls = await page.evaluate(() => window.calls);
    expect(calls.filter((call) => !/SetValue|Commit/.test(call))).toEqual([
      "LMSInitialize",
      "LMSFinish",
    ]);
    const { core, suspend_data: suspendData } = await cmi(page);
    expect(core).toMatchObject({
      lesson_status: "incomplete",
      exit: "suspend",
      score: { raw: "1", max: "100" },
    });

    course = await launch(
      page,
      host,
      { student_id: "one", lesson_location: core.lesson_location },
      suspendData,
    );
    await expect(course.locator("#task-remainder input")).toHaveValue("2");
    await expect(course.locator("#task-remainder .done-mark")).toHaveText("Done");
    await course.locator(".open-editor").click();
    await expect(course.locator(".cm-content")).toContainText("mine");

    course = await launch(page, host, { student_id: "two", lesson_location: core.lesson_location });
    await course.locator(".open-editor").click();
    await expect(course.locator(".cm-content")).not.toContainText("mine");
    await expect(course.locator("#task-remainder .done-mark")).toBeEmpty();
  });

  test("all the tasks complete it, within the limit on suspend data", async ({ page, host }) => {
    const course = await launch(page, host);
    await course.locator(".task-count i").first().waitFor();
    const names = await course
      .locator(".task-count")
      .evaluateAll((counts) => counts.flatMap((count) => count.dataset.tasks.split(" ")));
    const tasks = Object.fromEntries(
      names.map((name) => [name, { done: true, answer: "答".repeat(200), hints: 2 }]),
    );
    const buffer = Buffer.from(JSON.stringify({ format: "subpixel-progress", version: 1, tasks }));
    await course
      .locator(".progress-tools input[type=file]")
      .setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
    await expect
      .poll(async () => (await cmi(page)).core)
      .toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
    expect((await cmi(page)).suspend_data.length).toBeLessThanOrEqual(4096);
    expect((await page.evaluate(() => window.calls)).join()).not.toContain("refused");
  });

  test("progress that it cannot read is named and left alone", async ({ page, host }) => {
    const course = await launch(page, host, {}, "2;later");
    await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("newer Subpixel", {
      useInnerText: true,
    });
    await course.getByRole("link", { name: "日本語" }).click();
    await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("新しい版", {
      useInnerText: true,
    });
    expect((await cmi(page)).suspend_data).toBe("2;later");
    await page.goto(`${page.site}scorm.html`);
    await expect(page.getByText("No learning management system")).toBeVisible();
  });
});

test("a lab report has the tasks, answers, code and pictures, and a lesson prints without its controls", async ({
  lab,
  page,
}, testInfo) => {
  await lab.visit("lessons/dda.html");
  await expectWorkingLesson(page);
  await page.getByRole("textbox", { name: "C source code" }).pressSequentially("/*<b>*/");
  await page.locator("#task-arrive .set-up").click();
  await lab.call("set", { ax: 5 });
  await page.locator("#task-arrive .primary").click();
  await expect(page.locator("#task-arrive .feedback")).not.toBeEmpty();
  const before = await lab.call("link");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save a lab report" }).click(),
  ]);
  expect(await lab.call("link")).toBe(before);

  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  for (const hidden of [".lab", ".site-header", ".progress-tools", "#task-arrive .primary"])
    await expect(page.locator(hidden)).toBeHidden();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");

  await download.saveAs(testInfo.outputPath("report.html"));
  const report = await page.context().newPage();
  await report.goto(pathToFileURL(testInfo.outputPath("report.html")).href);
  await expect(report.locator("body")).toContainText("1 of 5 tasks done");
  await expect(report.locator(".answer")).toContainText([
    /–/,
    /2/,
    /–/,
    /\/\*<b>\*\/[^]*dda_step\(x = /,
    /ax=5/,
  ]);
  const colorCounts = await report.locator("img").evaluateAll((images) =>
    images.map((image) => {
      const context = new OffscreenCanvas(480, 320).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Set(new Uint32Array(context.getImageData(0, 0, 480, 320).data.buffer)).size > 3;
    }),
  );
  expect(colorCounts).toEqual([true, true, true]);
});
