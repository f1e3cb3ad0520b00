// What the command writes, and where it will not.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { grade } from "../../web/node/cli/grade.ts";
import { resultsJson } from "../../web/node/grade/output/gradescope.ts";
import { paths } from "../../web/node/paths.ts";
import { releasedBytes } from "../core/released.ts";
import { scratchFolder } from "../support/scratch.ts";
import {
  course,
  graded,
  handIn,
  nearlyRight,
  parsedCsv,
  rightAnswers,
  rounding,
  rowsOf,
  scheme,
  wrapping,
} from "./course.ts";

const markup = '<img src=x onerror="alert(1)">';
const slips = {
  "ball/where": { answer: markup, hints: 2 },
  "ball/int": { answer: "1" },
  "code/round": { code: `${rounding.wrong} // </pre>${markup}` },
};
const files = {
  "a.json": handIn("007", "髙橋 さくら", rightAnswers),
  "b.json": handIn("1e5", '=HYPERLINK("x"),"y', slips),
  "c.json": handIn("12-3", `../${markup}`, slips),
  "d.json": handIn("12/3", `..\\${markup}`, { "ball/where": { answer: "30" } }),
  " ＠SUM(1);=1+1\x1b[2J\r\n.pdf": "%PDF-1.7",
};
const { out, lines, read, rows } = await graded(files);
const pagesIn = (folder) => readdirSync(join(folder, "marks-pages/students")).sort();

test("the CSV has a BOM, CRLF, the fixed columns first, and ids and names as they were", () => {
  const text = read("marks.csv");
  assert.ok(text.startsWith("\uFEFFfile,id,name,total,"));
  assert.doesNotMatch(text.replaceAll("\r\n", ""), /\p{Cc}/u);
  assert.deepEqual(
    rows.map(({ id, total, status, hints }) => [id, total, status, hints]),
    [
      ["", "", "unreadable", ""],
      ["007", String(scheme.possible), "marked", "0"],
      ["1e5", "0", "marked", "2"],
      ["12-3", "0", "marked", "2"],
      ["12/3", "0", "marked", "0"],
    ],
  );
  const { name, "ball/where": where, "code/round": round } = rows[1];
  assert.deepEqual([name, where, round], ["髙橋 さくら", "0.1", "2"]);
});

test("no cell is a formula, whether commas or semicolons part them", () => {
  assert.equal(rows[2].name, `'=HYPERLINK("x"),"y`);
  const cells = [...rows.flatMap(Object.values), ...read("marks.csv").split(/;|\r\n/)];
  for (const cell of cells) assert.doesNotMatch(cell.normalize("NFKC"), /^[\s"]*[=+\-@]/);
});

test("each student has a page of their own, in which their text stays text", () => {
  const names = pagesIn(out);
  assert.equal(names.length, 4);
  for (const name of names) {
    assert.match(name, /^[\p{L}\p{N}_-]+\.html$/u);
    const page = read(`marks-pages/students/${name}`);
    assert.doesNotMatch(page, /<(img|script|input|link|a)\b/);
    assert.equal(page.includes("髙橋"), name.startsWith("007"));
  }
  const page = read(`marks-pages/students/${names.at(-1)}`);
  for (const said of ["C cuts it off.", "but should give", "2 hints opened", "&#60;img src=x"])
    assert.ok(page.includes(said), said);
  assert.ok(!page.includes("(value + 128)"));
  assert.doesNotMatch(lines.join(""), /\p{Cc}/u);
});

test("the summary puts the most failed task first, with its cases and who failed them", () => {
  const summary = read("marks-pages/summary.html");
  assert.doesNotMatch(summary, /<(img|script)\b/);
  assert.match(summary, /This is a PDF/);
  const tasks = summary.split("<section").slice(1);
  assert.match(tasks[0], /ball\/where[^]*3 of 4[^]*>2<[^]*&#60;img[^]*>1<[^]*Answered “30”/);
  const round = tasks.find((task) => task.includes("code/round"));
  assert.match(round, />2<[^]*round_fix\([^]*1e5_[^]*12-3_[^]*No answer/);
  for (const [, address] of summary.matchAll(/href="([^"#]*)/g))
    assert.ok(existsSync(join(out, "marks-pages", decodeURI(address))), address);
});

test("the summary's table has every file, and the CSV's marks by task", () => {
  const table = read("marks-pages/summary.html").split('<table class="students">')[1];
  const [unread, ...marked] = table.split("<tbody>")[1].split("<tr>").slice(1);
  assert.match(unread, /SUM\(1\)[^]*Not read/);
  const marksIn = (line: string) =>
    [...line.matchAll(/<td class="mark[^>]*>([^]*?)<\/td>/g)].map(([, cell]) =>
      cell.replace(/<[^>]*>|\s/g, "").replace("–", "0"),
    );
  assert.deepEqual(
    marked.map(marksIn),
    rows.slice(1).map((row) => scheme.tasks.map(({ label }) => row[label] || "0")),
  );
});

test("a private case reaches the teacher, and nothing that goes back to the student", async () => {
  const faulting = { code: wrapping("x < 0 ? ((int[2]){0})[x] : x % w") };
  const handIns = {
    "a.json": handIn("1", "Ann", nearlyRight),
    "b.json": handIn("2", "Bo", { ...nearlyRight, "code/wrap": faulting }),
  };
  const marked = await graded(handIns, { gradescope: join(scratchFolder(), "results.json") });
  assert.match(marked.read("marks-pages/summary.html"), /-7777[^]*private[^]*Secret wall/);
  assert.match(marked.rows[1].note, /code\/wrap was stopped/);
  for (const name of ["1_Ann", "2_Bo"]) {
    for (const path of [`students/${name}.html`, `gradescope/${name}/results.json`]) {
      const text = marked.read(`marks-pages/${path}`);
      assert.equal(text.match(/fails a further case/g).length, 2, path);
      assert.doesNotMatch(text, /7777|Secret/, path);
    }
  }
});

test("the pages and the causes are in the language that is asked for", async () => {
  const japanese = await graded(files, { lang: "ja", lesson: ["code"] });
  assert.match(japanese.rows[0].note, /PDF です/);
  assert.equal(japanese.rows[1]["ball/where"], undefined);
  assert.match(japanese.read("marks-pages/summary.html"), /lang="ja"[^]*クラスの集計/);
});

test("Gradescope gets one student's score and tests, or else the cause and no score", async () => {
  const resultsOf = async (some) => JSON.parse(resultsJson(await rowsOf(some), scheme));
  const some = { "ball/arrive": rightAnswers["ball/arrive"], ...slips };
  const { score, tests, visibility } = await resultsOf({ "a.json": handIn("1", "Ann", some) });
  assert.deepEqual([score, visibility, tests[0].visibility], [1, "after_published", "visible"]);
  assert.deepEqual(
    tests.slice(1, 4).map((each) => [each.number, each.score, each.max_score, each.status]),
    [
      ["1.1", 0, 0.1, "failed"],
      ["1.2", 0, 0.2, "failed"],
      ["1.3", 1, 1, "passed"],
    ],
  );
  assert.ok(tests.every((each) => each.output_format === "text"));
  for (const [given, cause] of [
    [{ "a.pdf": "%PDF-" }, /a\.pdf: This is a PDF/],
    [files, /hand-ins of 4 students/],
  ]) {
    const results = await resultsOf(given);
    assert.deepEqual([results.score, results.tests.length], [0, 1]);
    assert.match(results.tests[0].output, cause);
  }
});

test("a second run into the hand-ins' folder skips and replaces its own files, and no others", async () => {
  const folder = scratchFolder({ "a.json": files["a.json"], "b.json": files["b.json"] });
  const csv = join(folder, "marks.csv");
  const run = () => grade(course, folder, { csv, gradescope: join(folder, "results.json") });
  await run();
  assert.equal(readdirSync(join(folder, "marks-pages/gradescope")).length, 2);
  rmSync(join(folder, "b.json"));
  appendFileSync(join(folder, "marks-pages/students/mine.txt"), "Mine.");
  await run();
  assert.equal(parsedCsv(readFileSync(csv, "utf8")).length, 1);
  assert.deepEqual(pagesIn(folder), ["007_髙橋-さくら.html", "mine.txt"]);

  appendFileSync(csv, "late.json,9,Late,5\r\n");
  await assert.rejects(run(), /marks\.csv has been changed since it was written/);
  assert.match(readFileSync(csv, "utf8"), /Late,5/);
});

test("the list of an earlier release's pages is read", async () => {
  const folder = scratchFolder({
    "marks-pages/.subpixel-marks": releasedBytes("marks-list.json", 4),
    "marks-pages/students/1_Ann.html": "Ann",
    "marks.csv": "marks",
  });
  await grade(course, scratchFolder({ a: files["a.json"] }), { csv: join(folder, "marks.csv") });
  assert.deepEqual(pagesIn(folder), ["007_髙橋-さくら.html"]);
});

test("a place that is not the command's own is refused before any marking", async () => {
  const folder = scratchFolder({
    "mine.csv": "id,name\n",
    "kept-pages/notes.txt": "Mine.",
    "site/.subpixel-files": "",
  });
  const unread = () => assert.fail("A file was read.");
  for (const [csv, cause] of [
    [join(folder, "mine.csv"), /was not written by Subpixel/],
    [join(folder, "kept.csv"), /kept-pages has files that Subpixel did not write/],
    [join(folder, "site/new/marks.csv"), /gets published/],
    [join(course, "dist/marks.csv"), /gets published/],
    [join(folder, "mine.csv/marks.csv"), /cannot be written/],
    [folder, /is not a file/],
  ])
    await assert.rejects(grade(course, folder, { csv }, unread), cause);
  assert.deepEqual(readdirSync(folder).sort(), ["kept-pages", "mine.csv", "site"]);
});

test("the command ends with 0 when only rows have problems, and with 1 when it cannot mark", () => {
  const cwd = scratchFolder({ "in/a.json": files["a.json"], "in/b.pdf": "%PDF-" });
  const main = ["--import", import.meta.resolve("tsx"), join(paths.web, "node/cli/main.ts")];
  const run = (...words) =>
    spawnSync(process.execPath, [...main, "grade", ...words], { cwd, encoding: "utf8" });
  const marked = run(course, "in", "--csv", "out/week 1.csv", "--lesson", "1", "--lesson=2");
  assert.equal(marked.status, 0, marked.stderr);
  assert.match(marked.stdout, /Marked 1 student\.[^]*b\.pdf: This is a PDF/);
  assert.ok(existsSync(join(cwd, "out/week 1-pages/summary.html")));
  const refused = run("subpixel", "nowhere");
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /^There is no nowhere\./);
});
