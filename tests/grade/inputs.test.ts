// The folders and zips that teachers really have.

import assert from "node:assert/strict";
import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Encoding from "encoding-japanese";
import { zipSync } from "fflate";
import { readClassList } from "../../web/node/grade/input/class-list.ts";
import { Senders } from "../../web/node/grade/input/senders.ts";
import { counts } from "../../web/node/grade/rows.ts";
import { releasedBytes } from "../core/released.ts";
import { scratchFolder } from "../support/scratch.ts";
import { handIn, progressFile, rowsIn, rowsOf } from "./course.ts";

const onePoint = { "ball/arrive": { answer: "dx=2&frame=40" } };
const inShiftJis = (text) => Buffer.from(Encoding.convert([...Buffer.from(text)], "SJIS", "UTF8"));
const totalOf = (row) => (counts(row) ? row.work.total : row.status);
const brief = (rows) => rows.map((row) => [row.id, row.name, totalOf(row)]);

function zipOf(files) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

const rowsOfZip = (zip) => rowsIn(join(scratchFolder({ "all.zip": zip }), "all.zip"));

test("a hand-in reads the same however it was saved or named, and litter has no row", async () => {
  const file = (id) => handIn(id, "山田 太郎", onePoint);
  const folder = scratchFolder({
    "a/b/1.json": `\uFEFF${file("1").replaceAll(",", ",\r\n")}`,
    "a/2.json.txt": Buffer.from(`\uFEFF${file("2")}`, "utf16le"),
    "3.zip": inShiftJis(file("3")),
    "4.json": zipOf({ "mine/4": file("4"), "__MACOSX/mine/._4": "x" }),
    ".DS_Store": "x",
    "a/Thumbs.db": "x",
    "a/._2.json.txt": "x",
  });
  symlinkSync(folder, join(folder, "a/round"));
  const expected = ["3", "4", "2", "1"].map((id) => [id, "山田 太郎", 1]);
  assert.deepEqual(brief(await rowsIn(folder)), expected);
  assert.equal((await rowsIn(join(folder, "a/b/1.json")))[0].file, "1.json");
});

test("each bad file has its own row, which names the cause", async () => {
  const good = handIn("1", "Ann", onePoint);
  const changed = (changes) => JSON.stringify({ ...JSON.parse(good), ...changes });
  const bad = {
    "cut.json": [good.slice(0, 150), /cut off/],
    "empty.json": ["", /empty/],
    "entry.json": [changed({ tasks: { "a/b": 1 } }), /entry “a\/b”/],
    "newer.json": [changed({ version: 99 }), /newer Subpixel \(version 99\)/],
    "other.json": [changed({ course: { id: "x", title: "Art" } }), /another course, “Art”/],
    "old.json": [releasedBytes("progress.json"), /another course/],
    "package.json": ["{}", /not a Subpixel hand-in/],
    "deep.json": [`{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, /damaged|not a Subpixel/],
    "essay.pdf": ["%PDF-1.7", /PDF/],
    "essay.docx": [zipOf({ "[Content_Types].xml": "<a/>", "word/a.xml": "<a/>" }), /Word/],
    "report.html": ['<!doctype html><div class="answer">Subpixel', /lab report/],
    "project.zip": [releasedBytes("project.zip", 3), /No hand-in could be read in this zip/],
    "cut.zip": [zipOf({ "a.json": good }).subarray(0, 99), /zip is damaged/],
    "none.zip": [zipOf({}), /zip is empty/],
    "huge.json": ["", /too large/],
  };
  const files = Object.entries(bad).map(([name, [content]]) => [name, content]);
  const folder = scratchFolder({ ...Object.fromEntries(files), "z.json": good });
  truncateSync(join(folder, "huge.json"), 3e9);
  symlinkSync("nowhere", join(folder, "link.json"));
  bad["link.json"] = ["", /could not be opened/];

  const rows = await rowsIn(folder);
  assert.deepEqual(rows.pop().notes, []);
  assert.deepEqual(
    rows.map(({ file }) => file),
    Object.keys(bad).sort(),
  );
  for (const row of rows) {
    assert.ok(!counts(row), row.file);
    assert.match(row.notes.join(), bad[row.file][1], row.file);
  }
  await assert.rejects(rowsIn(join(folder, "cut.zip")), /zip is damaged/);
});

test("a zip that unpacks to too much costs its sender's row alone", async () => {
  const filler = zipOf({ a: Buffer.alloc(4_000_000) });
  const wide = zipOf({ "a.json": "{}" });
  wide.writeUInt32LE(3e9, wide.lastIndexOf("PK\x01\x02") + 24);
  const lying = Buffer.from(filler);
  lying.writeUInt32LE(10, lying.lastIndexOf("PK\x01\x02") + 24);
  const many = Array.from({ length: 2001 }, (_, at) => [`${at}.json`, ""]);
  const rows = await rowsOfZip(
    zipOf({
      "a_1_1_x.json": Buffer.alloc(6_000_000, " "),
      "b_2_2_x.zip": wide,
      "c_3_3_x.zip": lying,
      "d_4_4_x.zip": zipOf(Object.fromEntries(many)),
      "e_5_5_x.zip": zipOf({ "x.zip": zipOf({ "x.zip": filler }) }),
      "f_6_6_x.zip": zipOf({ "x.json": handIn("6", "Flo", onePoint), "main.c": "int x;" }),
    }),
  );
  const causes = [/too large/, /too large/, /damaged/, /too many files/, /nested/, /1 other file/];
  assert.deepEqual(rows.map(totalOf), [...Array(5).fill("unreadable"), 1]);
  rows.forEach(({ notes }, at) => assert.match(notes.join(), causes[at]));
});

test("names in Shift_JIS and macOS's spelling come out whole, in a zip and on disk", async () => {
  const name = inShiftJis("表 十郎.json");
  const standIn = "x".repeat(name.length);
  const zip = zipOf({
    [standIn]: progressFile(onePoint),
    ["ごとう.json".normalize("NFD")]: progressFile(onePoint),
  });
  for (let at; (at = zip.indexOf(standIn)) >= 0;) name.copy(zip, at);
  assert.deepEqual(brief(await rowsOfZip(zip)), [
    ["", "ごとう", 1],
    ["", "表 十郎", 1],
  ]);
  if (process.platform !== "linux") return;
  const folder = scratchFolder();
  writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), name]), progressFile(onePoint));
  assert.deepEqual(brief(await rowsIn(folder)), [["", "表 十郎", 1]]);
});

test("a file with no name in it is known by its path", () => {
  const senders = new Senders("games");
  for (const [path, id, name, account] of [
    ["山田 太郎_4711_assignsubmission_file_/subpixel-progress.json", "4711", "山田 太郎", "4711"],
    ["Ann Lee_12_assignsubmission_file/z.zip/bo_1_2_x.json", "12", "Ann Lee", "12"],
    ["Ann Lee_12_assignsubmission_file_subpixel-progress.json", "12", "Ann Lee", "12"],
    ["leeann_340934_208490284_subpixel-progress-1.json", "340934", "leeann", "340934"],
    ["leeann_LATE_340934_208490284_x.json", "340934", "leeann", "340934"],
    ["week 1/Ｓ１２３４　佐藤花子/subpixel-progress (2).json", "S1234", "佐藤花子"],
    ["games_12_04_week/all_2026_04_01.zip/Ann.json", "", "Ann"],
    ["21B007_Ann-Lee_games (1).json", "21B007", "Ann Lee"],
    ["subpixel-progress - Ann Lee.json", "", "Ann Lee"],
    ["subpixel-progress (3).json", "", ""],
  ]) {
    assert.deepEqual({ account, ...senders.of(path) }, { id, name, account }, path);
    assert.equal(senders.of(path).account, account, path);
  }
});

test("Gradescope's export names its students in a file of its own", async () => {
  const list =
    "submission_9:\n  :submitters:\n  - :name: Ann Lee\n    :sid: '007'\n  :score: 0.0\n";
  const rows = await rowsOfZip(
    zipOf({
      "assignment_1_export/submission_9/subpixel-progress.json": progressFile(onePoint),
      "assignment_1_export/submission_metadata.yml": list,
    }),
  );
  assert.deepEqual(brief(rows), [["007", "Ann Lee", 1]]);
});

test("of one student's files only the latest counts, and both rows say so", async () => {
  const first = handIn("s1", "Ann Lee", onePoint);
  const rows = await rowsOf({
    "a (1).json": first,
    "a.json": first,
    "b.json": handIn("S1", "ann  lee", { "ball/int": { answer: "0" } }),
  });
  assert.deepEqual(rows.map(totalOf), ["duplicate", "duplicate", 0.2]);
  assert.match(rows[0].notes.join(), /same file as a\.json/);
  assert.match(rows[1].notes.join(), /later file, b\.json, counts\. This one would earn 1\./);
  assert.match(rows[2].notes.join(), /replaces a\.json.*An earlier file would earn more: 1\./);
});

test("an id in another case or width is the same student's", async () => {
  const rows = await rowsOf({
    "a.json": handIn("ab-012", "Ann Lee"),
    "b.json": handIn("AB-012", "ANN LEE"),
    "c.json": handIn("　ａＢー０１２ ", "Ａｎｎ　Ｌｅｅ", onePoint),
  });
  assert.deepEqual(rows.map(totalOf), ["duplicate", "duplicate", 1]);
});

test("a later file counts whether it came through the LMS, by mail or as a progress file", async () => {
  const rows = await rowsOf({
    "Ann_1_assignsubmission_file_/a.json": handIn("s1", "Ann"),
    "Bo_2_assignsubmission_file_/a.json": handIn("s2", "Bo"),
    "Bo_2_assignsubmission_file_/subpixel-progress.json": progressFile(onePoint),
    "late/a.json": handIn("s1", "Ann", onePoint),
  });
  assert.deepEqual(brief(rows.filter(counts)), [
    ["s2", "Bo", 1],
    ["s1", "Ann", 1],
  ]);
});

test("nobody loses marks to another student's id, name or copy of their file", async () => {
  const anns = handIn("s1", "Ann", onePoint);
  const rows = await rowsOf({
    "Al_1_assignsubmission_file_/a.json": anns,
    "Ann_2_assignsubmission_file_/s1_Ann_games.json": anns,
    "Bo_3_assignsubmission_file_/a.json": handIn("s1", "Ann"),
    "cy.json": handIn("s1", "Cy", onePoint),
  });
  assert.deepEqual(rows.map(totalOf), ["duplicate", 1, 0, 1]);
  assert.match(rows[0].notes.join(), /another account, that of Al/);
  for (const { notes } of rows.slice(1)) assert.match(notes.join(), /Duplicate id/);
});

test("work that was copied and then added to is flagged, and right answers alone are not", async () => {
  const two = { ...onePoint, "ball/int": { answer: "0" } };
  const anns = JSON.parse(handIn("1", "Ann", two));
  const bos = JSON.parse(handIn("2", "Bo", { "ball/where": { answer: "50" } }));
  const rows = await rowsOf({
    "a.json": JSON.stringify(anns),
    "b.json": JSON.stringify({ ...bos, tasks: { ...anns.tasks, ...bos.tasks } }),
    "c.json": handIn("3", "Cy", two),
  });
  assert.deepEqual(
    rows.map((row) => [row.status, totalOf(row), /same as in (\S+),/.exec(row.notes)?.[1]]),
    [
      ["check", 1.2, "b.json"],
      ["check", 1.3, "a.json"],
      ["marked", 1.2, undefined],
    ],
  );
});

const listIn = (content) => readClassList(join(scratchFolder({ list: content }), "list"));

test("a class list reads the same from any spreadsheet", () => {
  for (const content of [
    "id,name\n007,山田 太郎\n",
    "\uFEFFStudent;ID;SIS User ID\r\nPoints Possible;;\r\n山田 太郎;55;007\r\n",
    inShiftJis("履修者名簿,,\r\n\r\n姓,名,学籍番号\r\n山田,太郎,００７\r\n,,\r\n"),
    Buffer.from('\uFEFF"Full name"\t"ID number"\r\n"山田　太郎"\t007\r\n', "utf16le"),
  ])
    assert.deepEqual(listIn(content), [{ id: "007", name: "山田 太郎" }]);
  assert.throws(() => listIn("Ann,1\n"), /list:1: .*a column headed “id”/);
});

test("a class list shows who is missing and who is a stranger, and gives its own ids", async () => {
  const classList = listIn("id,name\n7,Ann\ns2,Bo Ek\ns3,Cy\n");
  const files = {
    "a.json": handIn("007", "Ann", onePoint),
    "ekbo_7_1_subpixel-progress.json": progressFile(onePoint),
    "z.json": handIn("s9", "Zed", onePoint),
  };
  const rows = await rowsOf(files, { classList });
  assert.deepEqual(
    rows.map(({ id, name, status }) => [id, name, status]),
    [
      ["007", "Ann", "marked"],
      ["s2", "Bo Ek", "marked"],
      ["s9", "Zed", "check"],
      ["s3", "Cy", "missing"],
    ],
  );
});
