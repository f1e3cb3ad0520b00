// `subpixel grade`: reads a class's hand-ins, marks them, and writes the marks.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Language, matchLanguage } from "../../core/text/language.ts";
import { readClassList } from "../grade/input/class-list.ts";
import { filesIn } from "../grade/input/folders.ts";
import { markClass } from "../grade/mark-class.ts";
import { marksCsv } from "../grade/output/csv.ts";
import { Destination, isEarlierOutput, realPath } from "../grade/output/destination.ts";
import { resultsJson } from "../grade/output/gradescope.ts";
import { studentPage } from "../grade/output/student-page.ts";
import { summaryPage } from "../grade/output/summary-page.ts";
import { summaryLines } from "../grade/output/terminal.ts";
import { fileNamesOf } from "../grade/output/text.ts";
import { counts, type Row } from "../grade/rows.ts";
import { languageOfLessons, openScheme, type Scheme } from "../grade/scheme.ts";
import { languages } from "../locales/catalogue.ts";
import { type Course, readCourse } from "../site/course.ts";
import { isSiteFolder } from "../site/output.ts";
import { UsageError } from "../source-file.ts";

export interface GradeOptions {
  csv?: string;
  pages?: string;
  gradescope?: string;
  lesson?: string[];
  class?: string;
  lang?: string;
  "show-private"?: boolean;
}

type Places = Pick<GradeOptions, "csv" | "pages" | "gradescope">;

const summaryName = "summary.html";

function languageOf(course: Course, { lang: wanted, lesson }: GradeOptions): Language {
  const language =
    wanted === undefined ? languageOfLessons(course, lesson) : matchLanguage(wanted, languages);
  if (language) return language;
  throw new UsageError(
    `--lang takes one of: ${languages.join(", ")}. “${wanted ?? ""}” is not one of them.`,
  );
}

/** An autograder wants its results and nothing else. */
function placesOf({ csv, pages, gradescope }: GradeOptions): Places {
  const table = csv ?? (gradescope === undefined ? "marks.csv" : undefined);
  const folder = pages ?? table?.replace(/(\.csv)?$/i, "-pages");
  const real = (path?: string): string | undefined => (path === undefined ? path : realPath(path));
  const places = { csv: real(table), pages: real(folder), gradescope: real(gradescope) };
  const paths = Object.values(places).filter((path) => path !== undefined);
  if (new Set(paths).size < paths.length)
    throw new UsageError("--csv, --pages and --gradescope each need a place of their own.");
  return places;
}

function outputsOf(rows: Row[], scheme: Scheme, places: Places): Map<string, string> {
  const { csv, pages, gradescope } = places;
  const files = new Map<string, string>();
  if (csv !== undefined) files.set(csv, marksCsv(rows, scheme));
  if (gradescope !== undefined) files.set(gradescope, resultsJson(rows, scheme));
  if (pages === undefined) return files;

  const names = fileNamesOf(rows.filter(counts));
  const addresses = new Map<Row, string>();
  for (const [row, name] of names) {
    const address = `students/${name}.html`;
    addresses.set(row, address);
    files.set(join(pages, address), studentPage(row, scheme));
    if (gradescope !== undefined && names.size > 1)
      files.set(join(pages, "gradescope", name, "results.json"), resultsJson([row], scheme));
  }
  return files.set(join(pages, summaryName), summaryPage(rows, scheme, addresses));
}

function placeLines({ csv, pages, gradescope }: Places, students: number, { t }: Scheme): string[] {
  const lines = [];
  if (csv !== undefined) lines.push(t("grade.terminal.csv", { path: csv }));
  if (pages !== undefined) {
    lines.push(t("grade.terminal.summary", { path: join(pages, summaryName) }));
    lines.push(t("grade.terminal.pages", { path: join(pages, "students") }));
  }
  if (gradescope === undefined) return lines;
  lines.push(t("grade.terminal.results", { path: gradescope }));
  return students > 1 ? [...lines, t("grade.terminal.severalResults")] : lines;
}

/** Returns the lines to print. `onProgress` hears how many files have been read. */
export async function grade(
  courseFolder: string,
  source: string,
  options: GradeOptions,
  onProgress?: (count: number) => void,
): Promise<string[]> {
  if (!existsSync(source))
    throw new UsageError(`There is no ${source}. Name the folder or the zip of the hand-ins.`);
  const course = readCourse(courseFolder);
  const language = languageOf(course, options);
  const classList = options.class === undefined ? undefined : readClassList(options.class);
  const places = placesOf(options);
  const files = [places.csv, places.gradescope].filter((path) => path !== undefined);
  const destination = new Destination(courseFolder, files, places.pages);
  const scheme = await openScheme(course, language, options.lesson);
  scheme.showsPrivate = options["show-private"];

  const own = [courseFolder, options.class ?? [], files].flat().map(realPath);
  const isOwn = (path: string): boolean =>
    own.includes(path) || isEarlierOutput(path) || isSiteFolder(path);
  const rows = await markClass(filesIn(source, isOwn), scheme, { classList, onProgress });
  if (rows.length === 0) throw new UsageError(`${source} has no files to mark.`);

  destination.write(outputsOf(rows, scheme, places));
  return [...summaryLines(rows, scheme), ...placeLines(places, rows.filter(counts).length, scheme)];
}
