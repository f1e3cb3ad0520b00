// The results.json of a Gradescope autograder, which is of one student's submission.

import { counts, labelOf, type Mark, type Row } from "../rows.ts";
import type { Scheme } from "../scheme.ts";
import { failureForStudent, remarksOn } from "./feedback.ts";
import { oneLine } from "./text.ts";

const signature = { format: "subpixel-results", version: 1 };

export function isResultsJson(opening: string): boolean {
  return opening.includes(`"format": "${signature.format}"`);
}

/** Gradescope shows a text as HTML unless it is told otherwise. */
const asText = { name_format: "text", output_format: "text" };

function testOf(mark: Mark, scheme: Scheme): object {
  const { t, language } = scheme;
  const { lesson, number, task } = mark.of;
  const { words, detail, fault } = failureForStudent(mark, scheme);
  const lines = [t(`grade.results.${mark.result}`), words, detail, fault, ...remarksOn(mark, t)];
  return {
    number: `${lesson.number}.${number}`,
    name: `${lesson.texts[language].title}: ${t("grade.task", { number })}`,
    score: mark.earned,
    max_score: task.points,
    status: mark.result === "right" ? "passed" : "failed",
    output: lines.flatMap((line) => (line ? oneLine(line) : [])).join("\n"),
    ...asText,
  };
}

/** The student sees this at once, and can hand in again if the file was the wrong one. */
function receiptOf(rows: Row[], { t }: Scheme): object {
  const counted = rows.filter(counts);
  const lines =
    counted.length > 1
      ? [t("grade.gradescope.several", { count: counted.length })]
      : rows.map((row) => {
          if (counts(row)) return t("grade.gradescope.read", { file: row.file, who: labelOf(row) });
          // A duplicate's note has its total, which may not be published yet.
          const isDuplicate = row.status === "duplicate";
          return `${row.file}: ${isDuplicate ? t("grade.statuses.duplicate") : row.notes.join(" ")}`;
        });
  return {
    number: "0",
    name: t("grade.gradescope.receipt"),
    status: counted.length === 1 ? "passed" : "failed",
    output: lines.map((line) => oneLine(line)).join("\n"),
    visibility: "visible",
    ...asText,
  };
}

/** The score is 0 unless the rows hold the work of exactly one student. */
export function resultsJson(allRows: Row[], scheme: Scheme): string {
  const rows = allRows.filter(({ status }) => status !== "missing");
  const [first, second] = rows.filter(counts);
  const work = second ? undefined : first?.work;
  const results = {
    extra_data: signature,
    score: work?.total ?? 0,
    // Marks that came at once would let a student try one answer after another.
    visibility: "after_published",
    tests: [receiptOf(rows, scheme), ...(work?.marks ?? []).map((mark) => testOf(mark, scheme))],
  };
  return `${JSON.stringify(results, undefined, 2)}\n`;
}
