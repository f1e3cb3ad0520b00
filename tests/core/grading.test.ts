// Every answer that a task knows of, judged as the page judges it, with no page.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  judgeChoice,
  judgeCode,
  judgeLab,
  judgePrediction,
  type Outcome,
} from "../../web/core/grading/judge.ts";
import { judgeStoredGoal } from "../../web/core/grading/stored-goal.ts";
import { applyLink, settledLink } from "../../web/core/links/apply-link.ts";
import { formatLink, parseLink } from "../../web/core/links/link.ts";
import { recordOf } from "../../web/core/work/task-record.ts";
import { paths } from "../../web/node/paths.ts";
import { readCourse } from "../../web/node/site/course.ts";
import { openHeadlessEngine } from "../../web/node/site/headless-engine.ts";
import { openSiteTools, renderLessons } from "../../web/node/site/site.ts";
import { withGiven } from "../../web/node/site/tasks/read.ts";
import { released } from "./released.ts";
import { predictions } from "../support/predictions.ts";

const course = readCourse(paths.lessons);
const tools = await openSiteTools(course, "en");
const { session, workbench } = tools;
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

const lessons = await renderLessons(course, "en", tools);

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
    // The build itself has just judged each program's starter, slips and answer, as the page does.
    for (const task of lesson.tasks.data.filter(({ kind }) => kind !== "program")) {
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

const goals = lessons.flatMap(({ lesson, body }) =>
  lesson.tasks.data.flatMap((task) =>
    task.kind === "goal"
      ? [{ name: `${lesson.name}/${task.id}`, task, built: builtTask(body.text, task.id) }]
      : [],
  ),
);
const marker = (await openHeadlessEngine(paths.engine, "en")).session;

/** As it comes out of a file. */
function recordFor({ tone, answer = "", code, run }: Outcome) {
  return recordOf(
    JSON.parse(JSON.stringify({ done: tone === "right", answer, code, run, hints: 0 })),
  );
}

function judgedAgain(check, record) {
  const found = judgeStoredGoal(check, { done: true, answer: "", ...record }, marker);
  if (found.kind === "cannot-replay") return found.cause;
  return found.kind === "judged" ? found.outcome.tone : found.kind;
}

/** The worked solution's steering with the second stretch held a frame longer, as a player might. */
function ownSteering(answer: string) {
  return answer.replace(
    /_(\d+)\.(\d+)([^_&]*)(?:_(\d+))?/,
    (_, wait, length, rest, next) => `_${wait}.${+length + 1}${rest}${next ? `_${next}` : ""}`,
  );
}

test("every goal is judged from its record as it was on the page", async () => {
  for (const { name, task, built } of goals) {
    const played = { ...task, answer: ownSteering(task.answer) };
    const { untouched, wrong, right } = await outcomesOf.goal(played, built);
    assert.equal(right.tone, "right", name);
    const readouts = task.frame === 0 ? undefined : session.readouts();
    for (const outcome of [untouched, ...wrong, right]) {
      const again = judgeStoredGoal(built.check, { ...recordFor(outcome), done: true }, marker);
      assert.deepEqual(again, { kind: "judged", outcome }, name);
    }
    if (readouts) assert.deepEqual(marker.readouts(), readouts, name);

    const old = { ...recordFor(right), run: undefined };
    assert.equal(
      judgedAgain(built.check, old),
      task.frame === undefined ? "not-kept" : "right",
      name,
    );
  }
});

test("the run in the released hand-in still reaches its goal", () => {
  const { built } = goals.find(({ name }) => name === "bouncing/play");
  assert.equal(
    judgedAgain(built.check, released("hand-in.json", 4).tasks["bouncing/play"]),
    "right",
  );
});

test("a record of the worked solution's own steering is refused", async () => {
  const played = goals.filter(({ task }) => task.frame === undefined);
  assert.equal(played.length, 3);
  for (const { name, task, built } of played) {
    const { right } = await outcomesOf.goal(task, built);
    assert.equal(judgedAgain(built.check, recordFor(right)), "solution", name);
  }
});

test("a forged record of a goal passes nothing, and is judged within the limits", () => {
  const checkOf = (wanted: string) => goals.find(({ name }) => name === wanted).built.check;
  const [target, play] = [checkOf("any-angle/target"), checkOf("bouncing/play")];
  const onTarget = "angle=-37&speed=2";
  assert.equal(judgedAgain(target, { run: onTarget }), "right");
  assert.equal(judgedAgain(target, { run: `${onTarget}&x0=21` }), "wrong");
  assert.equal(judgedAgain(target, { run: "angle=-37&speed=1&frame=100" }), "wrong");
  assert.equal(judgedAgain(target, { run: "angle=banana" }), "damaged");
  assert.equal(judgedAgain(target, { answer: "frame=0" }), "wrong");
  assert.equal(judgedAgain(target, {}), "not-kept");
  assert.equal(judgedAgain(target, { done: false }), "unanswered");

  const [write] = marker.labs.find(({ name }) => name === play.lab).exercises;
  const reserved = { lab: "code", write, code: "x", project: "1.x", frame: "600", until: "9" };
  const run = formatLink({ reserved, parameters: [["source", "int main(void) {}"]] });
  assert.equal(judgedAgain(play, { run, code: "x" }), "wrong");
  assert.deepEqual([marker.status().lab, marker.status().written], [play.lab, undefined]);
  for (const forged of ["frame=1e12", "frame=-1", "input=9.9", "input=0.999999.1.0.0.0"])
    assert.equal(judgedAgain(play, { run: forged }), "damaged", forged);
  assert.equal(judgedAgain(play, { run: `input=${"0.1.1.0.0.0_".repeat(400_000)}` }), "too-long");
});

test("a goal's program is the record's code, and an endless one is given up", () => {
  marker.open("code");
  const start = marker.status().texts;
  const conditions = [{ readout: "output", is: "42" }];
  const check = { kind: "goal", lab: "code", start, keep: [], conditions };
  const code = 'int main(void) { puts("42"); }';
  assert.equal(judgedAgain(check, { run: "frame=2", code }), "right");
  assert.equal(judgedAgain(check, { run: `frame=2&source=${encodeURIComponent(code)}` }), "wrong");
  const kept = { ...check, keep: [["source", start.source]] };
  assert.equal(judgedAgain(kept, { run: "frame=2", code }), "wrong");

  const name = marker.projects.sourceFor(new Map([["other.c", code]]));
  assert.equal(judgedAgain(check, { run: "frame=2", code: name }), "not-kept");
  const endless = "int main(void) { for (volatile int i = 0;; i ^= 1); }";
  assert.equal(judgedAgain(check, { run: "frame=216000", code: endless }), "too-long");
  const leftRunning = endless.replace("for", 'puts("42"); for');
  assert.equal(judgedAgain(check, { run: "frame=216000", code: leftRunning }), "right");
});
