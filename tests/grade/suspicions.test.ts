// What the teacher is asked to look at, and what a student's page gives away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Senders } from "../../web/node/grade/input/senders.ts";
import { languageOfLessons, openScheme } from "../../web/node/grade/scheme.ts";
import { readCourse } from "../../web/node/site/course.ts";
import { scratchFolder } from "../support/scratch.ts";
import { course, courseFiles, graded, handIn, markOf, nearlyRight, rowsIn } from "./course.ts";

test("failing only private cases is pointed out, and they are shown when that is asked", async () => {
  const damaged = "鈴木 一郎_14_assignsubmission_file_/s1237_鈴木-一郎_games.json";
  const files = { "a.json": handIn("1", "Ann", nearlyRight), [damaged]: "{" };
  const { rows, read } = await graded(files, { "show-private": true, lesson: ["code"] });
  assert.deepEqual(
    rows.map(({ id, name, status }) => [id, name, status]),
    [
      ["1", "Ann", "check"],
      ["s1237", "鈴木 一郎", "unreadable"],
    ],
  );
  const summary = read("marks-pages/summary.html");
  for (const text of [rows[0].note, summary])
    assert.match(text, /fails only private ones: code\/wrap, code\/racket/);
  assert.match(summary, /For Ann: /);
  assert.match(summary, /file_\/<wbr \/>s1237_<wbr \/>鈴木/);
  assert.match(read("marks-pages/students/1_Ann.html"), /x = -7777[^]*Secret wall/);
});

test("the id in a hand-in's name is found, whatever is put around it", () => {
  const senders = new Senders("games");
  for (const path of [
    "Ann Lee_14_assignsubmission_file_s12_Ann-Lee_games.json",
    "leeann_340934_208490284_s12_Ann-Lee_games-1.json",
    "a/s12_Ann-Lee_games_2026-04-01 (2).json",
  ])
    assert.deepEqual(senders.typedIn(path), { id: "s12", name: "Ann Lee" }, path);
  assert.equal(senders.typedIn("my_best_games_ever.json"), undefined);
});

test("code is called the solution's only if that was opened, or is long", async () => {
  const code = "int round_fix(int value) { return (value + 128) >> 8; }";
  assert.equal((await markOf("code/round", { code })).isSolutionsCode, false);

  const long = code.replace("128", `128${" + 0 * value".repeat(30)}`);
  const tasks = courseFiles["code/tasks.yaml"].replace(code, long);
  const longer = readCourse(scratchFolder({ ...courseFiles, "code/tasks.yaml": tasks }));
  const folder = scratchFolder({ "a.json": handIn("1", "Ann", { "code/round": { code: long } }) });
  const [row] = await rowsIn(folder, {}, await openScheme(longer, "en"));
  assert.deepEqual(row.notes, ["Same code as the worked solution: code/round."]);
});

test("a wrong --lesson lists the parts too", async () => {
  await assert.rejects(openScheme(readCourse(course), "en", ["Week 3"]), /“Week 1”, “Week 2”/);
});

test("marks are in the language that the marked lessons are written in", () => {
  const { "code/en.md": text, ...rest } = courseFiles;
  const mixed = readCourse(scratchFolder({ ...rest, "code/ja.md": text }));
  const wanted = [["Week 1"], ["Week 2"], []];
  assert.deepEqual(
    wanted.map((lessons) => languageOfLessons(mixed, lessons)),
    ["en", "ja", "en"],
  );
});
