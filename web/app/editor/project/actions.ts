// What the student can do to a project's files. Whatever replaces or removes one can be undone.

import { Refusal } from "../../../core/engine/refusal.ts";
import {
  movesOf,
  newPathProblem,
  pathsUnder,
  placed,
  typedPath,
  undone,
  without,
} from "../../../core/project/changes.ts";
import { cleanTitle, type Files, programOf, type Project } from "../../../core/project/files.ts";
import { isSource } from "../../../core/project/file-kinds.ts";
import { gather, type Gathered, listFound } from "../../../core/project/gather.ts";
import { limitProblem, mostFiles } from "../../../core/project/limits.ts";
import { openFound } from "../../../core/project/open.ts";
import {
  extensionOf,
  fileWithMain,
  nameOf,
  withoutExtension,
} from "../../../core/project/paths.ts";
import { filesInZip } from "../../../core/project/zip.ts";
import { t } from "../../common/locale.ts";
import type { ProgramMenu } from "../program-menu.ts";
import type { Workspace } from "../workspace.ts";
import { type Chosen, filesIn, pageReader, saveZip } from "./disk.ts";

const otherArchives = ["rar", "7z", "tar", "gz", "tgz", "xz", "bz2", "lzh"];
const mostNamed = 4;

function inWords(paths: readonly string[]): string {
  const names = paths.slice(0, mostNamed).join(", ");
  const count = paths.length - mostNamed;
  return count > 0 ? t("project.andMore", { names, count }) : names;
}

function leftOutInWords({ ignored, tooLarge }: Gathered): string {
  return (
    (ignored.length > 0 ? t("project.ignored", { names: inWords(ignored) }) : "") +
    (tooLarge.length > 0 ? t("project.noRoom", { names: inWords(tooLarge), mostFiles }) : "")
  );
}

/** A file that was chosen by itself, and not as a folder's only one. */
function loneFile([first, second]: readonly Chosen[]): File | undefined {
  return first instanceof File && !second && !first.webkitRelativePath ? first : undefined;
}

/** Those for other consoles too, so that the student is told what they are. */
export function isRom(file: Chosen | undefined): boolean {
  return ["gba", "agb", "mb", "gb", "gbc", "nds"].includes(extensionOf(file?.name ?? ""));
}

export class Actions {
  constructor(
    private readonly workspace: Workspace,
    private readonly menu: ProgramMenu,
  ) {}

  /** This and the next two return the reason if they are refused. */
  create(typed: string): string | undefined {
    const { files } = this.workspace;
    const path = typedPath(typed);
    if (/[\\/]\s*$/.test(typed)) return t("project.folderNeedsFile");
    const changed = new Map(files).set(path, "");
    const problem =
      newPathProblem(files, path, t) ??
      this.workspace.lockProblem([path]) ??
      limitProblem(changed, t);
    if (problem === undefined) this.workspace.change(changed, path);
    return problem;
  }

  /** `from` is a file, or a folder with its /. */
  rename(from: string, typed: string): string | undefined {
    const { files } = this.workspace;
    const moves = movesOf(files, from, typedPath(typed));
    const locked = this.workspace.lockProblem([...moves].flat());
    if (locked !== undefined) return locked;
    const staying = without(files, [...moves.keys()]);
    for (const path of moves.values()) {
      const problem = newPathProblem(staying, path, t);
      if (problem !== undefined) return problem;
    }
    if ([...moves].some(([old, path]) => old !== path)) this.workspace.move(moves);
    return undefined;
  }

  /** Adds or replaces files. */
  put(arriving: Files, aside = ""): string | undefined {
    const { files, note } = this.workspace;
    const changed = new Map([...files, ...arriving]);
    const problem = this.workspace.lockProblem(arriving.keys()) ?? limitProblem(changed, t);
    if (problem !== undefined) return problem;
    const paths = [...arriving.keys()];
    const added = paths.filter((path) => !files.has(path));
    const replaced = paths.filter((path) => files.has(path));
    this.workspace.change(changed, paths[0]);
    const words =
      (added.length > 0 ? t("project.added", { names: inWords(added) }) : "") +
      (replaced.length > 0 ? t("project.replaced", { names: inWords(replaced) }) : "");
    note.show({ words: words + aside, undo: this.undoer(files, changed, paths) });
    return undefined;
  }

  remove(path: string): void {
    const { files, note } = this.workspace;
    const paths = pathsUnder(files, path);
    const locked = this.workspace.lockProblem(paths);
    if (locked !== undefined) {
      note.warn(locked);
      return;
    }
    const changed = without(files, paths);
    this.workspace.change(changed);
    const words = t("project.removed", { names: path });
    note.show({ words, undo: this.undoer(files, changed, paths) });
  }

  /** As a new draft. */
  openProject({ files, title }: Project): void {
    this.menu.change((choice) => {
      choice.addDraft(
        programOf(this.workspace.taskFiles?.adopted(files) ?? files),
        cleanTitle(title),
      );
    });
    this.menu.onChoose();
  }

  retitle(typed: string): void {
    const title = cleanTitle(typed);
    if (title === this.menu.choice.current.title) return;
    this.menu.change((choice) => {
      choice.rename(title);
    });
    // The lab's links carry the title.
    this.workspace.change(this.workspace.files);
  }

  save(): void {
    const { files } = this.workspace;
    this.attempt(saveZip({ files, title: this.menu.choice.current.title }));
  }

  /** As a new project. With `mayAdd`, as for a drop, what is not a program by itself joins this one. */
  open(chosen: readonly Chosen[], mayAdd = false): void {
    const lone = loneFile(chosen);
    const { takePicture } = this.workspace.viewer;
    const { takeRom } = this.workspace;
    if (lone && extensionOf(lone.name) === "png" && takePicture) takePicture(lone);
    else if (lone && isRom(lone) && takeRom) this.attempt(takeRom(lone));
    else if (chosen.length > 0) this.attempt(this.openChosen(chosen, mayAdd));
  }

  /** To the open project, in `folder`. */
  add(chosen: readonly Chosen[], folder = ""): void {
    if (chosen.length > 0) this.attempt(this.addChosen(chosen, folder));
  }

  private async openChosen(chosen: readonly Chosen[], mayAdd: boolean): Promise<void> {
    const lone = loneFile(chosen);
    const name = lone?.name ?? "";
    if (otherArchives.includes(extensionOf(name)))
      throw new Refusal(t("project.otherArchive", { name }));
    const zip = extensionOf(name) === "zip" ? lone : undefined;
    const found = zip ? filesInZip(zip, pageReader) : filesIn(chosen);
    const opened = await openFound(found, pageReader);
    const { files } = opened;

    const main = fileWithMain(files);
    const own = this.workspace.files;
    const isNewVersion = own.size > 1 && [...own.keys()].some((path) => nameOf(path) === name);
    if (mayAdd && !zip && (main === undefined || isNewVersion)) return this.addChosen(chosen, "");
    if (![...files.keys()].some(isSource)) {
      const names = opened.folder ?? inWords(chosen.map((each) => each.name));
      throw new Refusal(t("project.noC", { name: zip?.name ?? names }));
    }
    const mainName = withoutExtension(nameOf(main ?? ""));
    const title = opened.folder ?? (zip ? withoutExtension(name) : mainName);
    this.openProject({ files, title: title === "main" ? undefined : title });
    const words = t("project.opened", { count: files.size }) + leftOutInWords(opened);
    this.workspace.note.show({ words, isWarning: opened.tooLarge.length > 0 });
  }

  private async addChosen(chosen: readonly Chosen[], folder: string): Promise<void> {
    const gathered = await gather(await listFound(filesIn(chosen), t), pageReader, true);
    const aside = leftOutInWords(gathered);
    if (gathered.files.size === 0) throw new Refusal(t("project.nothingAdded") + aside);
    const problem = this.put(placed(this.workspace.files, gathered.files, folder), aside);
    if (problem !== undefined) throw new Refusal(problem);
  }

  private attempt(act: Promise<void>): void {
    act.catch((error: unknown) => {
      this.workspace.note.warn(error instanceof Error ? error.message : String(error));
    });
  }

  private undoer(before: Files, after: Files, paths: readonly string[]): () => void {
    return () => {
      const { files, kept } = undone(before, after, this.workspace.files, paths);
      this.workspace.change(
        files,
        paths.find((path) => files.has(path)),
      );
      if (kept.length > 0)
        this.workspace.note.show({ words: t("project.keptEdited", { names: inWords(kept) }) });
    };
  }
}
