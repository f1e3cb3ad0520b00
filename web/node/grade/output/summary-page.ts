// The teacher's page. It shows private cases and every student, so it is not for the class.

import { html, type Html } from "../../../core/text/html.ts";
import type { Translate } from "../../../core/text/messages.ts";
import { counts, labelOf, type Row } from "../rows.ts";
import type { MarkedTask, Scheme } from "../scheme.ts";
import { bar, lessonTitle, page } from "./page.ts";
import { type Addresses, breakable, linkTo } from "./student-links.ts";
import { studentsTable } from "./students-table.ts";
import { averagesOf, type FailedCase, tallyOfClass, type TaskTally } from "./tally.ts";
import { oneLine } from "./text.ts";

// Fewer students than this are named outright.
const mostUnfolded = 6;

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
    <table class="problems">
      <thead>
        <tr>
          ${headings.map((heading) => html`<th>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines}
      </tbody>
    </table>`;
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
    ${studentsTable(rows, scheme, addresses)}`;
  return page(scheme, t("grade.summary"), body);
}
