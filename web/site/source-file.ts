import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";

/** A mistake in what an author wrote, as `file:line: what is wrong`. */
export class SourceError extends Error {
  constructor(path: string, line: number, problem: string) {
    super(`${relative(".", path)}:${line}: ${problem}`);
  }
}

/** A text file, read the same with or without a byte order mark and Windows line ends. */
export class SourceFile {
  readonly text: string;

  constructor(readonly path: string) {
    if (!existsSync(path)) throw new SourceError(path, 1, "this file is missing.");
    try {
      const decoded = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
      this.text = decoded.replace(/\r\n?/g, "\n");
    } catch {
      throw new SourceError(path, 1, "this file is not UTF-8. Save it again with that encoding.");
    }
  }

  lineAt(offset: number): number {
    return this.text.slice(0, Math.max(0, offset)).split("\n").length;
  }

  /** An error at the first place that `quote` stands, from line `fromLine` on. */
  errorAt(quote: string, problem: string, fromLine = 1): SourceError {
    const skipped = this.text.split("\n", fromLine - 1).join("\n").length;
    const offset = this.text.indexOf(quote, skipped);
    return new SourceError(this.path, offset < 0 ? fromLine : this.lineAt(offset), problem);
  }
}
