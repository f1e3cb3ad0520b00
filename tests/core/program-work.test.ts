// What is kept of a program task.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CodeChoice } from "../../web/core/work/code-choice.ts";
import { filesToJson } from "../../web/core/work/files-json.ts";
import { projectsOf } from "../../web/core/work/task-projects.ts";
import { mapOf } from "./project-files.ts";
import { releasedText } from "./released.ts";
import { exported, importInto, newBrowser, openTab } from "./storage.ts";

const task = "games/wall";
const passed = mapOf({
  "racket.c": "// 壁\nint right;\n",
  "ball.png": Uint8Array.of(137, 80, 0, 255),
});
const broken = new Map(passed).set("racket.c", "int wrong\n");

async function newTab() {
  newBrowser();
  return openTab();
}

test("a done task keeps the project that passed, in another tab and through an export", async () => {
  const work = await newTab();
  work.progress.answer(task, { done: true, answer: "", files: filesToJson(passed) });
  work.progress.answer(task, { done: false, answer: "", files: filesToJson(broken) });
  // As an LMS gives it back, and as a check of the worked solution records it.
  work.progress.add([[task, { done: true, answered: Date.now() + 1000 }]]);
  assert.deepEqual(new CodeChoice(work, task, ["start"]).current, {
    kind: "passed",
    source: passed,
  });
  work.drafts.write(task, broken);
  await work.store.save();
  assert.deepEqual(projectsOf(await openTab(), task), { latest: broken, passed });

  const elsewhere = await newTab();
  await importInto(elsewhere, exported(work));
  assert.deepEqual(projectsOf(elsewhere, task), { latest: broken, passed });
});

test("a released file with a program task opens whole, and a damaged project is refused", async () => {
  const work = await newTab();
  const text = releasedText("program-progress.json", 4);
  await assert.rejects(importInto(work, text.replace('"racket.c"', '"../racket.c"')), /entry/);
  await importInto(work, text);
  assert.deepEqual(projectsOf(work, task), { latest: broken, passed });
});
