// A lab report: one HTML file with the lesson's tasks, the student's answers and code, and a
// picture of the lab for each. It needs nothing else to be read or printed.

import type { GoalCheck, TaskCheck, WriteCheck } from "../../core/grading/task-check.ts";
import { settledLink } from "../../core/links/apply-link.ts";
import { type Link, mergeLinks, parseLink } from "../../core/links/link.ts";
import { html, Html } from "../../core/text/html.ts";
import type { TaskRecord } from "../../core/work/task-record.ts";
import type { Work } from "../../core/work/work.ts";
import { part } from "../common/dom.ts";
import { saveFile } from "../common/files.ts";
import { t } from "../common/locale.ts";
import type { LabWithCode } from "../editor/lab-code.ts";
import { projectAnswers } from "./program/report-part.ts";
import { reportStyle } from "./report-style.ts";

/** One thing that the student has given for a task. */
interface Answer {
  label: string;
  words?: Html | string;
  code?: string;
  /** The state of the lab that shows it. */
  link?: Link;
}

/** What the lesson's own elements say, as plain markup: maths as MathML, and controls as text. */
function plainCopy(elements: Element[]): Html {
  const copy = document.createElement("div");
  copy.append(...elements.map((each) => each.cloneNode(true)));
  for (const drawing of copy.querySelectorAll(".katex-html, input[type=radio]")) drawing.remove();
  for (const field of copy.querySelectorAll("input")) field.replaceWith(field.defaultValue);
  for (const button of copy.querySelectorAll("button")) button.replaceWith(...button.childNodes);
  return new Html(copy.innerHTML);
}

/** The code that passed, and the latest code if that is other. */
function codeAnswers(name: string, work: Work): (Answer & { code: string })[] {
  const { done, code: judged } = work.progress.get(name);
  const draft = work.drafts.latest(name)?.source;
  const latest = typeof draft === "string" ? draft : judged;
  if (latest === undefined) return [];
  if (!done || judged === undefined || judged === latest)
    return [{ label: t("tasks.answer"), code: latest }];
  return [
    { label: t("tasks.passedCode"), code: judged },
    { label: t("tasks.latestCode"), code: latest },
  ];
}

function functionLink({ setup, exercise }: WriteCheck, code: string): Link {
  const { reserved, parameters } = parseLink(setup);
  return { parameters, reserved: { ...reserved, write: exercise, code, frame: undefined } };
}

function goalAnswers(
  { lab }: GoalCheck,
  setup: Link,
  { answer }: TaskRecord,
  programs: (Answer & { code: string })[],
): Answer[] {
  const settings = parseLink(answer);
  const words = settings.parameters.map(([name, text]) => `${name}=${text}`).join(", ");
  const link = mergeLinks({ ...setup, reserved: { lab } }, settings);
  if (programs.length === 0)
    return answer === ""
      ? []
      : [{ label: t("tasks.answer"), words: words || t("tasks.nothingChanged"), link }];
  return programs.map((program) => ({
    ...program,
    words,
    link: { ...link, parameters: [...new Map(link.parameters).set("source", program.code)] },
  }));
}

async function answersTo(task: HTMLElement, work: Work, lab?: LabWithCode): Promise<Answer[]> {
  const check = JSON.parse(task.dataset.check ?? "") as TaskCheck;
  const name = task.dataset.task ?? "";
  if (check.kind === "program") return projectAnswers(check, name, work, lab);
  const record = work.progress.get(name);
  const programs = codeAnswers(name, work);
  if (check.kind === "write")
    return programs.map((each) => ({ ...each, link: functionLink(check, each.code) }));

  const setup = parseLink(part(task, ".set-up").dataset.show ?? "");
  if (check.kind === "goal") return goalAnswers(check, setup, record, programs);
  if (record.answer === "") return [];
  if (check.kind === "predict")
    return [{ label: t("tasks.answer"), words: record.answer, link: parseLink(check.watch) }];
  const option = task.querySelectorAll(".options label")[Number(record.answer)];
  return [
    { label: t("tasks.answer"), words: plainCopy([...(option?.children ?? [])]), link: setup },
  ];
}

/** What the lab makes of an answer. */
interface Trial {
  picture?: string;
  verdict?: { passed: boolean; message: string };
}

async function tryInLab(lab: LabWithCode, link: Link): Promise<Trial> {
  const panes =
    link.reserved.write === undefined ? undefined : await lab.code.open(link.reserved.write);
  lab.follow(settledLink(link));
  // Far enough for a ball to have bounced, and a line to be whole.
  if (panes) lab.session.step("150");
  await lab.settle();
  return { picture: lab.picture()?.toDataURL(), verdict: panes?.verdict() };
}

function solutionNote({ done, firstDone, solutionOpened }: TaskRecord): string {
  if (solutionOpened === undefined) return t("tasks.solutionUnopened");
  const { lang } = document.documentElement;
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const time = new Date(solutionOpened).toLocaleString(lang, style);
  if (!done) return t("tasks.solutionOpened.undone", { time });
  // A task that was done in version 1 has no time, and was done before any was kept.
  return t(`tasks.solutionOpened.${solutionOpened < (firstDone ?? 0) ? "before" : "after"}`, {
    time,
  });
}

async function section(task: HTMLElement, work: Work, lab: LabWithCode | undefined): Promise<Html> {
  const record = work.progress.get(task.dataset.task ?? "");
  const answers: (Answer & Trial)[] = [];
  for (const answer of await answersTo(task, work, lab))
    answers.push({
      ...answer,
      ...(lab && answer.link && (await tryInLab(lab, answer.link))),
    });
  if (answers.length === 0) answers.push({ label: t("tasks.answer"), words: "–" });

  const picture = answers[0]?.picture;
  const heading = part(task, "h3").firstChild?.textContent ?? "";
  const state = record.done ? `✓ ${t("tasks.done")}` : t("tasks.notDone");
  const isPassedCodeUnknown = record.done && record.code === undefined;
  const answerOf = ({ label, words, code, verdict }: Answer & Trial): Html =>
    html`<div class="answer">
      <b>${label}</b>
      ${words} ${code === undefined ? undefined : html`<pre>${code}</pre>`} ${verdict?.message}
      ${isPassedCodeUnknown && verdict?.passed === false ? t("tasks.changedSince") : undefined}
    </div>`;
  return html`<section>
    <h2>
      ${heading}
      <small
        >${state} · ${t("tasks.hintsOpened", { count: record.hints })} ·
        ${solutionNote(record)}</small
      >
    </h2>
    ${picture === undefined ? undefined : html`<img src="${picture}" alt="${t("tasks.pictureOfLab")}" />`}
    ${plainCopy([...part(task, ".question").children])} ${answers.map(answerOf)}
  </section>`;
}

/** Leaves the lab as it found it. With no lab there are no pictures. */
export async function saveReport(work: Work, lab: LabWithCode | undefined): Promise<void> {
  const tasks = [...document.querySelectorAll<HTMLElement>(".task")];
  const before = lab?.code.ownLink();
  const sections = [];
  try {
    for (const task of tasks) sections.push(await section(task, work, lab));
  } finally {
    if (before) lab?.follow(before);
  }

  const { lang } = document.documentElement;
  const title = `${t("tasks.report")}: ${part(document, "h1").textContent}`;
  const doneCount = tasks.filter((task) => work.progress.get(task.dataset.task ?? "").done).length;
  const page = html`<!doctype html>
    <html lang="${lang}">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title}</title>
      ${new Html(`<style>${reportStyle}</style>`)}
      <h1>${title}</h1>
      <p class="name">
        <span>${t("tasks.name")}</span>
        <span contenteditable role="textbox" aria-label="${t("tasks.name")}"></span>
      </p>
      <p>
        ${new Date().toLocaleDateString(lang, { dateStyle: "long" })} ·
        ${t("tasks.tasksDone", { done: doneCount, count: tasks.length })}
      </p>
      ${sections}
      <footer>${t("tasks.reportNote")}</footer>
    </html>`;
  saveFile(
    `subpixel-${document.body.dataset.lesson ?? ""}-report.html`,
    new Blob([page.text], { type: "text/html" }),
  );
}
