// The list of files and folders. A folder's path ends in /.

import { folderOf, inListOrder, nameOf } from "../../../core/project/paths.ts";
import { element } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import type { Workspace } from "../workspace.ts";
import { indexAfterKey, lockSign, type Mark, markSign, marksOf, scrollWithin } from "./parts.ts";

export interface TreeEvents {
  /** A file has been chosen, by the keyboard or else by the pointer. */
  onOpen(isByKey: boolean): void;
  onRename(): void;
  onRemove(): void;
}

/** The outermost first. */
function foldersAround(path: string): string[] {
  const folder = folderOf(path.slice(0, -1));
  return folder === "" ? [] : [...foldersAround(folder), folder];
}

export class FileTree {
  readonly element = element("div", {
    class: "file-tree",
    role: "tree",
    "aria-label": t("project.files"),
  });
  /** The row that Rename and Remove act on. */
  selected: string | undefined;

  private readonly folded = new Set<string>();
  private rows: string[] = [];
  private followed: string | undefined;
  private shown = "";

  constructor(
    private readonly workspace: Workspace,
    private readonly events: TreeEvents,
  ) {
    this.element.addEventListener("keydown", this.takeKey.bind(this));
  }

  focus(): void {
    this.element.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }

  render(): void {
    const { files, current } = this.workspace;
    if (current !== this.followed && current !== undefined) {
      this.selected = current;
      for (const folder of foldersAround(current)) this.folded.delete(folder);
    }
    this.followed = current;
    const marks = marksOf(this.workspace);
    const identity = JSON.stringify([
      [...files.keys()],
      current,
      this.selected,
      [...this.folded],
      [...marks],
    ]);
    if (identity === this.shown) return;
    this.shown = identity;

    const paths = inListOrder(files.keys()).flatMap((path) => [...foldersAround(path), path]);
    this.rows = [...new Set(paths)].filter(
      (path) => !foldersAround(path).some((folder) => this.folded.has(folder)),
    );
    if (!this.rows.includes(this.selected ?? ""))
      this.selected = this.rows.find((path) => path === current);
    const hadFocus = this.element.contains(document.activeElement);
    this.element.hidden = this.rows.length === 0;
    this.element.replaceChildren(...this.rows.map((path) => this.rowOf(path, marks.get(path))));
    if (hadFocus) this.focus();
    scrollWithin(this.element, this.element.querySelector("[aria-selected=true]"));
  }

  private rowOf(path: string, mark: Mark | undefined): HTMLElement {
    const isFolder = path.endsWith("/");
    const depth = foldersAround(path).length;
    const row = element(
      "div",
      {
        role: "treeitem",
        title: path,
        tabindex: path === (this.selected ?? this.rows[0]) ? 0 : -1,
        "aria-level": depth + 1,
        "aria-selected": String(path === this.selected),
        ...(isFolder && { "aria-expanded": String(!this.folded.has(path)) }),
        ...(path === this.workspace.current && { "aria-current": "true" }),
      },
      element("span", {}, nameOf(isFolder ? path.slice(0, -1) : path)),
      lockSign(this.workspace, path),
      markSign(mark),
    );
    row.style.setProperty("--depth", String(depth));
    row.addEventListener("click", () => {
      this.activate(path, false);
    });
    return row;
  }

  private activate(path: string, isByKey: boolean): void {
    this.selected = path;
    if (!path.endsWith("/")) this.workspace.open(path);
    else if (!this.folded.delete(path)) this.folded.add(path);
    this.render();
    if (!path.endsWith("/")) this.events.onOpen(isByKey);
  }

  private takeKey(event: KeyboardEvent): void {
    const { key } = event;
    const path = (this.selected ??= this.rows[0] ?? "");
    const index = this.rows.indexOf(path);
    const isOpenFolder = path.endsWith("/") && !this.folded.has(path);
    const next = indexAfterKey(key, "column", index, this.rows.length);
    if (next !== undefined) this.selected = this.rows[next];
    else if (key === "Enter" || key === " ") this.activate(path, true);
    else if (key === "ArrowRight" && isOpenFolder) this.selected = this.rows[index + 1];
    else if (key === "ArrowRight") this.folded.delete(path);
    else if (key === "ArrowLeft" && isOpenFolder) this.folded.add(path);
    else if (key === "ArrowLeft") this.selected = foldersAround(path).at(-1) ?? path;
    else if (key === "F2") this.events.onRename();
    else if (key === "Delete") this.events.onRemove();
    else return;
    event.preventDefault();
    this.render();
  }
}
