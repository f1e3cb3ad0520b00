// Gathers an author's mistakes, so that one build can name them all.

import { SourceError, UsageError } from "../source-file.ts";

export const mostMistakes = 20;

/** File by file, and in the order of their lines. */
function listed(errors: readonly SourceError[]): string {
  const files = [...new Set(errors.map(({ path }) => path))];
  const sorted = errors.toSorted(
    (one, other) => files.indexOf(one.path) - files.indexOf(other.path) || one.line - other.line,
  );
  const lines = [...new Set(sorted.map(({ message }) => message))];
  const rest = lines.length > mostMistakes ? [`These are the first ${mostMistakes} mistakes.`] : [];
  return [...lines.slice(0, mostMistakes), ...rest].join("\n");
}

export class SourceErrors extends UsageError {
  constructor(readonly errors: readonly SourceError[]) {
    super(listed(errors));
  }
}

export class Mistakes {
  private readonly errors: SourceError[] = [];

  add(errors: readonly SourceError[]): void {
    for (const error of errors) this.errors.push(error);
  }

  /** Undefined if `work` comes upon a mistake. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof SourceErrors) this.add(error.errors);
      else if (error instanceof SourceError) this.add([error]);
      else throw error;
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.errors.length > 0) throw new SourceErrors(this.errors);
  }
}
