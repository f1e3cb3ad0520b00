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

for (const { lesson, body } of await renderLessons(readCourse(paths.lessons), "en")) {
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
