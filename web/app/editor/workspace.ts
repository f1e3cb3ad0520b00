// A program's files as they are being edited: which are open, which is shown, and what is marked.

import { keymap } from "@codemirror/view";
import type { CodeReport } from "../../core/bridge/shapes.ts";
import type { TaskFiles } from "../../core/grading/program/task-files.ts";
import { Bookmarks } from "../../core/project/bookmarks.ts";
import { moved } from "../../core/project/changes.ts";
import { isC } from "../../core/project/file-kinds.ts";
import type { Files } from "../../core/project/files.ts";
import { namesAt, type Scope } from "../../core/project/names.ts";
import { extensionOf, fileWithMain, inListOrder, nameOf } from "../../core/project/paths.ts";
import type { Place } from "../../core/project/search.ts";
import { playgroundGroup } from "../../core/work/drafts.ts";
import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { completion } from "./completion.ts";
import type { Definitions } from "./definitions.ts";
import { Editor } from "./editor.ts";
import { FileViewer } from "./file-viewer.ts";
import type { Margin } from "./margin.ts";
import { navigationKeys, targetOf } from "./navigation.ts";
import { Note } from "./note.ts";

export interface WorkspaceEvents {
  /** `typedIn` is left out for a change to the list of files. */
  onEdit(files: Files, typedIn?: string): void;
  onBreakpoints(): void;
  /** Has what was just typed compiled. */
  catchUp(): void;
}

const builtInHeader = "gba.h";
const mostTabsAtFirst = 12;

export class Workspace {
  readonly element: HTMLElement;
  readonly editor: Editor;
  readonly viewer = new FileViewer();
  readonly note = new Note(this.focus.bind(this));
  files: Files = new Map();
  tabs: string[] = [];
  /** The file that is shown. */
  current: string | undefined;
  /** The places that jumps have left, the latest last. */
  trail: Place[] = [];
  report: Pick<CodeReport, "error" | "warnings"> & { held?: Place } = { error: null, warnings: [] };
  /** Called after any of the above has changed. */
  onChange: (isAnotherProgram: boolean) => void = () => undefined;
  /** Returns false where there is no search of our own, and the browser's should open. */
  onSearch = (): boolean => false;

  /** For a .gba file that has been dropped or picked. */
  takeRom: ((file: File) => Promise<void>) | undefined;

  private marginOf: ((file: string) => Margin) | undefined;
  private readonly bookmarks: Bookmarks;
  private readonly isPlayground: boolean;
  private shownReport = "";
  private hasBeenTypedIn = false;

  constructor(
    group: string,
    /** For a program task. */
    readonly taskFiles: TaskFiles | undefined,
    private readonly definitions: Definitions,
    private readonly events: WorkspaceEvents,
  ) {
    this.bookmarks = new Bookmarks(group);
    this.isPlayground = group === playgroundGroup;
    const completer = {
      namesAt: (line: number, before: string) =>
        namesAt(definitions.all(), this.scope(line, before)),
      headers: () =>
        [...this.readable().keys()].filter((path) => extensionOf(path) === "h").map(nameOf),
    };
    const search = (): boolean => this.onSearch();
    // The browser would save the page, without the code.
    const explainSaving = (): boolean => {
      if (this.isPlayground) this.note.show({ words: t("project.savedAsTyped") });
      return this.isPlayground;
    };
    this.editor = new Editor(
      t("editor.editor"),
      { onEdit: this.takeEdit.bind(this), onBreakpoints: this.takeBreakpoints.bind(this) },
      [
        navigationKeys(this.goToDefinition.bind(this), this.goBack.bind(this)),
        keymap.of([
          { key: "Mod-f", run: search, shift: search },
          { key: "Mod-s", run: explainSaving },
        ]),
      ],
      completion(completer, this.isPlayground),
    );
    this.element = element(
      "div",
      { class: "code-sheet" },
      this.editor.element,
      this.editor.symbolRow,
      this.viewer.element,
    );
  }

  /** Another program, or another tab's version of this one. */
  load(files: Files): void {
    this.files = files;
    this.editor.startProgram(this.bookmarks.breakpointsIn(files));
    this.trail = [];
    this.report = { error: null, warnings: [] };
    this.note.clear();
    const [current, ...tabs] = this.bookmarks.tabsIn(files);
    this.tabs = current === undefined ? this.firstTabs() : tabs;
    this.show(current ?? this.firstFile(), true);
  }

  /** Adds, replaces or removes files, as an edit. `shown` is then opened. */
  change(files: Files, shown?: string): void {
    this.files = files;
    const { breakpoints } = this.editor;
    this.editor.breakpoints = new Map([...breakpoints].filter(([path]) => files.has(path)));
    this.tabs = this.tabs.filter((path) => files.has(path));
    this.trail = this.trail.filter(({ file }) => files.has(file));
    const staying = files.has(this.current ?? "") ? this.current : this.tabs.at(-1);
    this.bookmarks.keepBreakpoints(files, this.editor.breakpoints);
    this.events.onEdit(files);
    this.show(shown ?? staying ?? this.firstFile());
  }

  /** `moves` has the new paths by the old. */
  move(moves: ReadonlyMap<string, string>): void {
    const newPath = (path: string): string => moves.get(path) ?? path;
    this.editor.move(moves);
    this.tabs = this.tabs.map(newPath);
    this.change(moved(this.files, moves), this.current && newPath(this.current));
  }

  isReadOnly(path: string): boolean {
    return this.taskFiles?.readOnly.has(path) ?? false;
  }

  /** Why the student may not make, change or remove one of these files. */
  lockProblem(paths: Iterable<string>): string | undefined {
    const path = [...paths].find((each) => this.taskFiles?.allows(each) === false);
    if (path === undefined) return undefined;
    return this.isReadOnly(path)
      ? t("project.readOnly", { path })
      : t("project.reserved", { path });
  }

  open(path: string): void {
    if (path !== this.current && this.readable().has(path)) this.show(path);
  }

  closeTab(path: string): void {
    const index = this.tabs.indexOf(path);
    this.tabs = this.tabs.filter((each) => each !== path);
    this.show(path === this.current ? (this.tabs[index] ?? this.tabs.at(-1)) : this.current);
  }

  focus(): void {
    if (this.viewer.element.hidden) this.editor.focus();
    else this.viewer.element.focus();
  }

  goTo(place: Place): void {
    if (this.current !== undefined && this.viewer.element.hidden) {
      const { line, column } = this.editor.cursor();
      this.trail.push({ file: this.current, line, column });
    }
    this.jump(place);
  }

  /** Returns whether there was anywhere to go. */
  goBack(): boolean {
    const place = this.trail.pop();
    if (place) this.jump(place);
    return place !== undefined;
  }

  goToDefinition(): void {
    if (!this.viewer.element.hidden) return;
    this.events.catchUp();
    const { line, before, after } = this.editor.cursor();
    const scope = this.scope(line, before);
    const target = targetOf(this.definitions.all(), scope, after, builtInHeader);
    this.note.fade();
    if (typeof target === "string") this.note.show({ words: target });
    else this.goTo(target);
    this.focus();
  }

  fillMargin(marginOf: ((file: string) => Margin) | undefined): void {
    this.marginOf = marginOf;
    this.editor.showMargin(marginOf?.(this.current ?? ""));
  }

  /** The next report is marked even if it is the same as the last. */
  forgetMarks(): void {
    this.shownReport = "";
  }

  mark(report: CodeReport | undefined): void {
    const { state, file = "", line = 0, error = null, warnings = [] } = report ?? {};
    const held = state === "held" ? { file, line } : undefined;
    const marked = { error: held ? null : error, warnings, held };
    const identity = JSON.stringify(marked);
    if (identity === this.shownReport) return;
    this.shownReport = identity;
    const hasMoved = JSON.stringify(held) !== JSON.stringify(this.report.held);
    this.report = marked;
    const isTyping = this.hasBeenTypedIn && this.element.contains(document.activeElement);
    // The debugger must not take the editor away from someone who is typing in another file.
    if (held && hasMoved && !isTyping) this.open(held.file);
    this.showMarks();
    this.onChange(false);
  }

  /** The project's files, and the header that it may include without having it. */
  private readable(): Files {
    const hasOwn = [...this.files.keys()].some(
      (path) => nameOf(path).toLowerCase() === builtInHeader,
    );
    return hasOwn || !(this.isPlayground || this.taskFiles)
      ? this.files
      : new Map(this.files).set(builtInHeader, this.definitions.gbaHeader());
  }

  private scope(line: number, before: string): Scope {
    return { files: this.readable(), file: this.current ?? "", line, before };
  }

  private firstFile(): string | undefined {
    const paths = inListOrder(this.files.keys());
    const wanted = paths.find((path) => path === this.taskFiles?.opens) ?? fileWithMain(this.files);
    return wanted ?? paths.find((path) => extensionOf(path) === "c") ?? paths[0];
  }

  /** A task's box seldom has room for the list of files, so its tabs show what there is. */
  private firstTabs(): string[] {
    const paths = this.taskFiles ? inListOrder(this.files.keys()).filter(isC) : [];
    const first = this.firstFile();
    const rank = (path: string): number => (path === first ? -1 : Number(this.isReadOnly(path)));
    return paths.sort((one, other) => rank(one) - rank(other)).slice(0, mostTabsAtFirst);
  }

  private jump(place: Place): void {
    this.open(place.file);
    if (this.current === place.file && this.viewer.element.hidden) this.editor.goTo(place);
    this.onChange(false);
  }

  private show(path: string | undefined, isAnotherProgram = false): void {
    this.current = path;
    this.hasBeenTypedIn = false;
    if (path !== undefined && !this.tabs.includes(path)) this.tabs.push(path);
    this.bookmarks.keepTabs(this.files, path === undefined ? [] : [path, ...this.tabs]);
    const content = this.readable().get(path ?? "");
    this.viewer.element.hidden = typeof content === "string";
    this.element.classList.toggle("has-no-text", typeof content !== "string");
    this.editor.leave();
    if (path === undefined || content === undefined) this.viewer.showNothing();
    else if (typeof content === "string")
      this.editor.show(path, content, !this.files.has(path) || this.isReadOnly(path));
    else this.viewer.show(path, content);
    if (path === builtInHeader && !this.files.has(path))
      this.note.show({ words: t("project.builtIn") });
    else if (path !== undefined && this.isReadOnly(path))
      this.note.show({ words: t("project.readOnly", { path }) });
    else if (!isAnotherProgram) this.note.fade();
    this.showMarks();
    this.fillMargin(this.marginOf);
    this.onChange(isAnotherProgram);
  }

  private showMarks(): void {
    const { error, warnings, held } = this.report;
    const isHere = ({ file }: Place): boolean => file === this.current;
    this.editor.mark({
      error: error && isHere(error) && error.line > 0 ? error : null,
      warnings: warnings.filter(isHere),
      heldLine: held && isHere(held) ? held.line : undefined,
    });
  }

  private takeEdit(path: string, text: string): void {
    this.files = new Map(this.files).set(path, text);
    this.hasBeenTypedIn = true;
    this.note.fade();
    this.bookmarks.keepBreakpoints(this.files, this.editor.breakpoints);
    this.events.onEdit(this.files, path);
    this.onChange(false);
  }

  private takeBreakpoints(): void {
    this.bookmarks.keepBreakpoints(this.files, this.editor.breakpoints);
    this.events.onBreakpoints();
    this.onChange(false);
  }
}
