// The few lines that the command prints when it has finished.

import { counts, type Row } from "../rows.ts";
import type { Scheme } from "../scheme.ts";
import { averagesOf, tallyOfClass } from "./tally.ts";
import { oneLine } from "./text.ts";

const mostProblems = 10;
const mostTasks = 3;

export function summaryLines(rows: Row[], { t, tasks, possible }: Scheme): string[] {
  const count = rows.filter(counts).length;
  const lines = [t("grade.terminal.marked", { count, mean: averagesOf(rows).mean, possible })];
  const hardest = tallyOfClass(rows, tasks)
    .failed.slice(0, mostTasks)
    .map(({ task, failed }) => `${task.label} (${failed})`);
  if (hardest.length > 0) lines.push(t("grade.terminal.hardest", { tasks: hardest.join(", ") }));

  const problems = rows.filter(({ status }) => status !== "marked");
  if (problems.length > 0) lines.push(t("grade.terminal.problems", { count: problems.length }));
  for (const { file, id, name, notes } of problems.slice(0, mostProblems))
    lines.push(`  ${oneLine(file || `${id} ${name}`, 120)}: ${oneLine(notes.join(" "), 200)}`);
  if (problems.length > mostProblems) lines.push("  …");
  return lines;
}
