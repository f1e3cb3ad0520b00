// The two promises: what was offered keeps working, and what was stored opens whole.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { readSuspendData } from "../../web/core/scorm/suspend-data.ts";
import { storedGate } from "../../web/app/pads/own-gate.ts";
import { readProfileFile } from "../../web/core/pads/profile-file.ts";
import { storedProfiles } from "../../web/app/pads/profiles.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { applyLink } from "../../web/core/links/apply-link.ts";
import { parseLink } from "../../web/core/links/link.ts";
import { LocalRecords } from "../../web/core/stored/local-records.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { openHeadlessEngine } from "../../web/node/site/headless-engine.ts";
import { paths } from "../../web/node/paths.ts";
import { CodeChoice } from "../../web/core/work/code-choice.ts";
import { Bookmarks } from "../../web/core/project/bookmarks.ts";
import { mapOf, openZip } from "./project-files.ts";
import { released, releasedBytes, releasedText } from "./released.ts";
import { importInto, newBrowser, openTab, ownCourse, sourcesOf, storageWith } from "./storage.ts";
import { chosenFile } from "./text-file.ts";

const { session } = await openHeadlessEngine(paths.engine, "en");
const fileOf = (name) => chosenFile(releasedText(name), name);

test("a link to each lab opens at the same values and results", () => {
  for (const { link, values, readouts } of [1, 2, 3].flatMap((n) => released("links.json", n))) {
    assert.deepEqual(applyLink(session, parseLink(link)).problems, [], link);
    while (session.catchUp());
    assert.partialDeepStrictEqual(session.status().values, values, link);
    assert.partialDeepStrictEqual(session.readouts(), readouts, link);
  }
});

test("every lab, parameter, option, readout and task is still there, with its default and range", () => {
  const { labs, tasks } = released("names.json");
  for (const [name, { parameters, readouts }] of Object.entries(labs)) {
    const lab = session.labs.find((each) => each.name === name);
    const missing = readouts
      .split(" ")
      .filter((old) => !lab.readouts.some((each) => each.name === old));
    assert.deepEqual(missing, [], name);
    for (const [parameter, taken] of Object.entries(parameters)) {
      const [initial, ...others] = taken.split(" ");
      session.open(name, [[parameter, initial]]);
      const declared = lab.parameters.find((each) => each.name === parameter);
      assert.equal(session.status().values[parameter], declared.default, `${name}: ${parameter}`);
      for (const value of others) session.set([[parameter, value]]);
    }
  }
  for (const [name, ids] of Object.entries(tasks)) {
    const lesson = writtenLessons(readCourse(paths.lessons)).find((each) => each.name === name);
    const now = lesson.tasks.data.map(({ id }) => id);
    assert.deepEqual(
      ids.split(" ").filter((id) => !now.includes(id)),
      [],
      name,
    );
  }
});

function assertAsVersion1(work) {
  const { tasks, code } = released("progress.json");
  assert.deepEqual(Object.fromEntries(work.progress.all()), tasks);
  assert.deepEqual(
    work.drafts.all().map(({ name, number, source, time }) => [name, number, source, time]),
    [
      ["dda/write-step", 1, code["dda/1"].source, code["dda/1"].opened],
      ["playground", 1, code["playground/1"].source, code["playground/1"].opened],
    ],
  );
}

test("progress of version 1 opens whole, from a file or from the browser's storage", async () => {
  newBrowser();
  const work = await openTab();
  await importInto(work, releasedText("progress.json"));
  assertAsVersion1(work);

  newBrowser(released("storage.json"));
  await Promise.all([openTab(), openTab()]).then((tabs) => tabs.forEach(assertAsVersion1));
  assertAsVersion1(await openTab());
});

test("each course on a host gets what it showed in version 1, once", async () => {
  const { localStorage } = newBrowser(released("used-storage.json"));
  const pressed = "any-controller/write-pressed";
  const work = await openTab();
  const opens = (group) => new CodeChoice(work, group, ["starter"]).current.source;
  assert.match(opens(pressed), /\/\/ mine/);
  assert.equal(sourcesOf(work, pressed)[0], "// from the solution\n");
  assert.deepEqual(["lines/write-line", "lines/write-octant"].map(opens), [
    "// never checked\n",
    "starter",
  ]);
  assert.deepEqual(
    sourcesOf(work, "playground")
      .join()
      .match(/[一二]/g),
    ["一", "二"],
  );

  await work.reset();
  assert.deepEqual((await openTab()).snapshot(), { tasks: new Map(), drafts: [] });
  // Its second task has the same exercise, and has not been begun.
  const exercises = { ...ownCourse.exercises, "b-own/again": "pressed" };
  const other = await openTab({ id: "b", title: "B", tasks: [pressed, "b-own/again"], exercises });
  assert.deepEqual([...other.progress.all().keys()], [pressed]);
  assert.deepEqual([sourcesOf(other, pressed).length, sourcesOf(other, "b-own/again")], [2, []]);

  // From a page of version 1 that was still open.
  localStorage.setItem("subpixel.code:line/1", '{"version":1,"source":"later","opened":1}');
  assert.deepEqual(sourcesOf(await openTab(), "lines/write-line"), ["later"]);
});

test("progress of version 2 opens whole: from a file, from the browser and from an LMS", async () => {
  const { tasks, code } = released("progress.json", 2);
  const assertWhole = (work) => {
    assert.deepEqual(Object.fromEntries(work.progress.all()), tasks);
    assert.deepEqual(
      work.drafts
        .all()
        .map(({ name, number, source, time, from }) => [`${name}/${number}`, source, time, from]),
      Object.entries(code).map(([name, { source, edited, from }]) => [name, source, edited, from]),
    );
  };
  newBrowser();
  const work = await openTab();
  await importInto(work, releasedText("progress.json", 2));
  assertWhole(work);

  const { localStorage, entries } = released("storage.json", 2);
  newBrowser(localStorage);
  const database = await openDB("subpixel", 1, {
    upgrade: (made) => made.createObjectStore("entries"),
  });
  for (const [key, entry] of entries) await database.put("entries", entry, key);
  assertWhole(await openTab());

  const { suspendData, ...times } = released("lms.json", 2);
  const held = readSuspendData(suspendData, ownCourse.tasks);
  assert.partialDeepStrictEqual(held, times);
  const { answered, ...kept } = tasks["dda/remainder"];
  assert.ok(answered < held.saved);
  assert.deepEqual(held.tasks.get("dda/remainder"), kept);
});

test("a project of version 3 opens whole: from a progress file, a zip and the browser", async () => {
  const { title, files: written } = released("progress.json", 3).code["playground/1"];
  const files = mapOf({ ...written, "a.bin": Uint8Array.of(0, 255, 13, 10) });
  const draftsOf = (work) => work.drafts.all().map((draft) => [draft.title, draft.source]);
  newBrowser();
  const work = await openTab();
  await importInto(work, releasedText("progress.json", 3));
  assert.deepEqual(draftsOf(work), [[title, files]]);
  assert.partialDeepStrictEqual(await openZip(releasedBytes("project.zip", 3)), {
    files,
    folder: title,
  });

  const { localStorage, entries, journal } = released("storage.json", 3);
  const browser = newBrowser(localStorage);
  const database = await openDB("subpixel", 1, {
    upgrade: (made) => made.createObjectStore("entries"),
  });
  for (const [key, value] of entries)
    await database.put("entries", value.bytes ? Uint8Array.from(value.bytes) : value, key);
  assert.deepEqual(draftsOf(await openTab()), [[title, files]]);
  assert.deepEqual([...new Bookmarks("playground").breakpointsIn(files)], [["src/main.c", [4]]]);

  for (const [key, value] of Object.entries(journal)) browser.localStorage.setItem(key, value);
  files.set("src/main.c", `${written["src/main.c"]}// last`);
  assert.deepEqual(draftsOf(await openTab()), [[title, files]]);
});

test("a zip of version 5 opens without the files that it has for GCC", async () => {
  const { files } = await openZip(releasedBytes("project-with-kit.zip", 5));
  assert.deepEqual(files, mapOf({ "main.c": "int main(void) {}\n" }));
});

test("exported profiles open whole, and so do those in the browser's storage", async () => {
  const profiles = await readProfileFile(fileOf("profiles.json"), catalogueOf("en").t);
  assert.deepEqual(profiles, released("profiles.json").profiles);

  const storage = storageWith(released("storage.json"));
  const records = new LocalRecords(() => storage, storedProfiles);
  assert.deepEqual(
    records.names().map((name) => records.get(name)),
    profiles,
  );
  assert.equal(new LocalRecords(() => storage, storedGate).get("").outline.length, 32);
});
