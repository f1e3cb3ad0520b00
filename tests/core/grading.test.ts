// Every answer that a task knows of, judged as the page judges it, with no page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeChoice, judgeCode, judgeLab, judgePrediction } from "../../web/core/grading/judge.ts";
import { applyLink, settledLink } from "../../web/core/links/apply-link.ts";
import { parseLink } from "../../web/core/links/link.ts";
import { paths } from "../../web/node/paths.ts";
import { readCourse } from "../../web/node/site/course.ts";
import { openHeadlessEngine } from "../../web/node/site/headless-engine.ts";
import { renderLessons } from "../../web/node/site/site.ts";
import { withGiven } from "../../web/node/site/tasks/read.ts";
import { predictions } from "../support/predictions.ts";

const { session, workbench } = await openHeadlessEngine(paths.engine, "en");
const { t } = session.locale;

const lab = {
  session,
  code: { runTyped: () => undefined },
  follow: (link) => assert.deepEqual(applyLink(session, settledLink(link)).problems, []),
  followed: () => ({}),
  reveal: () => undefined,
  hasControl: () => true,
  async settle() {
    while (session.catchUp());
  },
};

function unescaped(attribute: string) {
  const named = { quot: '"', lt: "<", gt: ">", amp: "&" };
  return attribute.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) =>
    code ? String.fromCodePoint(code) : named[name],
  );
}

/** What the built lesson holds for a task. */
function builtTask(body: string, id: string) {
  const section = RegExp(`id="task-${id}"[^]*?</section>`).exec(body)[0];
  const setUp = /set-up"\s+data-show="([^"]*)"/.exec(section)?.[1];
  return {
    check: JSON.parse(unescaped(/data-check="([^"]*)"/.exec(section)[1])),
    setUp: setUp && parseLink(unescaped(setUp)),
    explanations: section.match(/(?<=<template class="explanation">)[^]*?(?=<\/template>)/g),
  };
}

/** For each kind: the outcome with nothing done, of every known wrong answer, and of the right one. */
const outcomesOf = {
  predict(task, { check }, name: string) {
    assert.ok(name in predictions, `Add the answer to ${name} to tests/support/predictions.ts.`);
    const judge = (answer) => judgePrediction(check, String(answer), lab);
    const wrong = task.slips.map(({ answer }) => judge(answer));
    return { untouched: judge(""), wrong, right: judge(predictions[name]) };
  },
  choose(task, { check }) {
    const all = task.options.map((_, index) => judgeChoice(check, String(index), t));
    const right = all[task.options.findIndex(({ correct }) => correct)];
    const wrong = all.filter((outcome) => outcome !== right);
    return { untouched: judgeChoice(check, "", t), wrong, right };
  },
  write(task, { check }) {
    const judge = (code) => {
      lab.follow(parseLink(check.setup));
      session.setCode(check.exercise, withGiven(task, code));
      return judgeCode(check, code, workbench.report(), t);
    };
    const wrong = task.slips.map(({ code }) => judge(code));
    return { untouched: judge(task.starter), wrong, right: judge(task.answer) };
  },
  async goal(task, { check, setUp }) {
    lab.follow(setUp);
    const untouched = await judgeLab(check, lab);
    const { frame = "0", ...parameters } = Object.fromEntries(new URLSearchParams(task.wrong));
    session.set(Object.entries(parameters));
    session.step(frame);
    const wrong = [await judgeLab(check, lab)];

    const answer = parseLink(task.answer);
    lab.follow({
      reserved: { ...setUp.reserved, ...answer.reserved },
      parameters: [...setUp.parameters, ...answer.parameters],
    });
    return { untouched, wrong, right: await judgeLab(check, lab) };
  },
};

const lessons = await renderLessons(readCourse(paths.lessons), "en");

/** The explanation, if any, that a `write` task gives for its starter or an edit of its answer. */
function replyTo(name: string, ...edits: [old: string, replacement: string][]) {
  const [lessonName, id] = name.split("/");
  const { lesson, body } = lessons.find((each) => each.lesson.name === lessonName);
  const task = lesson.tasks.data.find((each) => each.id === id);
  assert.ok(task.kind === "write");
  let code = edits.length === 0 ? task.starter : task.answer;
  for (const [old, replacement] of edits) {
    assert.ok(code.includes(old), old);
    code = code.replace(old, replacement);
  }
  const { check, explanations } = builtTask(body.text, id);
  const { untouched } = outcomesOf.write({ ...task, starter: code, slips: [] }, { check });
  assert.equal(untouched.tone, "wrong");
  return explanations?.[untouched.explanation];
}

/** Words of each explanation that is meant for a starter. Other starters get none. */
const aboutStarters: Record<string, RegExp> = {
  "bouncing/write-move": /has not moved/,
  "lines/write-octant": /goes straight down/,
  "lines/write-left": /goes straight down/,
  "lines/write-up": /the loop never runs/,
  "lines/write-line": /only one pixel in each row/,
  "any-controller/write-pressed": /every button that is down/,
  "deadzones/write-repair": /small patch at the corner/,
  "disc/write-sampler": /Some points are outside the disc/,
  "sphere/write-sampler": /The caps are still crowded/,
};

test("an untouched starter is explained only by a slip that is about it", () => {
  for (const { lesson } of lessons) {
    for (const { id } of lesson.tasks.data.filter(({ kind }) => kind === "write")) {
      const name = `${lesson.name}/${id}`;
      assert.match(replyTo(name) ?? "", aboutStarters[name] ?? /^$/, name);
    }
  }
});

test("the reply to each likely mistake in a line names that mistake", () => {
  const octant = "lines/write-octant";
  assert.match(replyTo(octant, ["plot(x, y)", "plot(x0, y)"]), /never changes/);
  assert.match(replyTo(octant, ["r += a;", ""]), /never changes/);
  assert.match(replyTo(octant, ["r >= b", "r == b"]), /can jump past/);
  assert.match(replyTo(octant, ["r >= b", "b < r"]), /a row late/);
  assert.match(replyTo(octant, ["b >> 1", "0"]), /half a pixel/);
  assert.equal(replyTo(octant, ["b >> 1", "0"], ["r >= b", "r == b"]), undefined);
  assert.match(replyTo("lines/write-up", ["abs(y1 - y0)", "y1 - y0"]), /is not negative/);
  const earlyHalf: [string, string] = ["bool is_wide", "int half = b / 2; bool is_wide"];
  assert.match(replyTo("lines/write-line", earlyHalf, ["b >> 1", "half"]), /half of the short/);
});

for (const { lesson, body } of lessons) {
  test(`every task of ${lesson.name} fails when untouched, explains each wrong answer, and passes the right one`, async () => {
    for (const task of lesson.tasks.data) {
      const name = `${lesson.name}/${task.id}`;
      const built = builtTask(body.text, task.id);
      const { untouched, wrong, right } = await outcomesOf[task.kind](task, built, name);
      assert.notEqual(untouched.tone, "right", name);
      assert.equal(right.tone, "right", name);
      assert.deepEqual(new Set(wrong.map(({ tone }) => tone)), new Set(["wrong"]), name);
      const told = wrong.map(({ explanation }) => built.explanations[explanation]);
      assert.ok(told.every(Boolean), name);
      assert.equal(new Set(told).size, wrong.length, name);
    }
  });
}

test("doing as the replies say leads to lesson 1's target from any aim", async () => {
  const { body } = lessons.find(({ lesson }) => lesson.name === "any-angle");
  const { check, setUp, explanations } = builtTask(body.text, "target");
  const advice: [RegExp, (angle: number, speed: number) => number[]][] = [
    [/aim up/, (_, speed) => [-45, speed]],
    [/Raise “Speed”/, (angle, speed) => [angle, speed + 0.02]],
    [/Lower “Speed”/, (angle, speed) => [angle, speed - 0.02]],
    [/“Angle”.* left/, (angle, speed) => [angle - 1, speed]],
    [/“Angle”.* right/, (angle, speed) => [angle + 1, speed]],
  ];
  lab.follow(setUp);
  for (const firstAngle of [-180, -120, -90, -38, -35.7, -30, 0, 37, 150]) {
    for (const firstSpeed of [0, 1, 1.95, 2.05, 4]) {
      let [angle, speed] = [firstAngle, firstSpeed];
      for (let tries = 0; ; tries++) {
        assert.ok(tries < 300, `from ${firstAngle}° at ${firstSpeed}`);
        session.set(Object.entries({ angle: angle.toFixed(1), speed: speed.toFixed(2) }));
        const { tone, explanation } = await judgeLab(check, lab);
        if (tone === "right") break;
        const [, follow] = advice.find(([words]) => words.test(explanations[explanation]));
        [angle, speed] = follow(angle, speed);
      }
    }
  }
});
