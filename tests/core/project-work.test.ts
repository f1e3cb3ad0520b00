// Projects as drafts. work-model.test.ts tries them with everything else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { Bookmarks } from "../../web/core/project/bookmarks.ts";
import { CodeChoice } from "../../web/core/work/code-choice.ts";
import { mapOf, noise } from "./project-files.ts";
import { exported, importInto, newBrowser, openTab, sourcesOf } from "./storage.ts";

const game = mapOf({ "main.c": "a", "picture.c": "1,".repeat(450_000), "a.png": noise(300_000) });
const changed = (path: string, text: string) => new Map(game).set(path, text);
const storedKeys = async () => (await openDB("subpixel")).getAllKeys("entries");

async function tabWithGame() {
  const browser = newBrowser();
  const work = await openTab();
  const editor = new CodeChoice(work, "playground", ["start"]);
  editor.addDraft(game, "Game");
  await work.store.save();
  return { browser, work, editor };
}

test("typing stores only the file that is typed in, and nothing is left over", async (t) => {
  const { work, editor } = await tabWithGame();
  const keyCount = (await storedKeys()).length;
  const put = t.mock.method(IDBObjectStore.prototype, "put");
  editor.edit(changed("main.c", "ab"));
  await work.store.save();
  assert.ok(JSON.stringify(put.mock.calls.map((call) => call.arguments)).length < 1000);
  assert.equal((await storedKeys()).length, keyCount);
  const [draft] = (await openTab()).drafts.all();
  assert.deepEqual([draft.title, draft.source], ["Game", changed("main.c", "ab")]);

  editor.delete();
  await work.store.save();
  assert.deepEqual(await storedKeys(), []);
});

test("a tab that has not heard of a deletion stores its project whole", async () => {
  const { work, editor } = await tabWithGame();
  const other = await openTab();
  const otherEditor = new CodeChoice(other, "playground", ["start"]);
  editor.delete();
  await work.store.save();
  otherEditor.edit(changed("main.c", "kept"));
  await other.store.save();
  assert.deepEqual(sourcesOf(await openTab(), "playground"), [changed("main.c", "kept")]);
});

test("a page that closes leaves its last edit, without the large files", async () => {
  const { browser, work, editor } = await tabWithGame();
  work.store.database.write = () => new Promise(() => undefined);
  editor.edit(changed("main.c", "last"));
  work.store.leave();
  assert.ok([...browser.localStorage.map.values()].join().length < 1000);
  await openTab();
  assert.equal(browser.localStorage.map.size, 0);
  assert.deepEqual(sourcesOf(await openTab(), "playground"), [changed("main.c", "last")]);
});

test("the progress file carries a project to another browser, once", async () => {
  const { work } = await tabWithGame();
  const file = exported(work);
  newBrowser();
  const other = await openTab();
  await importInto(other, file);
  await importInto(other, file);
  const drafts = (await openTab()).drafts.all();
  assert.deepEqual(
    drafts.map(({ title, source }) => [title, source]),
    [["Game", game]],
  );
  for (const [good, bad] of [
    ['"base64": "', '"base64": "*'],
    ['"main.c"', '"../main.c"'],
  ])
    await assert.rejects(importInto(other, file.replace(good, bad)), {
      fault: { kind: "entry", name: "playground/1" },
    });
});

test("a project whose file is missing from the browser is named, and not shown in part", async () => {
  await tabWithGame();
  const key = (await storedKeys()).find(([, kind]) => kind === "file");
  await (await openDB("subpixel")).delete("entries", key);
  const work = await openTab();
  assert.deepEqual(
    [work.drafts.all(), work.problem()],
    [[], { kind: "damaged", name: "playground" }],
  );
});

test("opening the same project again makes no second draft, and a changed one does", async () => {
  const { work, editor } = await tabWithGame();
  editor.addDraft(structuredClone(game), "Game");
  editor.addDraft(changed("main.c", "b"), "Game");
  assert.deepEqual(sourcesOf(work, "playground"), [game, changed("main.c", "b")]);
});

test("breakpoints come back on the text that they were set on, and on no other", () => {
  newBrowser();
  const reopened = (files, group = "playground") => new Bookmarks(group).breakpointsIn(files);
  const bookmarks = new Bookmarks("playground");
  bookmarks.keepBreakpoints(game, mapOf({ "main.c": [1], "picture.c": [1] }));
  const moved = mapOf({ "main.c": [2], "picture.c": [1] });
  bookmarks.keepBreakpoints(changed("main.c", "\na"), moved);
  assert.deepEqual(reopened(changed("main.c", "\na")), moved);
  assert.deepEqual(reopened(game), mapOf({ "picture.c": [1] }));
  assert.deepEqual(reopened(game, "lesson/task"), new Map());
  bookmarks.keepBreakpoints(changed("main.c", "\na"), new Map());
  assert.deepEqual(reopened(changed("main.c", "\na")), new Map());
});
