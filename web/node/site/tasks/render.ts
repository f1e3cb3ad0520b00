import { runsProgram, type Session } from "../../../core/engine/session.ts";
import { formatLink, type Link, parseLink } from "../../../core/links/link.ts";
import { html, type Html } from "../../../core/text/html.ts";
import type { Translated } from "../../../core/text/language.ts";
import { listing } from "../markdown/code.ts";
import type { LessonContext } from "../markdown/context.ts";
import { liveReadout, readoutCalled } from "../markdown/lab-values.ts";
import { renderMarkdown } from "../markdown/render.ts";
import { exerciseView } from "./exercise-view.ts";
import { marksOf } from "./marks.ts";
import { checkNeeds } from "./needs.ts";
import { prepareCheck } from "./prepare.ts";
import { programParts } from "./program/render.ts";
import { programExplanations } from "./program/trials.ts";
import { type Task, withGiven } from "./read.ts";
import type { TaskFile } from "./task-file.ts";
import { withoutSolution } from "./without-solutions.ts";
import { isLabless, onlyDraws, withSetup } from "./write.ts";

type Render = (text: Translated<string>) => Html;

function answerFields(task: Task, render: Render, context: LessonContext): Html | undefined {
  const { t } = context;
  switch (task.kind) {
    case "predict":
      return html`<label class="prediction"
        >${t("site.yourPrediction")} <input name="answer" autocomplete="off" maxlength="100"
      /></label>`;
    case "choose":
      return html`<div class="options" role="radiogroup" aria-label="${t("site.yourAnswer")}">
        ${task.options.map(({ text }, index) => html`<label><input type="radio" name="answer" value="${index}" />${render(text)}</label>`)}
      </div>`;
    case "goal":
    case "write":
    case "program":
      return undefined;
  }
}

/** What is said for each slip, option or unmet condition, in their order. */
function explanations(task: Task): Translated<string>[] {
  switch (task.kind) {
    case "predict":
    case "write":
      return task.slips.map(({ why }) => why);
    case "choose":
      return task.options.map(({ why }) => why);
    case "goal":
      return task.conditions.map(({ unmet }) => unmet);
    case "program":
      return programExplanations(task);
  }
}

function showButton(label: string, link: string, classes = "show-me", revealed?: string): Html {
  const reveal = revealed === undefined ? undefined : html` data-reveal="${revealed}"`;
  return html`<button type="button" class="${classes}" data-show="${link}" ${reveal}>
    ${label}
  </button>`;
}

/** The program of a goal belongs to that task, unless it may not be changed. */
function ownedBy(name: string, task: Task, link: Link, { labs }: Session): Link {
  const lab = labs.find((each) => each.name === link.reserved.lab);
  const hasProgram = task.kind === "goal" && runsProgram(lab) && !task.keep.includes("source");
  return hasProgram ? { ...link, reserved: { ...link.reserved, task: name } } : link;
}

function pausedAt({ reserved, parameters }: Link): Link {
  return { reserved: { paused: "1", ...reserved }, parameters };
}

function changesParameters(state: string): boolean {
  return parseLink(state).parameters.some(([key]) => key !== "reveal");
}

/** A prediction's set-up cannot be the case that is asked about, which would show the answer. */
function setUpButton(name: string, task: Task, context: LessonContext): Html {
  const { t } = context;
  const isSimilar = task.kind === "predict" && changesParameters(task.watch);
  const needsControls = task.kind === "goal" && changesParameters(task.answer);
  const { link, reveal } = context.stage(task.setup);
  return showButton(
    isSimilar ? t("site.showSimilar") : t("site.setUp"),
    formatLink(ownedBy(name, task, pausedAt(link), context.session)),
    "show-me set-up",
    reveal ?? (needsControls ? "controls" : undefined),
  );
}

/** Readouts that follow the lab, in a goal's own box. */
function gauges(task: Task, context: LessonContext): Html | undefined {
  if (task.kind !== "goal" || task.shows.length === 0) return undefined;
  context.visit(task.setup);
  const rows = task.shows.map((name) => {
    const readout = readoutCalled(context, name, "shows:");
    return html`<dt>${readout.label}</dt>
      <dd>${liveReadout(context, readout)} <small>${readout.unit}</small></dd>`;
  });
  return html`<dl class="gauges">${rows}</dl>`;
}

/** What stands between the question and the answer, and what ends the worked solution. */
function labParts(
  name: string,
  task: Task,
  context: LessonContext,
  hasSetup: boolean,
): { setUp: Html; answer?: Html } {
  const { t } = context;
  if (task.kind === "write") {
    return {
      setUp: html`<p class="setting-up">
          <button
            type="button"
            class="show-me open-editor"
            data-opened="${hasSetup ? t("site.setUp") : t("site.runCode")}"
          >
            ${t("site.openEditor")}
          </button>
        </p>
        <div class="starter">${listing(withGiven(task, task.starter).trimEnd(), true)}</div>`,
      answer: html`${listing(task.answer.trimEnd(), true)}
        <button type="button" class="show-me show-answer">${t("site.showSolution")}</button>`,
    };
  }
  return {
    setUp: html`${gauges(task, context)}
      <p class="setting-up">${setUpButton(name, task, context)}</p>`,
    answer:
      task.kind === "goal"
        ? showButton(
            t("site.showSolution"),
            formatLink(
              ownedBy(name, task, context.stage(task.setup, task.answer).link, context.session),
            ),
          )
        : undefined,
  };
}

/** A prediction may show more once it has been made. */
function sceneAttributes(task: Task, context: LessonContext): Html | undefined {
  const { scene } = context.stage(task.setup);
  if (!scene) return undefined;
  const watched = task.kind === "predict" ? context.stage(task.setup, task.watch).scene : scene;
  return html`data-scene="${JSON.stringify(scene)}" data-answered-scene="${JSON.stringify(watched)}"`;
}

/** Nothing in a course whose tasks all weigh 1. */
function pointsLabel({ points }: Task, { site, t }: LessonContext): Html | undefined {
  const isWeighted = site.lessons.some(({ tasks }) =>
    tasks?.data.some((each) => each.points !== 1),
  );
  return isWeighted ? html`<span class="points">${t("site.points", { points })}</span>` : undefined;
}

/** Nothing for a task that has neither hints nor a solution. */
function help({ hints }: Task, solution: Html[], { t }: LessonContext): Html | undefined {
  if (hints.length === 0 && solution.length === 0) return undefined;
  const button = html`<button type="button" class="hint-button">
    ${t("tasks.hint", { number: 1, count: hints.length })}
  </button>`;
  const details = html`<details>
    <summary>${t("site.solution")}</summary>
    ${solution}
  </details>`;
  return html`<div class="task-help">
    ${hints.length > 0 ? button : undefined} ${solution.length > 0 ? details : undefined}
  </div>`;
}

/** The task at `index` in its file, which is task `number` in the text. */
export function renderTask(
  lessonName: string,
  tasks: TaskFile,
  index: number,
  number: number,
  context: LessonContext,
): Html {
  const written = tasks.data[index];
  if (!written) throw new RangeError(`There is no task ${index}.`);
  const { t } = context;
  const line = tasks.lineOf([index]);
  const render: Render = (text) => renderMarkdown(text[context.language], context, line);

  context.line = line;
  const task = written.kind === "write" ? withSetup(context, written) : written;
  const hasLab = written.kind !== "write" || !isLabless(context, written);
  const draws = written.kind === "write" && onlyDraws(context, written);
  const name = `${lessonName}/${task.id}`;
  const check = prepareCheck(context, task, name);
  checkNeeds(context, task);
  const { setUp, answer } =
    check.kind === "program"
      ? programParts(check, context)
      : labParts(name, task, context, hasLab && !draws);
  context.site.onTask?.({
    name,
    number,
    task,
    check,
    question: render(task.question),
    options: task.kind === "choose" ? task.options.map(({ text }) => render(text)) : [],
    explanations: explanations(task).map(render),
  });

  const hasSolution = context.site.edition !== "no-solutions";
  // It is rendered all the same, so that every edition of a course stops at the same mistakes.
  const secret: Render = hasSolution
    ? render
    : (text) => renderMarkdown(text[context.language], context.unpublished(), line);
  const working = task.solution && secret(task.solution);
  const solution = hasSolution ? [working ?? [], answer ?? []].flat() : [];
  // What is said of each option tells which is right.
  const replies = explanations(task).map(task.kind === "choose" ? secret : render);
  const hasReplies = hasSolution || task.kind !== "choose";

  return html`<section
    class="task"
    id="task-${task.id}"
    data-task="${name}"
    data-kind="${task.kind}"
    ${task.kind === "write" || task.kind === "program" ? html`data-editor` : undefined}
    ${hasLab ? undefined : html`data-labless`}
    ${draws ? html`data-draws` : undefined}
    data-check="${JSON.stringify(hasSolution ? check : withoutSolution(check, task, name))}"
    ${sceneAttributes(task, context)}
  >
    <h3>
      ${t("site.taskNumber", { number, count: tasks.data.length })}
      <span class="kind">${t(`site.taskKinds.${task.kind}`)}</span>
      ${pointsLabel(task, context)}
      <span class="done-mark"></span>
    </h3>
    <div class="question">
      ${render(task.question)}${task.kind === "write" ? exerciseView(task, context) : undefined}
    </div>
    ${setUp}
    <form>
      ${answerFields(task, render, context)}
      <button class="button primary">${t(`site.checkLabels.${task.kind}`)}</button>
    </form>
    <div class="feedback" role="status"></div>
    ${task.kind === "goal" ? marksOf(task, context.language) : undefined}
    ${hasReplies ? replies.map((reply) => html`<template class="explanation">${reply}</template>`) : undefined}
    <ol class="hints" aria-live="polite"></ol>
    ${task.hints.map((text) => html`<template class="hint">${render(text)}</template>`)}
    ${help(task, solution, context)}
  </section>`;
}
