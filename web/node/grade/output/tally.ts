// The class as a whole: which tasks it failed most, and on which cases.

import { counts, type Failure, type Row, type WorkRow } from "../rows.ts";
import type { MarkedTask } from "../scheme.ts";

export interface FailedCase {
  /** The first student's, which stands for all. */
  failure: Failure;
  rows: WorkRow[];
}

export interface TaskTally {
  task: MarkedTask;
  /** Those who did not earn it, whether or not they answered. */
  failed: number;
  unanswered: WorkRow[];
  /** The commonest first. */
  cases: FailedCase[];
}

function tallyOf(task: MarkedTask, index: number, rows: WorkRow[]): TaskTally {
  const cases = new Map<string, FailedCase>();
  const unanswered: WorkRow[] = [];
  let failed = 0;
  for (const row of rows) {
    const mark = row.work.marks[index];
    if (!mark || mark.result === "right") continue;
    failed++;
    if (!mark.failure) unanswered.push(row);
    for (const failure of [mark.failure ?? [], mark.alsoFails ?? []].flat()) {
      const key = failure.case ?? JSON.stringify([failure.explanation ?? failure.words]);
      const found = cases.get(key) ?? { failure, rows: [] };
      found.rows.push(row);
      cases.set(key, found);
    }
  }
  const commonest = [...cases.values()].sort((one, other) => other.rows.length - one.rows.length);
  return { task, failed, unanswered, cases: commonest };
}

export interface ClassTally {
  /** The most failed first. */
  failed: TaskTally[];
  /** Those that nobody answered, which were probably not set yet. */
  untried: MarkedTask[];
}

export function tallyOfClass(rows: Row[], tasks: MarkedTask[]): ClassTally {
  const counted = rows.filter(counts);
  const all = tasks.map((task, index) => tallyOf(task, index, counted));
  const isUntried = ({ unanswered }: TaskTally): boolean => unanswered.length === counted.length;
  const failed = all.filter((tally) => tally.failed > 0 && !isUntried(tally));
  // Of equals, a task that was tried and failed tells more than one that was left out.
  failed.sort(
    (one, other) => other.failed - one.failed || one.unanswered.length - other.unanswered.length,
  );
  return { failed, untried: all.filter(isUntried).map(({ task }) => task) };
}

/** Of the rows that count, to two decimals. Both are 0 if none does. */
export function averagesOf(rows: Row[]): { mean: number; median: number } {
  const totals = rows.filter(counts).map(({ work }) => work.total);
  totals.sort((one, other) => one - other);
  const meanOf = (some: number[]): number =>
    Number((some.reduce((sum, each) => sum + each, 0) / (some.length || 1)).toFixed(2));
  const middle = (totals.length - 1) / 2;
  return {
    mean: meanOf(totals),
    median: meanOf(totals.slice(Math.floor(middle), Math.ceil(middle) + 1)),
  };
}
