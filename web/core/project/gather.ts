// Makes a project of files as people really keep them. A file is read only once it is known to be
// wanted, and to fit.

import { Refusal } from "../engine/refusal.ts";
import type { Translate } from "../text/messages.ts";
import {
  isBuildOutput,
  isDocument,
  isHidden,
  isInBuildFolder,
  isSource,
  isText,
} from "./file-kinds.ts";
import type { Content, Files } from "./files.ts";
import { limitProblem, mostBytes, mostFiles, sizeProblem, tooManyFiles } from "./limits.ts";
import {
  cleanPath,
  extensionOf,
  includesIn,
  isValidPath,
  nameOf,
  withoutExtension,
} from "./paths.ts";

/** A file that has yet to be read. */
export interface Found {
  path: string;
  /** In bytes. */
  size: number;
  read(): Promise<Content>;
  /** Known of a file that Subpixel saved, which then comes back as it was. */
  savedAs?: "text" | "data";
}

export interface Gathered {
  files: Files;
  /** Build output and documents. Hidden files are not even named. */
  ignored: string[];
  /** Files that no C includes, and that would have taken the project past a limit. */
  tooLarge: string[];
}

export interface Reader {
  t: Translate;
  /** `decodeText`, which a page fetches when it is first needed. */
  decode(bytes: Uint8Array): Promise<string>;
}

/** Past this many, whatever they are, it is not a project's folder. */
const mostFound = 20_000;

/** With clean paths, and without hidden files. It stops early if there are too many. */
export async function listFound(
  all: AsyncIterable<Found> | Iterable<Found>,
  t: Translate,
): Promise<Found[]> {
  const listed = new Map<string, Found>();
  let count = 0;
  let sourceCount = 0;
  for await (const found of all) {
    const path = cleanPath(found.path);
    if (++count > mostFound || sourceCount > mostFiles) throw new Refusal(tooManyFiles(t));
    if (isHidden(path) && !found.savedAs) continue;
    if (!isValidPath(path))
      throw new Refusal(t("project.badPath", { path: found.path.slice(0, 80) }));
    if (listed.has(path)) throw new Refusal(t("project.twice", { path }));
    listed.set(path, { ...found, path });
    if (isSource(path) && !isInBuildFolder(path)) sourceCount++;
  }
  return [...listed.values()];
}

class Gatherer {
  readonly files = new Map<string, Content>();
  private readonly sizes = new Map<string, number>();
  /** The files that have not been taken, by their names in lower case. */
  private readonly waiting = new Map<string, Found[]>();

  constructor(
    all: readonly Found[],
    private readonly reader: Reader,
  ) {
    for (const found of all) {
      const name = nameOf(found.path).toLowerCase();
      const namesakes = this.waiting.get(name) ?? [];
      namesakes.push(found);
      this.waiting.set(name, namesakes);
    }
  }

  /** These, and all that they include. */
  async takeWithIncludes(first: readonly Found[]): Promise<void> {
    let wanted = first;
    let areIncluded = false;
    while (wanted.length > 0) {
      const contents = await this.take(wanted, areIncluded);
      const names = contents.flatMap((each) => (typeof each === "string" ? includesIn(each) : []));
      wanted = names.flatMap((name) => this.claim(nameOf(cleanPath(name)).toLowerCase()));
      areIncluded = true;
    }
  }

  /** As many as fit, the smallest first. Returns the rest. */
  async takeIfRoom(optional: readonly Found[]): Promise<Found[]> {
    const sorted = [...optional].sort((one, other) => one.size - other.size);
    let room = mostBytes - [...this.sizes.values()].reduce((sum, size) => sum + size, 0);
    const fitting = sorted
      .slice(0, mostFiles - this.sizes.size)
      .filter(({ size }) => (room -= size) >= 0);
    await this.take(fitting, false);
    return sorted.slice(fitting.length);
  }

  /** A converter such as grit leaves a header and its C file together in the build's folder. */
  private claim(name: string): Found[] {
    const names = extensionOf(name) === "h" ? [name, `${withoutExtension(name)}.c`] : [name];
    return names.flatMap((each) => {
      const namesakes = this.waiting.get(each) ?? [];
      this.waiting.delete(each);
      if (namesakes.some(({ path }) => this.files.has(path))) {
        // A copy in the build's folder is not the one that is meant.
        return namesakes.filter(({ path }) => !this.files.has(path) && !isInBuildFolder(path));
      }
      return namesakes;
    });
  }

  async take(wanted: readonly Found[], areIncluded: boolean): Promise<Content[]> {
    for (const { path, size } of wanted) this.sizes.set(path, size);
    const problem = sizeProblem(this.sizes, this.reader.t);
    if (problem !== undefined) throw new Refusal(problem);
    return Promise.all(
      wanted.map(async (found) => {
        const content = await this.contentOf(found, areIncluded);
        this.files.set(found.path, content);
        return content;
      }),
    );
  }

  private async contentOf(found: Found, isIncluded: boolean): Promise<Content> {
    const content = await found.read();
    if (typeof content === "string" || found.savedAs === "data") return content;
    const holdsText = found.savedAs === "text" || isIncluded || isText(found.path, content);
    return holdsText ? this.reader.decode(content) : content;
  }
}

function leftByBuild(all: readonly Found[]): (found: Found) => boolean {
  const paths = new Set(all.map(({ path }) => path));
  const hasOtherC = [...paths].some((path) => extensionOf(path) === "c" && !isInBuildFolder(path));
  // GCC's -save-temps leaves both.
  const isListing = (path: string): boolean =>
    path.endsWith(".s") && paths.has(`${withoutExtension(path)}.i`);
  return ({ path, savedAs }) =>
    !savedAs && (isBuildOutput(path) || isListing(path) || (hasOtherC && isInBuildFolder(path)));
}

/**
 * `all` is from `listFound`. Unless it `wantsAll`, a file that the program can do without is left
 * out where it would pass a limit. Throws a `Refusal`.
 */
export async function gather(
  all: readonly Found[],
  reader: Reader,
  wantsAll = false,
): Promise<Gathered> {
  const isLeftByBuild = leftByBuild(all);
  const gatherer = new Gatherer(all, reader);
  const { files } = gatherer;
  const isNeeded = (found: Found): boolean =>
    found.savedAs !== undefined || (isSource(found.path) && !isLeftByBuild(found));
  const isIgnored = (found: Found): boolean =>
    !found.savedAs && (isLeftByBuild(found) || (!wantsAll && isDocument(found.path)));

  const wanted = wantsAll ? all.filter((found) => !isIgnored(found)) : [];
  const early = sizeProblem(new Map(wanted.map(({ path, size }) => [path, size])), reader.t);
  if (early !== undefined) throw new Refusal(early);

  await gatherer.takeWithIncludes(all.filter(isNeeded));
  const rest = all.filter(({ path }) => !files.has(path));
  const optional = rest.filter((found) => !isIgnored(found));
  if (wantsAll) await gatherer.take(optional, false);
  const tooLarge = wantsAll ? [] : await gatherer.takeIfRoom(optional);

  // Text may have grown as it became UTF-8.
  const problem = limitProblem(files, reader.t);
  if (problem !== undefined) throw new Refusal(problem);
  const inOrder = all.flatMap(({ path }) => (files.has(path) ? [path] : []));
  return {
    files: new Map(inOrder.map((path) => [path, files.get(path) ?? ""])),
    ignored: rest.filter(isIgnored).map(({ path }) => path),
    tooLarge: tooLarge.map(({ path }) => path),
  };
}
