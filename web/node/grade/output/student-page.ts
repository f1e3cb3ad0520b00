// The page that goes back to a student. It names no other student, and shows no solution.

import { sumOf } from "../../../core/grading/points.ts";
import { parseLink } from "../../../core/links/link.ts";
import { filesOf, type Program } from "../../../core/project/files.ts";
import { html, type Html } from "../../../core/text/html.ts";
import { labelOf, type Mark, type WorkRow } from "../rows.ts";
import type { Scheme } from "../scheme.ts";
import { failureForStudent, remarksOn } from "./feedback.ts";
import { bar, lessonTitle, page } from "./page.ts";
import { oneLine, timeOf } from "./text.ts";

const symbols = { right: "✓", wrong: "✗", unjudged: "?", unanswered: "–" };
// A picture as a C array can be a megabyte.
const longestListing = 20_000;
const mostListings = 20;

function listings(code: Program): Html[] {
  const texts = [...filesOf(code)].flatMap(([path, text]) =>
    typeof text === "string" ? { path, text: text.trimEnd() } : [],
  );
  return texts.slice(0, mostListings).map(({ path, text }) => {
    const shown = text.length > longestListing ? `${text.slice(0, longestListing)}\n…` : text;
    const name = typeof code === "string" ? undefined : html`<p class="file">${oneLine(path)}</p>`;
    return html`${name}
      <pre><code>${shown}</code></pre>`;
  });
}

function answerInWords({ of, answer, result }: Mark): Html | string | undefined {
  if (result === "unanswered") return undefined;
  if (of.check.kind === "predict") return oneLine(answer);
  if (of.check.kind === "choose") return of.options[Number(answer)] ?? oneLine(answer);
  const settings = parseLink(answer).parameters.map(([name, text]) => `${name} = ${text}`);
  return oneLine(settings.join(", ")) || undefined;
}

function reasons(mark: Mark, scheme: Scheme): Html | undefined {
  const { words, detail, fault, explanation = -1 } = failureForStudent(mark, scheme);
  const said = [words, detail, fault].flatMap((text) =>
    text ? html`<p>${oneLine(text)}</p>` : [],
  );
  const all = [...said, mark.of.explanations[explanation] ?? []].flat();
  return all.length > 0 ? html`<div class="why">${all}</div>` : undefined;
}

function section(mark: Mark, scheme: Scheme): Html {
  const { t } = scheme;
  const { of, result, earned, code } = mark;
  const answer = answerInWords(mark);
  const remarks = remarksOn(mark, t).map((remark) => html`<li>${remark}</li>`);
  return html`<section class="task ${result}" id="${of.label}">
    <h3>
      ${t("grade.task", { number: of.number })}
      <span class="result">${symbols[result]} ${t(`grade.results.${result}`)}</span>
      <span class="earned">${earned} / ${of.task.points}</span>
    </h3>
    <div class="question">${of.question}</div>
    ${answer ? html`<div class="answer"><b>${t("tasks.answer")}</b> ${answer}</div>` : undefined}
    ${code === undefined ? undefined : listings(code)} ${reasons(mark, scheme)}
    ${
      remarks.length > 0
        ? html`<ul class="remarks">
            ${remarks}
          </ul>`
        : undefined
    }
  </section>`;
}

function lessonPart(marks: Mark[], scheme: Scheme): Html {
  const earned = sumOf(marks.map((mark) => mark.earned));
  const possible = sumOf(marks.map(({ of }) => of.task.points));
  const title = marks[0] && lessonTitle(marks[0].of, scheme);
  return html`<h2>${title} <span class="earned">${earned} / ${possible}</span></h2>
    ${marks.map((mark) => section(mark, scheme))}`;
}

export function studentPage(row: WorkRow, scheme: Scheme): string {
  const { t, possible } = scheme;
  const { marks, total, time } = row.work;
  const lessons = [...new Set(marks.map(({ of }) => of.lesson))];
  const parts = lessons.map((lesson) => marks.filter(({ of }) => of.lesson === lesson));
  const details = [
    row.name && row.id,
    time !== undefined && t("grade.saved", { time: timeOf(time) }),
  ];
  const body = html`<header>
      <div>
        <p class="course">${scheme.title}</p>
        <h1>${oneLine(row.name || labelOf(row))}</h1>
        <p class="details">${details.filter(Boolean).join(" · ")}</p>
      </div>
      <p class="total"><b>${total}</b> / ${possible} ${bar(total / possible)}</p>
    </header>
    ${parts.map((part) => lessonPart(part, scheme))}`;
  return page(scheme, oneLine(labelOf(row)), body);
}
