// The packed tarball, installed outside the checkout, and used as a teacher would use it.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { zipSync } from "fflate";
import { paths } from "../../web/node/paths.ts";
import { expect, test } from "./fixtures.ts";
import { handIn, reset, writeTask } from "./student.ts";

test.describe.configure({ mode: "serial" });

let home: string;
const program = () => join(home, "node_modules/.bin/subpixel");
// Node, and none of the toolchain.
const alone = () => ({ cwd: home, env: { PATH: dirname(process.execPath) }, encoding: "utf8" });
const subpixel = (...words: string[]) => spawnSync(program(), words, alone());

test.beforeAll(() => {
  test.setTimeout(1_200_000);
  home = mkdtempSync(join(tmpdir(), "先生の folder "));
  writeFileSync(join(home, "package.json"), "{}");
  const npm = (cwd: string, ...words: string[]) =>
    execFileSync("npm", [...words, "--loglevel=error"], { cwd, encoding: "utf8", stdio: "pipe" });
  const source =
    process.env.SUBPIXEL_INSTALL_FROM ??
    join(home, npm(paths.root, "pack", "--pack-destination", home).trim().split("\n").at(-1));
  npm(home, "install", "--prefer-offline", "--no-audit", source);
});

test.afterAll(() => rmSync(home, { recursive: true }));

test("init and build give a working site, offline file and SCORM zip", async ({ page }) => {
  expect(subpixel("init", "授業 1", "--lang", "ja").status).toBe(0);
  expect(subpixel("init", "授業 1").stderr).toContain("Nothing was changed");
  expect(subpixel("build", "授業 1").stderr).toBe("");

  const dist = join(home, "授業 1/dist");
  expect(existsSync(join(dist, "subpixel-scorm.zip"))).toBe(true);
  for (const file of ["index.html", "subpixel-offline.html"]) {
    await page.goto(pathToFileURL(join(dist, file)).href);
    await expect(page.locator(".course-map a")).toHaveText(["半ピクセルの動き", /固定小数点/]);
    await page.locator(".course-map a").first().click();
    await page.locator("#task-where input").fill("５０");
    await page.locator("#task-where .primary").click();
    await expect(page.locator("#task-where .feedback")).toContainText("正解");
  }

  const before = readFileSync(join(dist, ".subpixel-files"), "utf8");
  appendFileSync(join(home, "授業 1/first-lesson/ja.md"), "\n{{dz}}\n");
  const failed = subpixel("build", "授業 1");
  expect([failed.status, failed.stderr]).toEqual([
    1,
    expect.stringMatching(/^授業 1\/first-lesson\/ja\.md:40: .*dz[^\n]*\n$/),
  ]);
  expect(readFileSync(join(dist, ".subpixel-files"), "utf8")).toBe(before);
});

/** Each file that the guide gives, by the name in the line above it. */
function filesOfGuide(guide: string): [path: string, text: string][] {
  const blocks = guide.matchAll(/^`([\w./]+)`:\n\n```\w+\n([^]*?)^```/gm);
  return [...blocks].map(([, path, text]) => [path, text]);
}

test("the guide's week goes from init, through students' work and hand-ins, to the marks", async ({
  page,
}) => {
  test.slow();
  const guide = readFileSync(join(home, "node_modules/subpixel/docs/teachers/a-week.md"), "utf8");
  const run = (verb: string) => {
    const [, line] = RegExp(`^npx subpixel (${verb} .*)`, "m").exec(guide);
    const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    expect(subpixel(...words), line).toMatchObject({ status: 0, stderr: "" });
  };
  run("init");
  const course = join(home, "games/course.yaml");
  const week = /```yaml\n([^]*?)```/.exec(guide)[1];
  writeFileSync(course, readFileSync(course, "utf8").replace(/ {2}- title: Week 1[^]*/, week));
  mkdirSync(join(home, "games/collisions/game"), { recursive: true });
  for (const [path, text] of filesOfGuide(guide))
    writeFileSync(join(home, "games/collisions", path), text);
  run("build");

  await page.goto(pathToFileURL(join(home, "games/dist/index.html")).href);
  await expect(page.locator(".course-map")).toBeInViewport();
  // The title has the room that a lab would have had.
  expect((await page.locator(".pitch").boundingBox()).width).toBeGreaterThan(700);
  await expect(page.locator(".lab")).toBeHidden();

  await page.goto(pathToFileURL(join(home, "games/dist/lessons/collisions.html")).href);
  const [overlap, floor] = [writeTask(page, "overlap"), writeTask(page, "floor")];
  const overlapIf = (test: string) =>
    `bool overlap(struct Box a, struct Box b) { return ${test}; }`;
  const across = "a.x + a.width > b.x && b.x + b.width > a.x";
  const down = "a.y + a.height > b.y && b.y + b.height > a.y";
  const fall = `#include "ball.h"
    void move_ball(u16 held) { ball_dy = held & KEY_A ? -8 : ball_dy + 1; ball_y += ball_dy; STOP }`;
  const work = async (test: string, stop: string, student: { name: string; id: string }) => {
    await overlap.write(overlapIf(test));
    await expect(overlap.doneMark).toHaveText("Done");
    await floor.open();
    await floor.write(fall.replace("STOP", stop));
    await floor.check();
    await expect(floor.doneMark).toHaveText("Done");
    const { fileName, text } = await (await handIn(page)).save(student);
    await page.keyboard.press("Escape");
    await reset(page);
    return [fileName, text];
  };

  await overlap.open();
  await overlap.write(overlapIf("a.x + a.width >= b.x"));
  await expect(overlap.status).toContainText(
    "overlap(a = {x: 0, y: 0, width: 4, height: 4}, b = {x: 4, y: 0, width: 4, height: 4}) gives true, but should give false.",
  );
  const right = await work(`${across} && ${down}`, "if (ball_y > FLOOR) ball_y = FLOOR;", {
    name: "山田 花子",
    id: "s001",
  });
  // Each of these passes in the page, and fails what is private.
  const lucky = await work(`a.x >= 0 && ${across} && ${down}`, "if (ball_dy > 0) ball_y = FLOOR;", {
    name: "=Ann Lee",
    id: "s002",
  });
  const claimed = JSON.parse(right[1]);
  claimed.student = { name: "Bo Chen", id: "s003" };
  claimed.code = {};
  const floorTask = Object.keys(claimed.tasks).find((name) => name.endsWith("/floor"));
  claimed.tasks[floorTask] = { done: true, answer: "", hints: 0 };
  const files = [
    right,
    lucky,
    ["s003.json", JSON.stringify(claimed)],
    ["cut.json", right[1].slice(0, 99)],
  ];
  const entries = files.map(([name, text]) => [name, Buffer.from(text)]);
  writeFileSync(join(home, "submissions.zip"), zipSync(Object.fromEntries(entries)));

  run("grade");
  const rows = parse(readFileSync(join(home, "week2.csv")), { bom: true, columns: true });
  expect(
    rows.map(({ id, name, total, possible }) => [id, name, total, possible].join()).sort(),
  ).toEqual([
    expect.stringMatching(/,,$/),
    "s001,山田 花子,5,5",
    "s002,'=Ann Lee,0,5",
    "s003,Bo Chen,2,5",
  ]);
  expect(readFileSync(join(home, "week2-pages/summary.html"), "utf8")).toContain("x: -300");
});

test("a wrong command is named, and another's folder is left alone", () => {
  subpixel("init", "careful");
  mkdirSync(join(home, "thesis"));
  writeFileSync(join(home, "thesis/index.html"), "mine");
  for (const [words, problem] of [
    [["build", "careful", "--out", "thesis"], "files that Subpixel did not write"],
    [["build", "careful", "--out", "careful"], "files that Subpixel did not write"],
    [["build", "thesis"], "has no course.yaml"],
    [["biuld"], "There is no command “biuld”"],
    [["build", "my", "course"], "in quotes"],
    [["init", "--port", "1"], "has no option --port"],
    [["init", "other", "--lang", "fr"], "--lang takes one of"],
  ]) {
    expect(subpixel(...words), words.join(" ")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(problem),
    });
  }
  expect(readFileSync(join(home, "thesis/index.html"), "utf8")).toBe("mine");
  expect(subpixel("--version").stdout).toMatch(/\d+\.\d+\.\d+/);
});

test("serve shows each save, and keeps the last good lesson up through an error", async ({
  page,
}) => {
  subpixel("init", "live");
  const server = spawn(program(), ["serve", "live", "--port", "0"], alone());
  try {
    let address;
    for await (const line of createInterface(server.stdout)) {
      if ((address = /http:\S+/.exec(line)?.[0])) break;
    }
    server.stdout.resume();
    await Promise.all([
      page.waitForResponse("**/subpixel-build"),
      page.goto(`${address}lessons/first-lesson.html`),
    ]);
    const lesson = join(home, "live/first-lesson/en.md");
    // As many editors save: a new file takes the place of the old.
    for (const words of ["A first thought.", "A new thought."]) {
      writeFileSync(`${lesson}.new`, `${readFileSync(lesson, "utf8")}\n${words}\n`);
      renameSync(`${lesson}.new`, lesson);
      await expect(page.getByText(words)).toBeVisible({ timeout: 120_000 });
    }
    appendFileSync(lesson, "\n[A program](blink.c)\n");
    const line = readFileSync(lesson, "utf8").split("\n").indexOf("[A program](blink.c)") + 1;
    await expect(page.getByText(`en.md:${line}:`)).toBeVisible({ timeout: 120_000 });
    await expect(page.getByText("A new thought.")).toBeVisible();
    writeFileSync(join(home, "live/first-lesson/blink.c"), "int main(void) {}\n");
    await expect(page.getByRole("link", { name: "A program" })).toBeVisible({ timeout: 120_000 });
  } finally {
    server.kill();
    await once(server, "exit");
  }
});
