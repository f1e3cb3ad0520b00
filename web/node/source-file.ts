import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { relative } from "node:path";
import { decodeText } from "../core/text/decode.ts";

/** Something that the user can put right. Its message is all that they need to see. */
export class UsageError extends Error {}

/** A mistake in what an author wrote, as `file:line: what is wrong`. */
export class SourceError extends UsageError {
  constructor(
    readonly path: string,
    readonly line: number,
    problem: string,
  ) {
    super(`${relative(".", path)}:${line}: ${problem}`);
  }
}

const largestText = 1_000_000; // bytes

/** The entry of the folder that has this name. macOS spells the name of が as two characters. */
export function findName(folder: string, name: string): string | undefined {
  const entries = existsSync(folder) ? readdirSync(folder) : [];
  return entries.find((entry) => entry.normalize("NFC") === name.normalize("NFC"));
}

function decoded(path: string, bytes: Buffer): string {
  const text = decodeText(bytes);
  const refuseAt = (wrong: RegExp, problem: string): void => {
    const offset = text.search(wrong);
    if (offset >= 0) throw new SourceError(path, text.slice(0, offset).split("\n").length, problem);
  };
  refuseAt(/\0/, "this line has a NUL character, which text does not. Is the file damaged?");
  // These controls are what is left of the letters of another encoding.
  if (!isUtf8(bytes)) {
    const problem = "this file is not UTF-8, UTF-16, Shift_JIS or EUC-JP. Save it again as UTF-8.";
    refuseAt(/[\u0080-\u009F]/, problem);
  }
  return text;
}

/** A text file, read the same however an editor has saved it. */
export class SourceFile {
  readonly text: string;

  constructor(readonly path: string) {
    const status = statSync(path, { throwIfNoEntry: false });
    if (!status?.isFile()) throw new SourceError(path, 1, "this file is missing.");
    if (status.size > largestText)
      throw new SourceError(path, 1, "this file is larger than the limit of 1 MB.");
    this.text = decoded(path, readFileSync(path)).replace(/\r\n?/g, "\n");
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
