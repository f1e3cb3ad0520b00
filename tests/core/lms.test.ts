// The package's visits to an LMS that behaves as Moodle does.

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Lms } from "../../web/core/scorm/lms.ts";
import { mostTasks, readSuspendData, writeSuspendData } from "../../web/core/scorm/suspend-data.ts";
import { Visit } from "../../web/core/scorm/visit.ts";
import { dice } from "./dice.ts";
import { Attempt, runTime } from "./moodle.ts";
import { released } from "./released.ts";
import { newBrowser, ownCourse, sourcesOf } from "./storage.ts";

const tasks = ["a/1", "a/2", "a/3", "a/4"];
const course = { id: "c", title: "C", tasks, exercises: {} };
const right = { done: true, answer: "7" };

mock.timers.enable({ apis: ["Date", "setTimeout"], now: 1_800_000_000_000 });
beforeEach(() => void newBrowser());

async function settle(visit, ms = 1000) {
  mock.timers.tick(ms);
  await visit.work.store.save();
  await setImmediate();
}

/** Unless `isSeen`, an outage is one that only the LMS's own requests meet. */
async function open(attempt, { mode, isSeen = true, keepsText, path = "/", of = course } = {}) {
  mock.timers.tick(1000);
  const api = runTime(attempt.launch(mode), (values) => attempt.receive(values), keepsText);
  api.LMSInitialize();
  const isThere = async () => !isSeen || attempt.network === "up";
  const visit = await Visit.open(new Lms(api), of, path, isThere);
  await visit.turnTo("index.html");
  await settle(visit);
  return visit;
}

async function solve(visit, ...names) {
  for (const name of names) {
    visit.work.progress.answer(name, right);
    await settle(visit);
  }
}

const doneIn = (attempt) =>
  [...readSuspendData(attempt.values["cmi.suspend_data"] ?? "", tasks).tasks]
    .filter(([, { done }]) => done)
    .map(([name]) => name);

function assertNeverLowered({ history }) {
  const rank = ([, status]) => [undefined, "browsed", "incomplete", "completed"].indexOf(status);
  history.slice(1).forEach((grade, index) => {
    const before = history[index];
    assert.ok(grade[0] >= before[0] && rank(grade) >= rank(before), JSON.stringify(history));
  });
}

test("opening lowers nothing, and nor does work, where the LMS has more than it can show", async () => {
  for (const status of ["completed", "passed"]) {
    const attempt = new Attempt({ "cmi.core.lesson_status": status, "cmi.core.score.raw": "100" });
    const visit = await open(attempt, { mode: "forced" });
    assert.equal(visit.notice(), "higher-score");
    await solve(visit, "a/1");
    visit.finish();
    assert.deepEqual(new Set(attempt.history.map(String)), new Set([`100,${status}`]));
  }
});

test("the score goes by the tasks' points, and completion by every task", async () => {
  const scoreAfter = async (weights, ...names) => {
    newBrowser();
    const attempt = new Attempt();
    const points = Object.fromEntries(tasks.map((task, index) => [task, weights[index]]));
    await solve(await open(attempt, { of: { ...course, points } }), ...names);
    return attempt.history.at(-1).join();
  };
  assert.equal(await scoreAfter([0.29, 0.71, 0, 0], "a/1"), "29,incomplete");
  assert.equal(await scoreAfter([5, undefined, undefined, undefined], "a/1"), "62,incomplete");
  assert.equal(await scoreAfter([1, 0, 0, 0], "a/1"), "100,incomplete");
  assert.equal(await scoreAfter([0, 0, 0, 0], "a/1"), "25,incomplete");
});

test("a stale window writes no old score, in this browser or in another", async () => {
  for (const isElsewhere of [false, true]) {
    const browser = newBrowser();
    const attempt = new Attempt();
    const stale = await open(attempt);
    await solve(stale, "a/1");
    await settle(stale, isElsewhere ? 600_000 : 0);
    if (isElsewhere) newBrowser();
    await solve(await open(attempt), "a/2", "a/3");

    browser.use();
    await stale.turnTo("lessons/a.html");
    if (!isElsewhere) await solve(stale, "a/4");
    stale.finish();
    assert.deepEqual(attempt.grade, isElsewhere ? [75, "incomplete"] : [100, "completed"]);
    assert.deepEqual(doneIn(attempt), isElsewhere ? tasks.slice(0, 3) : tasks);
    assertNeverLowered(attempt);
  }
});

test("a preview leaves the attempt open, and nothing in a preview or a review counts", async () => {
  const attempt = new Attempt();
  const preview = await open(attempt, { mode: "browse" });
  assert.equal(preview.notice(), "preview");
  await solve(preview, "a/1");
  preview.work.drafts.write("playground", "kept");
  await settle(preview);
  preview.finish();
  assert.deepEqual(attempt.grade, [0, "browsed"]);

  const visit = await open(attempt);
  assert.deepEqual(sourcesOf(visit.work, "playground"), ["kept"]);
  await solve(visit, "a/2");
  assert.deepEqual(attempt.grade, [25, "incomplete"]);
  await solve(visit, ...tasks);
  visit.finish();

  const review = await open(attempt);
  assert.deepEqual([review.notice(), review.work.progress.get("a/1").done], ["review", true]);
  await review.work.reset();
  review.finish();
  assert.deepEqual(attempt.grade, [100, "completed"]);
  assertNeverLowered(attempt);
});

test("work reaches the server once it is back, and the warning stays until then", async () => {
  for (const network of ["failing", "dropping"]) {
    for (const comeBack of [
      (visit) => settle(visit, 10_000),
      (visit) => visit.turnTo("lessons/a.html"),
      (visit) => visit.finish(),
    ]) {
      newBrowser();
      const attempt = new Attempt();
      const visit = await open(attempt);
      await solve(visit, "a/1");
      attempt.network = network;
      await solve(visit, ...tasks);
      await visit.turnTo("lessons/b.html");
      await settle(visit, 600_000);
      assert.deepEqual([visit.notice(), attempt.grade], ["unsaved", [25, "incomplete"]]);

      attempt.network = "up";
      await comeBack(visit);
      await settle(visit);
      assert.deepEqual([visit.notice(), attempt.grade], [undefined, [100, "completed"]]);
      assert.deepEqual(doneIn(attempt), tasks);
      assertNeverLowered(attempt);
      visit.finish();
    }
  }
});

test("a commit that is lost with no sign is repeated, and made good at the next opening", async () => {
  for (const keepsText of [true, false]) {
    newBrowser();
    const attempt = new Attempt();
    const visit = await open(attempt, { isSeen: false, keepsText });
    attempt.network = "dropping";
    await solve(visit, "a/1", "a/2");
    attempt.network = "up";
    visit.finish();
    assert.deepEqual(doneIn(attempt), ["a/1", "a/2"]);
    if (!keepsText) (await open(attempt)).finish();
    assert.deepEqual(attempt.grade, [50, "incomplete"]);
  }
});

test("work that was never sent counts at the next opening, for that learner alone", async () => {
  const attempt = new Attempt();
  attempt.network = "dropping";
  const visit = await open(attempt);
  await solve(visit, "a/1");
  visit.finish();
  attempt.network = "up";
  const others = [new Attempt({}, "other"), new Attempt({}, "")];
  for (const each of [...others, attempt]) (await open(each)).finish();
  const otherActivity = new Attempt();
  (await open(otherActivity, { path: "/other/" })).finish();
  const scores = [attempt, ...others, otherActivity].map(({ grade }) => grade[0]);
  assert.deepEqual(scores, [25, 0, 0, 0]);
});

test("a confirmed Reset lowers the score, and another computer does not undo it", async () => {
  const attempt = new Attempt();
  const home = newBrowser();
  const first = await open(attempt);
  await solve(first, "a/1", "a/2");
  first.finish();

  newBrowser();
  const second = await open(attempt);
  await solve(second, "a/3", "a/4");
  await second.work.reset();
  await settle(second);
  assert.deepEqual(attempt.grade, [0, "incomplete"]);
  await solve(second, "a/4");
  second.finish();

  home.use();
  (await open(attempt)).finish();
  assert.deepEqual([attempt.grade, doneIn(attempt)], [[25, "incomplete"], ["a/4"]]);
});

test("an old Reset lowers nothing that was earned after it", async () => {
  const attempt = new Attempt();
  const home = newBrowser();
  const first = await open(attempt);
  attempt.network = "dropping";
  await first.work.reset();
  first.finish();
  attempt.network = "up";
  newBrowser();
  const second = await open(attempt);
  await solve(second, "a/1");
  second.finish();

  home.use();
  (await open(attempt)).finish();
  assert.deepEqual(doneIn(attempt), ["a/1"]);
  // As some systems do on completion.
  attempt.values["cmi.suspend_data"] = "";
  await second.work.store.save();
  newBrowser();
  (await open(attempt)).finish();
  assertNeverLowered(attempt);
});

test("through random outages and windows the grade never falls, and ends right", async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const below = dice(seed * 7919);
    newBrowser();
    const attempt = new Attempt();
    let visit = await open(attempt);
    const solved = new Set();
    const actions = [
      () => (attempt.network = ["up", "up", "failing", "dropping"][below(4)]),
      () => visit.turnTo(`lessons/${below(3)}.html`),
      () => settle(visit, below(3) * 200_000),
      async () => {
        const name = tasks[below(3)];
        solved.add(name);
        await solve(visit, name);
      },
      async () => {
        visit.finish();
        visit = await open(attempt);
      },
    ];
    for (let step = 0; step < 25; step++) await actions[below(actions.length)]();
    attempt.network = "up";
    await settle(visit);
    visit.finish();
    assert.deepEqual(attempt.grade, [25 * solved.size, "incomplete"], `seed ${seed}`);
    assert.deepEqual(doneIn(attempt), [...solved].sort());
    assertNeverLowered(attempt);
  }
});

test("what version 1 left in an LMS and in the browser opens whole", async () => {
  newBrowser(released("used-storage.json"));
  const values = released("lms.json");
  const attempt = new Attempt(values, values["cmi.core.student_id"]);
  const { work } = await open(attempt, { of: ownCourse });
  assert.partialDeepStrictEqual(Object.fromEntries(work.progress.all()), {
    "dda/remainder": { done: true, answer: "2" },
    "dda/borrow": { done: false, hints: 1 },
  });
  assert.equal(work.progress.all().size, 2);
  assert.deepEqual(
    work.drafts.all().map(({ name, source }) => [name, source]),
    [["dda/write-step", "// in the LMS\n"]],
  );
  assert.deepEqual(attempt.grade, [1, "incomplete"]);
});

test("suspend data holds answers and times, and every task's state always fits", () => {
  const record = { done: true, answer: "2;'あ", hints: 1 };
  const data = (entries, saved = 0) => ({
    tasks: new Map(entries),
    others: new Map(),
    saved,
    reset: 0,
  });
  const version1 = "1;np4r6D2%3B%27%E3%81%82";
  assert.equal(writeSuspendData(data([["dda/remainder", record]])), version1);
  assert.partialDeepStrictEqual(
    readSuspendData(version1, ["dda/remainder"]).tasks.get("dda/remainder"),
    record,
  );
  for (const damaged of ["2", "1;abc", "1;abcdeB%E3"])
    assert.equal(readSuspendData(damaged, tasks), undefined);

  const timed = { ...record, solutionOpened: 1_800_000_000_001, firstDone: 1_800_000_000_002 };
  const one = data([["a/1", timed]], 5);
  assert.deepEqual(readSuspendData(writeSuspendData(one), tasks), one);

  const names = Array.from({ length: mostTasks }, (_, index) => `a/${index}`);
  const text = writeSuspendData(
    data(
      names.map((name) => [name, timed]),
      5,
    ),
  );
  assert.ok(text.length <= 4096);
  const states = [...readSuspendData(text, names).tasks.values()];
  assert.equal(states.filter(({ done, hints }) => done && hints === 1).length, mostTasks);
});
