// The summary's last table: a line for each row of the CSV, with its marks by task.

import { html, type Html } from "../../../core/text/html.ts";
import { counts, type Mark, type Row, type WorkRow } from "../rows.ts";
import type { MarkedTask, Scheme } from "../scheme.ts";
import { bar, lessonTitle } from "./page.ts";
import { type Addresses, linkTo } from "./student-links.ts";

const helpColumns = ["hints", "solutions", "copied"] as const;
const signs: Partial<Record<Mark["result"], string>> = { unanswered: "–", unjudged: "?" };

function head(scheme: Scheme): Html {
  const { t, tasks } = scheme;
  const ofLesson = (lesson: MarkedTask["lesson"]): number =>
    tasks.filter((each) => each.lesson === lesson).length;
  const lessons = tasks
    .filter(({ lesson }, index) => lesson !== tasks[index - 1]?.lesson)
    .map(
      (first) =>
        html`<th class="lesson" colspan="${ofLesson(first.lesson)}">
          ${lessonTitle(first, scheme)}
        </th>`,
    );
  const names = tasks.map(
    ({ label }) => html`<th class="mark"><span>${label.slice(label.indexOf("/") + 1)}</span></th>`,
  );
  return html`<tr>
      <th rowspan="2">${t("grade.columns.id")}</th>
      <th rowspan="2" class="name">${t("grade.columns.name")}</th>
      <th rowspan="2">${t("grade.columns.total")}</th>
      ${lessons}
      ${helpColumns.map((each) => html`<th rowspan="2" class="help">${t(`grade.columns.${each}`)}</th>`)}
    </tr>
    <tr>
      ${names}
    </tr>`;
}

function marksOf(row: WorkRow, { t, possible }: Scheme, addresses: Addresses): Html {
  const { marks, total } = row.work;
  const cells = marks.map(({ of, result, earned }) => {
    const link = linkTo(row, addresses, `#${of.label}`, signs[result] ?? String(earned));
    const title = `${of.label}: ${t(`grade.results.${result}`)}`;
    return html`<td class="mark ${result}" title="${title}">${link}</td>`;
  });
  return html`<td class="score">${bar(total / possible)} ${total}</td>
    ${cells}
    <td>${marks.reduce((sum, { hints }) => sum + hints, 0)}</td>
    <td>${marks.filter(({ solution }) => solution === "before").length}</td>
    <td>${marks.filter(({ isSolutionsCode }) => isSolutionsCode).length}</td>`;
}

export function studentsTable(rows: Row[], scheme: Scheme, addresses: Addresses): Html {
  const { t, tasks } = scheme;
  const statusOf = ({ status }: Row): Html =>
    html`<a class="badge ${status}" href="#problems">${t(`grade.statuses.${status}`)}</a>`;
  const lines = rows.map((row) => {
    const rest = counts(row)
      ? marksOf(row, scheme, addresses)
      : html`<td colspan="${1 + tasks.length + helpColumns.length}">${statusOf(row)}</td>`;
    return html`<tr>
      <td>${row.id}</td>
      <td class="name">
        ${linkTo(row, addresses)} ${row.status === "check" ? statusOf(row) : undefined}
      </td>
      ${rest}
    </tr>`;
  });
  return html`<h2>${t("grade.students")}</h2>
    <p class="details">${t("grade.marksKey")}</p>
    <div class="wide" role="group" aria-label="${t("grade.students")}" tabindex="0">
      <table class="students">
        <thead>
          ${head(scheme)}
        </thead>
        <tbody>
          ${lines}
        </tbody>
      </table>
    </div>`;
}
