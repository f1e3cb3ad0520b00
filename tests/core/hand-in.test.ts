import assert from "node:assert/strict";
import { test } from "node:test";
import Encoding from "encoding-japanese";
import { decodeText } from "../../web/core/text/decode.ts";
import { contentsOf, stateOf } from "../../web/core/work/hand-in-contents.ts";
import { readHandIn, writeHandIn } from "../../web/core/work/hand-in-file.ts";
import { forgetStudent, rememberedStudent } from "../../web/core/work/remembered-student.ts";
import { cleanId, cleanName, handInName } from "../../web/core/work/student.ts";
import { released, releasedBytes, releasedText } from "./released.ts";
import { importInto, newBrowser, openTab, ownCourse } from "./storage.ts";

const text = releasedText("hand-in.json", 4);
const read = (content) => readHandIn(Buffer.from(content), ownCourse, decodeText);

test("the released hand-in opens whole, is written the same, and can be imported", async () => {
  const handIn = read(text);
  assert.deepEqual(handIn.student, { name: "髙橋 花子", id: "B24-007" });
  assert.deepEqual(Object.fromEntries(handIn.tasks), JSON.parse(text).tasks);
  newBrowser();
  await importInto(await openTab(), text);
  const work = (await openTab()).snapshot();
  const written = writeHandIn(ownCourse, work, handIn.student, handIn.saved);
  assert.deepEqual(JSON.parse(written), JSON.parse(text));
});

test("a hand-in reads the same however it was saved again", () => {
  const windows = text.replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\uFEFF${windows}`, "utf16le");
  const forms = {
    bom: `\uFEFF${text}`,
    windows,
    utf16,
    bigEndian: Buffer.from(utf16).swap16(),
    shiftJis: Encoding.convert(Encoding.stringToCode(windows), "SJIS", "UNICODE"),
    oneLine: JSON.stringify(JSON.parse(text)),
    tabs: JSON.stringify(JSON.parse(text), undefined, "\t"),
  };
  for (const [name, form] of Object.entries(forms)) assert.deepEqual(read(form), read(text), name);
});

test("a progress file of each version reads as a hand-in with no student", () => {
  for (const version of [1, 2, 3]) {
    const { tasks, drafts, student } = read(releasedBytes("progress.json", version));
    const file = released("progress.json", version);
    assert.deepEqual(Object.fromEntries(tasks), file.tasks);
    assert.deepEqual([drafts.length, student], [Object.keys(file.code).length, undefined]);
  }
  assert.equal(read(releasedBytes("progress.json")).drafts[0].name, "dda/write-step");
});

test("any other file is refused with its cause", () => {
  const report = '<!doctype html><div class="answer">90</div><footer>Made with Subpixel.</footer>';
  for (const [content, fault] of [
    ["", { kind: "empty" }],
    ["\uFEFF\r\n", { kind: "empty" }],
    [report, { kind: "report" }],
    ["<!DOCTYPE html><title>Sign in</title>", { kind: "web-page" }],
    ["%PDF-1.7\n", { kind: "pdf" }],
    [releasedBytes("project.zip", 3), { kind: "zip" }],
    [[0x89, 0x50, 0x4e, 0x47, 13, 10], { kind: "picture" }],
    ["int main(void) {", { kind: "other-format" }],
    [releasedText("profiles.json"), { kind: "other-format" }],
    [text.replace('"version": 1', '"version": 2'), { kind: "newer", version: 2 }],
    [text.replace('"saved":', '"saved"'), { kind: "damaged" }],
    [text.replace('"B24-007"', "7"), { kind: "entry", name: "student" }],
    [
      text.replace('"wrongAnswers": 2', '"wrongAnswers": -2'),
      { kind: "entry", name: "any-angle/where" },
    ],
    [new ArrayBuffer(100_000_001), { kind: "too-large" }],
  ])
    assert.throws(() => read(content), { fault });

  const bytes = Buffer.from(text.trimEnd());
  for (let length = 1; length < bytes.length; length++)
    assert.throws(
      () => read(bytes.subarray(0, length)),
      { fault: { kind: "cut-off" } },
      `${length}`,
    );
});

test("a name and an id are cleaned, and make a file name that any system takes", () => {
  assert.equal(cleanId(" Ｂ２４ー００７\u200b\n"), "B24-007");
  assert.equal(cleanName("　ﾔﾏﾀﾞ　 Ｊｏｓｅ\u0301 \u202e"), "ヤマダ José");
  for (const oldForm of ["\uFA19田", "𠮷田", "葛\u{E0100}城"])
    assert.equal(cleanName(oldForm), oldForm);

  const day = new Date(2026, 3, 9, 23, 59);
  assert.equal(
    handInName({ name: "山田 太郎", id: "007" }, day, "gba"),
    "007_山田-太郎_gba_2026-04-09.json",
  );
  assert.equal(
    handInName({ name: 'a\\b:*?"<>|c.', id: "../CON" }, day),
    "CON_a-b-c_subpixel_2026-04-09.json",
  );
  const long = handInName({ name: "𠮷".repeat(100), id: "番".repeat(64) }, day, "c".repeat(40));
  assert.ok(Buffer.byteLength(long) <= 162 && long.isWellFormed());
});

test("the remembered student is of one course, and can be forgotten", async () => {
  newBrowser(released("student.json", 4));
  const work = await openTab();
  assert.deepEqual(rememberedStudent(work), { name: "髙橋 花子", id: "B24-007" });
  assert.equal(rememberedStudent(await openTab({ ...ownCourse, id: "other" })), undefined);
  forgetStudent(work);
  assert.equal(rememberedStudent(work), undefined);
});

test("a hand-in has this course's tasks, and other code from the newest while there is room", () => {
  const draft = (name: string, time: number, megabytes: number) => ({
    name,
    time,
    number: time,
    source: "x".repeat(megabytes * 1_000_000),
  });
  const drafts = [
    draft("dda/write-step", 1, 3),
    draft("dda/write-step", 2, 4),
    draft("playground", 3, 4),
    draft("playground", 4, 4),
    draft("other-lesson/task", 5, 0),
  ];
  const done = { done: true, answer: "90", hints: 0 };
  const tasks = new Map(["any-angle/where", "other-lesson/task"].map((name) => [name, done]));
  const typed = new Map([["any-angle/where", "5"]]);
  const contents = contentsOf(ownCourse, { tasks, drafts }, typed);
  assert.deepEqual([...contents.tasks], [["any-angle/where", done]]);
  assert.deepEqual([contents.drafts.map(({ time }) => time), contents.leftOut], [[2, 3, 4], 1]);
  assert.deepEqual(
    contentsOf(ownCourse, { tasks, drafts }, typed, false).drafts.map(({ time }) => time),
    [1, 2],
  );
});

test("wrong answers are counted until the right one, and the summary follows a task", async () => {
  newBrowser();
  const work = await openTab();
  const task = "dda/write-step";
  const state = () => stateOf(task, "code", contentsOf(ownCourse, work.snapshot(), new Map()));
  work.progress.add([[task, { hints: 1 }]]);
  assert.equal(state(), "untouched");
  work.drafts.write(task, "one");
  assert.equal(state(), "unchecked");
  for (const code of ["zero", "one", "one"])
    work.progress.answer(task, { done: false, answer: "", code });
  assert.equal(state(), "tried");
  work.progress.answer(task, { done: true, answer: "", code: "two" });
  work.progress.answer(task, { done: false, answer: "", code: "three" });
  assert.deepEqual([state(), work.progress.get(task).wrongAnswers], ["done", 2]);
});

test("a goal's run outlasts an LMS's copy of its record, which has none", async () => {
  newBrowser();
  const work = await openTab();
  const task = "bouncing/play";
  const state = () => stateOf(task, "run", contentsOf(ownCourse, work.snapshot(), new Map()));
  const fromLms = { done: true, answer: "frame=0", answered: Date.now() + 60_000 };
  work.progress.add([[task, fromLms]]);
  assert.equal(state(), "elsewhere");
  await importInto(work, text);
  work.progress.add([[task, { ...fromLms, answered: fromLms.answered + 1 }]]);
  assert.deepEqual(
    [state(), work.progress.get(task).run],
    ["done", JSON.parse(text).tasks[task].run],
  );
});
