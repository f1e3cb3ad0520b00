// Where the marks go. Only a file that this command wrote, and that is still as it was written, is
// ever replaced or deleted.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { isObject, writeJsonFile } from "../../../core/stored/json-file.ts";
import { isSiteFolder } from "../../site/output.ts";
import { UsageError } from "../../source-file.ts";
import { isLitter } from "../input/found-file.ts";
import { isMarksCsv } from "./csv.ts";
import { isResultsJson } from "./gradescope.ts";

/** In the folder of pages. docs/contributing/stored-data.md has its format. */
const listName = ".subpixel-marks";
const listFormat = "subpixel-marks";

function digestOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

function openingOf(path: string): string {
  const bytes = Buffer.alloc(200);
  const file = fs.openSync(path, "r");
  const length = fs.readSync(file, bytes);
  fs.closeSync(file);
  return bytes.toString("utf8", 0, length);
}

/** Whether it is the CSV, the results or the folder of pages of some run of the command. */
export function isEarlierOutput(path: string): boolean {
  const status = fs.statSync(path, { throwIfNoEntry: false });
  if (!status?.isFile()) return fs.existsSync(join(path, listName));
  const opening = openingOf(path);
  return isMarksCsv(opening) || isResultsJson(opening);
}

/** With the links resolved in as much of it as exists. */
export function realPath(path: string): string {
  const whole = resolve(path);
  if (fs.existsSync(whole)) return fs.realpathSync.native(whole);
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
}

function isWithin(path: string, folder: string): boolean {
  return (path + sep).startsWith(folder + sep);
}

function refuseIfPublished(path: string, course: string): void {
  const dist = realPath(join(course, "dist"));
  for (let folder = path; folder !== dirname(folder); folder = dirname(folder)) {
    if (folder !== dist && !isSiteFolder(folder)) continue;
    throw new UsageError(
      `${folder} is a site that gets published, so marks are not written there. Choose another place.`,
    );
  }
}

/** Turns the system's refusal into words. */
function writing(path: string, act: () => void): void {
  try {
    act();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
    // Windows gives one of these for a file that Excel has open.
    const mayBeOpen = ["EBUSY", "EPERM"].includes(String(error.code));
    const advice = mayBeOpen ? "If it is open in Excel, close it." : "Choose another place.";
    throw new UsageError(`${path} cannot be written (${String(error.code)}). ${advice}`, {
      cause: error,
    });
  }
}

function checkWritable(path: string): void {
  writing(path, () => {
    if (fs.statSync(path, { throwIfNoEntry: false })) {
      fs.closeSync(fs.openSync(path, "r+"));
      return;
    }
    let folder = dirname(path);
    while (!fs.existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    // With the separator, a file that stands where a folder should is refused too.
    fs.accessSync(folder + sep, fs.constants.W_OK);
  });
}

type Written = [path: string, digest: string][];

function writtenBefore(pages: string): Written | undefined {
  let list: unknown;
  try {
    list = JSON.parse(fs.readFileSync(join(pages, listName), "utf8"));
  } catch {
    return undefined;
  }
  if (!isObject(list) || list.version !== 1 || !isObject(list.files)) return undefined;
  return Object.entries(list.files).flatMap(([path, digests]) =>
    [digests].flat().map((digest): Written[0] => [resolve(pages, path), String(digest)]),
  );
}

function byPath(written: Written): Map<string, string[]> {
  const digests = new Map<string, string[]>();
  for (const [path, digest] of written) digests.set(path, [...(digests.get(path) ?? []), digest]);
  return digests;
}

export class Destination {
  private readonly before: Written;
  private readonly digests: Map<string, string[]>;

  /** Throws if the marks could not be written, so that it is known before the long work. All paths are real. */
  constructor(
    course: string,
    files: string[],
    private readonly pages?: string,
  ) {
    const list = pages === undefined ? [] : writtenBefore(pages);
    this.before = list ?? [];
    this.digests = byPath(this.before);
    for (const path of files) {
      refuseIfPublished(path, course);
      this.checkReplaceable(path);
    }
    if (pages === undefined) return;

    refuseIfPublished(pages, course);
    checkWritable(join(pages, listName));
    if (!list && fs.existsSync(pages) && !fs.readdirSync(pages).every(isLitter)) {
      throw new UsageError(
        `${pages} has files that Subpixel did not write, so it is left alone. Name a new or empty folder with --pages.`,
      );
    }
    for (const path of this.earlierPages()) this.checkReplaceable(path);
  }

  /** By real path. Pages of an earlier run that this one does not have are deleted. */
  write(files: ReadonlyMap<string, string>): void {
    for (const path of files.keys()) this.checkReplaceable(path);
    const now: Written = [...files].map(([path, text]) => [path, digestOf(text)]);
    // The list comes first, so that a run that is cut short can be made again.
    this.writeList([...this.before, ...now]);
    for (const [path, text] of files) this.writeFile(path, text);
    for (const path of this.earlierPages()) {
      if (!files.has(path) && this.isAsWritten(path)) fs.rmSync(path);
    }
    this.writeList(now);
  }

  private earlierPages(): string[] {
    const { pages } = this;
    return [...this.digests.keys()].filter((path) => pages !== undefined && isWithin(path, pages));
  }

  private isAsWritten(path: string): boolean {
    const digests = this.digests.get(path) ?? [];
    return fs.existsSync(path) && digests.includes(digestOf(fs.readFileSync(path)));
  }

  private checkReplaceable(path: string): void {
    if (fs.existsSync(path) && !fs.statSync(path).isFile())
      throw new UsageError(`${path} is not a file. Name a file for the marks, such as marks.csv.`);
    checkWritable(path);
    if (!fs.existsSync(path) || fs.statSync(path).size === 0) return;
    const isListed = this.digests.has(path);
    if (isListed ? this.isAsWritten(path) : isEarlierOutput(path)) return;
    const reason = isListed
      ? "has been changed since it was written"
      : "was not written by Subpixel";
    throw new UsageError(
      `${path} ${reason}, so it is left alone. Move it, or choose another name.`,
    );
  }

  private writeList(written: Written): void {
    const { pages } = this;
    if (pages === undefined) return;
    const named: Written = written.map(([path, digest]) => [
      relative(pages, path).replaceAll(sep, "/"),
      digest,
    ]);
    const files = Object.fromEntries(byPath(named));
    this.writeFile(join(pages, listName), writeJsonFile(listFormat, 1, { files }));
  }

  private writeFile(path: string, text: string): void {
    writing(path, () => {
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, text);
    });
  }
}
