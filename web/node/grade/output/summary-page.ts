// The teacher's page. It shows private cases and every student, so it is not for the class.

import { html, type Html } from "../../../core/text/html.ts";
import type { Translate } from "../../../core/text/messages.ts";
import { counts, labelOf, type Row } from "../rows.ts";
import type { MarkedTask, Scheme } from "../scheme.ts";
import { bar, lessonTitle, page } from "./page.ts";
import { averagesOf, type FailedCase, tallyOfClass, type TaskTally } from "./tally.ts";
import { oneLine } from "./text.ts";

/** The address of each student's page, from the summary. */
export type Addresses = ReadonlyMap<Row, string>;

// Fewer students than this are named outright.
const mostUnfolded = 6;

function linkTo(row: Row, addresses: Addresses, place = ""): Html {
  const address = addresses.get(row);
  const label = oneLine(row.name || labelOf(row));
  return address ? html`<a href="${encodeURI(address + place)}">${label}</a>` : html`${label}`;
}

/** A long path may go on to the next line after a / or an _, and so need not within a word. */
function breakable(text: string): Html[] {
  const pieces = oneLine(text).split(/(?<=[/_])(?=[^/_])/);
  return pieces.map((piece, index) => (index > 0 ? html`<wbr />${piece}` : html`${piece}`));
}

function caseInWords({ failure, rows: [first] }: FailedCase, of: MarkedTask, t: Translate): Html {
  const { explanation = -1 } = failure;
  const badge = failure.isPrivate ? html`<span class="badge">${t("grade.private")}</span>` : "";
  if (failure.case !== undefined) {
    const text = oneLine(failure.case);
    if (of.check.kind === "predict") return html`${t("grade.answered", { answer: text })}`;
    const example = oneLine(failure.fault ?? failure.words ?? "");
    const who = first ? oneLine(first.name || labelOf(first)) : "";
    return html`${of.check.kind === "write" ? html`<code>${text}</code>` : text} ${badge}
      <small>${t("grade.forExample", { who, example })}</small>`;
  }
  const own = of.options[explanation] ?? of.explanations[explanation];
  return html`${own ?? oneLine(failure.words ?? "")} ${badge}`;
}

function taskPart(tally: TaskTally, size: number, scheme: Scheme, addresses: Addresses): Html {
  const { t } = scheme;
  const { task, failed, cases, unanswered } = tally;
  const line = (what: Html | string, rows: Row[]): Html => {
    const links = rows.map((row) => html`<li>${linkTo(row, addresses, `#${task.label}`)}</li>`);
    const list = html`<ul class="who">
      ${links}
    </ul>`;
    const folded = html`<details>
      <summary>${t("grade.showWho")}</summary>
      ${list}
    </details>`;
    return html`<tr>
      <td class="number">${rows.length}</td>
      <td class="case">${what}</td>
      <td>${rows.length > mostUnfolded ? folded : list}</td>
    </tr>`;
  };
  return html`<section class="task">
    <h3>
      ${lessonTitle(task, scheme)} · ${t("grade.task", { number: task.number })}
      <code>${task.label}</code>
      <span class="earned">${t("grade.failedBy", { failed, size })} ${bar(failed / size)}</span>
    </h3>
    <div class="question">${task.question}</div>
    <table class="cases">
      ${cases.map((each) => line(caseInWords(each, task, t), each.rows))}
      ${unanswered.length > 0 ? line(t("grade.results.unanswered"), unanswered) : undefined}
    </table>
  </section>`;
}

function table(headings: string[], rows: Html[], classes: string): Html {
  return html`<table class="${classes}">
    <thead>
      <tr>
        ${headings.map((heading) => html`<th>${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function problems(rows: Row[], { t }: Scheme, addresses: Addresses): Html | undefined {
  const lines = rows
    .filter(({ status }) => status !== "marked")
    .map(
      (row) =>
        html`<tr>
          <td>
            ${linkTo(row, addresses)}
            <p class="file">${breakable(row.file || row.id)}</p>
          </td>
          <td><span class="badge ${row.status}">${t(`grade.statuses.${row.status}`)}</span></td>
          <td>
            ${row.notes.map((note) => html`<p>${note.includes("_") ? breakable(note) : oneLine(note)}</p>`)}
          </td>
        </tr>`,
    );
  if (lines.length === 0) return undefined;
  const headings = [t("grade.columns.file"), t("grade.columns.status"), t("grade.columns.cause")];
  return html`<h2 id="problems">${t("grade.problemFiles")}</h2>
    ${table(headings, lines, "problems")}`;
}

function students(rows: Row[], { t, possible }: Scheme, addresses: Addresses): Html {
  const lines = rows.filter(counts).map((row) => {
    const { marks, total } = row.work;
    return html`<tr>
      <td>${row.id}</td>
      <td>${linkTo(row, addresses)}</td>
      <td class="score">${bar(total / possible)} ${total}</td>
      <td>${marks.reduce((sum, { hints }) => sum + hints, 0)}</td>
      <td>${marks.filter(({ solution }) => solution === "before").length}</td>
      <td>${marks.filter(({ isSolutionsCode }) => isSolutionsCode).length}</td>
    </tr>`;
  });
  const columns = ["id", "name", "total", "hints", "solutions", "copied"] as const;
  const headings = columns.map((column) => t(`grade.columns.${column}`));
  return html`<h2>${t("grade.students")}</h2>
    ${table(headings, lines, "students")}`;
}

export function summaryPage(rows: Row[], scheme: Scheme, addresses: Addresses): string {
  const { t, possible } = scheme;
  const size = rows.filter(counts).length;
  const { mean, median } = averagesOf(rows);
  const toLookAt = rows.filter(({ status }) => status !== "marked").length;
  const { failed, untried } = tallyOfClass(rows, scheme.tasks);
  const untriedNote = t("grade.untried", { tasks: untried.map(({ label }) => label).join(", ") });
  const figure = (label: string, value: Html | number): Html =>
    html`<div>
      <dt>${label}</dt>
      <dd>${value}</dd>
    </div>`;
  const outOf = (value: number): Html => html`${value} <small>/ ${possible}</small>`;

  const body = html`<header>
      <div>
        <p class="course">${scheme.title}</p>
        <h1>${t("grade.summary")}</h1>
        <p class="details">${t("grade.forTeacher")}</p>
      </div>
    </header>
    <dl class="figures">
      ${figure(t("grade.figures.marked"), size)} ${figure(t("grade.figures.mean"), outOf(mean))}
      ${figure(t("grade.figures.median"), outOf(median))}
      ${figure(t("grade.problemFiles"), toLookAt)}
    </dl>
    ${problems(rows, scheme, addresses)}
    ${failed.length > 0 ? html`<h2>${t("grade.mostFailed")}</h2>` : undefined}
    ${failed.map((tally) => taskPart(tally, size, scheme, addresses))}
    ${size > 0 && untried.length > 0 ? html`<p class="details">${untriedNote}</p>` : undefined}
    ${size > 0 ? students(rows, scheme, addresses) : undefined}`;
  return page(scheme, t("grade.summary"), body);
}
