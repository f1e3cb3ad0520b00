// Tasks' records and code in the browser's store, and the exported file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { CodeChoice } from "../../web/core/work/code-choice.ts";
import { readProgressFile, writeProgressFiles } from "../../web/core/work/progress-file.ts";
import { exported, importInto, newBrowser, openTab, ownCourse, sourcesOf } from "./storage.ts";
import { chosenFile } from "./text-file.ts";

const done = { done: true, answer: "90", hints: 1 };
const task = "dda/write-step";
const courseB = { ...ownCourse, id: "b", title: "Course B" };
const editor = (work, group = task) => new CodeChoice(work, group, ["starter"]);

const fileVersion1 = `{
  "format": "subpixel-progress",
  "version": 1,
  "tasks": {
    "any-angle/where": {
      "done": true,
      "answer": "90",
      "hints": 1
    }
  }
}
`;

async function read(content) {
  newBrowser();
  return (await readProgressFile(chosenFile(content, "mine.json"), await openTab())).tasks;
}

test("a file reads the same however an editor has saved it", async () => {
  const utf16 = Buffer.from(`\uFEFF${fileVersion1}`, "utf16le");
  for (const saved of [
    fileVersion1,
    `\uFEFF${fileVersion1.replaceAll("\n", "\r\n")}`,
    utf16,
    Buffer.from(utf16).swap16(),
  ]) {
    assert.deepEqual(await read(saved), new Map([["any-angle/where", done]]));
  }
});

test("a bad file is refused with the cause", async () => {
  const entry = (name) => ({ kind: "entry", name });
  for (const [content, fault] of [
    ["", { kind: "damaged" }],
    [fileVersion1.slice(0, 80), { kind: "damaged" }],
    ["<!doctype html>", { kind: "other-format" }],
    ["[1]", { kind: "other-format" }],
    [fileVersion1.replace('"version": 1', '"version": 4'), { kind: "newer", version: 4 }],
    [fileVersion1.replace('"version": 1,', ""), { kind: "damaged" }],
    [fileVersion1.replace("true", '"yes"'), entry("any-angle/where")],
    [fileVersion1.replace("any-angle/where", "__proto__"), entry("__proto__")],
    [new Uint8Array(100_000_001), { kind: "too-large" }],
    [fileVersion1.replace('"tasks"', '"code": {"dda/1": {"source": 1}}, "tasks"'), entry("dda/1")],
  ]) {
    await assert.rejects(read(content), { fault });
  }
});

test("two tabs that have not heard of each other lose nothing, and a done task stays done", async () => {
  newBrowser();
  const [first, second] = [await openTab(), await openTab()];
  first.progress.answer(task, { done: true, answer: "", code: "right" });
  second.progress.add([[task, { hints: 2 }]]);
  second.progress.answer(task, { done: false, answer: "", code: "wrong" });
  await Promise.all([first.store.save(), second.store.save()]);
  assert.partialDeepStrictEqual((await openTab()).progress.get(task), {
    done: true,
    code: "right",
    hints: 2,
  });
});

test("Reset erases its own course, with an id or without, and nothing else", async () => {
  const browser = newBrowser({ "subpixel.settings": "{}", other: "1" });
  const unnamed = (title) => ({ ...ownCourse, id: undefined, title });
  const places = [
    [ownCourse, "/"],
    [courseB, "/"],
    [unnamed("C"), "/c/"],
    [unnamed("D"), "/d/"],
    [ownCourse, "/lms/1/", "learner"],
    [ownCourse, "/lms/2/", "learner"],
    [ownCourse, "/lms/1/", "another"],
  ];
  const works = [];
  for (const place of places) works.push(await openTab(...place));
  for (const [index, work] of works.entries()) {
    work.progress.add([["any-angle/where", done]]);
    editor(work).edit(`code ${index}`);
    await work.store.save();
  }
  for (const [index, work] of works.entries()) {
    await work.reset();
    for (const [other, place] of places.entries()) {
      const now = await openTab(...place);
      const found = [now.progress.get("any-angle/where").done, sourcesOf(now, task)];
      assert.deepEqual(found, other > index ? [true, [`code ${other}`]] : [false, []]);
    }
  }
  assert.deepEqual([...browser.localStorage.map.keys()], ["subpixel.settings", "other"]);
});

test("a course with no id keeps its work through a new title, and through a move", async () => {
  newBrowser();
  const course = { ...ownCourse, id: undefined, title: "Games" };
  const work = await openTab(course, "/old/");
  work.progress.add([["any-angle/where", done]]);
  editor(work).edit("mine");
  await work.store.save();
  const renamed = { ...course, title: "Games I" };
  for (const path of ["/old/", "/new/"])
    assert.deepEqual((await openTab(renamed, path)).snapshot().tasks, work.snapshot().tasks);
  assert.deepEqual(sourcesOf(await openTab(renamed, "/new/"), task), ["mine"]);
});

test("the last edit wins through export and import, even from a slow clock", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 5_000_000 });
  const home = newBrowser();
  const atHome = await openTab();
  editor(atHome).edit("wrong");
  await atHome.store.save();

  t.mock.timers.setTime(1000);
  newBrowser();
  const inLab = await openTab();
  await importInto(inLab, exported(atHome));
  editor(inLab).edit("right");
  inLab.progress.answer(task, { done: true, answer: "", code: "right" });

  home.use();
  const open = editor(atHome);
  for (let times = 0; times < 2; times++) await importInto(atHome, exported(inLab));
  open.follow();
  assert.equal(open.current.source, "right");
  assert.deepEqual(sourcesOf(atHome, task), ["wrong", "right"]);
  assert.equal(atHome.progress.get(task).code, "right");
});

test("an edited solution is the latest code, and the code that passed stays", async () => {
  newBrowser();
  const work = await openTab();
  const open = editor(work);
  open.edit("mine");
  work.progress.answer(task, { done: true, answer: "", code: "mine" });
  open.edit("broken");
  open.receive("solution");
  open.edit("solution, changed");
  assert.deepEqual(
    editor(work)
      .choices()
      .map(({ kind, source }) => `${kind}: ${source}`),
    ["draft: broken", "draft: solution, changed", "passed: mine", "starter: starter"],
  );
  assert.equal(editor(work).current.source, "solution, changed");
});

test("Delete and typing in a stale tab leave what another tab has rewritten", async () => {
  for (const hasHeard of [false, true]) {
    for (const act of [(stale) => stale.delete(), (stale) => stale.edit("third")]) {
      newBrowser();
      const first = await openTab();
      const stale = editor(first);
      stale.edit("first");
      await first.store.save();
      const second = await openTab();
      editor(second).edit("second");
      await second.store.save();
      if (hasHeard) await first.store.refresh().then(() => stale.follow());
      act(stale);
      await first.store.save();
      assert.ok(sourcesOf(await openTab(), task).includes("second"));
    }
  }
});

test("an edit that the page had no time to store is there on the next", async () => {
  const browser = newBrowser();
  const work = await openTab();
  const open = editor(work);
  open.edit("stored");
  await work.store.save();
  work.store.database.write = () => new Promise(() => undefined);
  open.edit("last key");
  work.store.leave();
  assert.deepEqual(sourcesOf(await openTab(), task), ["last key"]);
  assert.equal(browser.localStorage.length, 0);
});

test("a write that fails is named, and is made good with the next", async () => {
  newBrowser();
  const work = await openTab();
  const { database } = work.store;
  database.write = () => Promise.reject(new Error("full"));
  work.progress.add([["any-angle/where", done]]);
  await work.store.save();
  assert.deepEqual(work.problem(), { kind: "unsaved" });
  delete database.write;
  editor(work).edit("mine");
  await work.store.save();
  assert.equal(work.problem(), undefined);
  assert.deepEqual((await openTab()).snapshot().tasks, new Map([["any-angle/where", done]]));
});

test("what is stored but unreadable is named and never replaced", async () => {
  for (const [value, kind] of [
    [{ version: 2, name: task }, "damaged"],
    [{ version: 4, name: task }, "newer"],
  ]) {
    newBrowser();
    await openTab();
    const database = await openDB("subpixel");
    await database.put("entries", value, ["subpixel", "odd"]);
    const work = await openTab();
    work.progress.add([[task, done]]);
    await work.store.save();
    assert.deepEqual(work.problem(), { kind, name: task });
    assert.deepEqual(await database.get("entries", ["subpixel", "odd"]), value);
    assert.deepEqual((await openTab()).progress.get(task), done);
  }
  const { localStorage } = newBrowser({ [`subpixel.task:${task}`]: "{" });
  assert.deepEqual((await openTab()).problem(), { kind: "damaged", name: task });
  assert.equal(localStorage.getItem(`subpixel.task:${task}`), "{");
});

test("a file says which course it is from", async () => {
  newBrowser();
  const file = chosenFile(exported(await openTab(courseB)), "b.json");
  assert.equal((await readProgressFile(file, await openTab())).otherCourse, "Course B");
  const retitled = await openTab({ ...courseB, title: "New" });
  assert.equal((await readProgressFile(file, retitled)).otherCourse, undefined);
});

function manyDrafts(count: number) {
  return Array.from({ length: count }, (_, index) => ({
    name: "playground",
    number: index + 1,
    time: index,
    source: `// あ "${index}"\n`,
  }));
}

test("whatever Export writes, Import reads: 2,001 drafts, 4 MB, and more than a file holds", async () => {
  newBrowser();
  const work = await openTab();
  work.add({ tasks: new Map([["other-course/task", done]]), drafts: manyDrafts(2001) });
  editor(work).edit("x".repeat(4_000_000));
  await work.store.save();
  for (const [largest, count] of [
    [undefined, 1],
    [4_100_000, 2],
  ]) {
    const files = writeProgressFiles(work, largest);
    assert.equal(files.length, count);
    newBrowser();
    const copy = await openTab();
    for (const file of files) {
      assert.ok(Buffer.byteLength(file) <= (largest ?? Infinity));
      await importInto(copy, file);
    }
    assert.equal(exported(await openTab()), exported(work));
  }
});

test("ten times the drafts take ten times the look-ups to import", async (t) => {
  const cost = async (count) => {
    newBrowser();
    const work = await openTab();
    work.drafts.add(manyDrafts(count).map((draft) => ({ ...draft, source: `own ${draft.time}` })));
    await work.store.save();
    const has = t.mock.method(Set.prototype, "has");
    const named = t.mock.method(work.store, "named");
    work.drafts.add(manyDrafts(count));
    const read = named.mock.calls.reduce((sum, { result }) => sum + result.length, 0);
    const total = has.mock.callCount() + read;
    t.mock.restoreAll();
    assert.equal(work.drafts.all().length, 2 * count);
    return total;
  };
  assert.ok((await cost(2000)) <= 10.5 * (await cost(200)));
});
