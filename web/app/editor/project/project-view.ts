// A project's editor with its tabs and its panel of files. For a single main.c, only the Files
// button shows.

import { filesOf, programOf } from "../../../core/project/files.ts";
import { mostFiles, sizeOf } from "../../../core/project/limits.ts";
import { folderOf } from "../../../core/project/paths.ts";
import { button, element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { sizeInWords } from "../file-viewer.ts";
import type { ProgramMenu } from "../program-menu.ts";
import type { Workspace } from "../workspace.ts";
import { Actions, isRom } from "./actions.ts";
import { BreakpointList } from "./breakpoint-list.ts";
import { listenToDrops } from "./disk.ts";
import { FileTree } from "./file-tree.ts";
import { NameForm } from "./name-form.ts";
import { SearchView } from "./search-view.ts";
import { Tabs } from "./tabs.ts";

const emptyProgram = "int main(void) {\n  return 0;\n}\n";
// As in project-panel.css: in less width than this, the panel is above the editor and not beside it.
const besideWidth = 600;

export class ProjectView {
  readonly element: HTMLElement;
  /** For the bar above the editor. */
  readonly button: HTMLElement;
  readonly actions: Actions;

  private readonly panel: HTMLElement;
  private readonly tabs: Tabs;
  private readonly tree: FileTree;
  private readonly search: SearchView;
  private readonly breakpoints: BreakpointList;
  private readonly nameForm: NameForm;
  private readonly title = element("input", {
    class: "project-title",
    "aria-label": t("project.title"),
    placeholder: t("project.untitled"),
    maxlength: 60,
  });
  private readonly usage = element("p", { class: "project-usage" });
  private readonly listening = new AbortController();
  private wasProject = false;

  /** `lab` takes drops. On a page of its own the whole page does, and in a task the editor. */
  constructor(
    private readonly workspace: Workspace,
    private readonly menu: ProgramMenu,
    lab: HTMLElement,
  ) {
    const actions = (this.actions = new Actions(workspace, menu));
    const makeWay = this.makeWay.bind(this);
    this.tabs = new Tabs(workspace);
    this.tree = new FileTree(workspace, {
      onOpen: (isByKey) => {
        makeWay();
        if (isByKey) workspace.focus();
      },
      onRename: this.askToRename.bind(this),
      onRemove: this.remove.bind(this),
    });
    this.search = new SearchView(workspace, makeWay);
    this.breakpoints = new BreakpointList(workspace, makeWay);
    this.nameForm = new NameForm(this.tree.focus.bind(this.tree));
    this.panel = this.buildPanel();
    const togglePanel = (): void => {
      this.showPanel(this.panel.hidden !== false);
    };
    this.button = button(t("project.files"), togglePanel, {
      class: "files-button",
      title: t("project.filesTip"),
    });
    const main = element("div", { class: "project-main" }, this.tabs.element, workspace.element);
    this.element = element(
      "div",
      { class: "project", "data-drop": t("project.drop") },
      this.panel,
      main,
    );
    this.showPanel(false);

    this.title.addEventListener("change", () => {
      actions.retitle(this.title.value);
    });
    workspace.onChange = this.render.bind(this);
    workspace.onSearch = () => {
      this.showPanel(true);
      this.search.start(workspace.editor.selectedText());
      return true;
    };
    const area = document.body.classList.contains("play") ? document.documentElement : lab;
    listenToDrops(
      workspace.taskFiles ? this.element : area,
      this.element,
      (chosen) => {
        // A link may run its program without the editor.
        if (workspace.taskFiles || lab.dataset.code === "editor" || isRom(chosen[0]))
          actions.open(chosen, true);
      },
      this.listening.signal,
    );
  }

  close(): void {
    this.listening.abort();
  }

  private buildPanel(): HTMLElement {
    const { actions } = this;
    const picker = (
      name: "add" | "open" | "openFolder",
      take: (files: File[]) => void,
    ): HTMLElement[] => {
      const input = element("input", { type: "file", multiple: "", hidden: "", name });
      input.webkitdirectory = name === "openFolder";
      input.addEventListener("change", () => {
        take([...(input.files ?? [])]);
        // Or choosing the same files again would do nothing.
        input.value = "";
      });
      return [button(t(`project.actions.${name}`), input.click.bind(input)), input];
    };
    const open = (files: File[]): void => {
      actions.open(files);
    };
    const startAnother = (): void => {
      actions.openProject({ files: filesOf(emptyProgram) });
      this.title.focus();
    };
    const fileActions = element(
      "div",
      { class: "file-actions" },
      button(t("project.actions.newFile"), this.askForNewFile.bind(this)),
      ...picker("add", (files) => {
        actions.add(files, folderOf(this.tree.selected ?? ""));
      }),
      button(t("project.actions.rename"), this.askToRename.bind(this)),
      button(t("project.actions.remove"), this.remove.bind(this)),
    );
    const projectActions = element(
      "div",
      { class: "project-actions" },
      ...picker("open", open),
      ...picker("openFolder", open),
      button(t("project.actions.save"), actions.save.bind(actions)),
      this.workspace.taskFiles ? "" : button(t("project.actions.newProject"), startAnother),
    );
    return element(
      "div",
      { class: "project-panel", role: "group", "aria-label": t("project.panel") },
      this.title,
      this.search.field,
      this.search.element,
      element("div", { class: "file-list" }, fileActions, this.nameForm.element, this.tree.element),
      this.breakpoints.element,
      projectActions,
      this.usage,
    );
  }

  private isBeside(): boolean {
    return this.element.clientWidth >= besideWidth;
  }

  /** Above the editor, the panel would push what is about to be shown out of sight. */
  private makeWay(): void {
    if (!this.isBeside()) this.showPanel(false);
  }

  private showPanel(isShown: boolean): void {
    this.panel.hidden = !isShown;
    this.button.setAttribute("aria-expanded", String(isShown));
    if (isShown) this.renderPanel();
  }

  private askForNewFile(): void {
    this.nameForm.ask(folderOf(this.tree.selected ?? ""), (typed) => {
      const problem = this.actions.create(typed);
      if (problem === undefined) this.workspace.focus();
      return problem;
    });
  }

  private askToRename(): void {
    const { selected } = this.tree;
    if (selected === undefined) return;
    const locked = this.workspace.lockProblem([selected].filter((path) => !path.endsWith("/")));
    if (locked !== undefined) {
      this.workspace.note.warn(locked);
      return;
    }
    this.nameForm.ask(selected.replace(/\/$/, ""), (typed) => {
      const problem = this.actions.rename(selected, typed);
      if (problem === undefined) this.tree.focus();
      return problem;
    });
  }

  private remove(): void {
    this.nameForm.close();
    if (this.tree.selected !== undefined) this.actions.remove(this.tree.selected);
  }

  private render(isAnotherProgram: boolean): void {
    const { files, tabs } = this.workspace;
    const isProject = typeof programOf(files) !== "string";
    if (isAnotherProgram) {
      this.nameForm.close();
      this.search.clear();
    }
    if (isProject && !this.wasProject) {
      // A new pane has no width until it is in the page.
      requestAnimationFrame(() => {
        if (this.isBeside()) this.showPanel(true);
      });
    }
    this.wasProject = isProject;
    this.tabs.element.hidden = !isProject && tabs.length === 1 && files.has(tabs[0] ?? "");
    this.tabs.render();
    if (!this.panel.hidden) this.renderPanel();
  }

  private renderPanel(): void {
    const { files } = this.workspace;
    if (document.activeElement !== this.title)
      this.title.value = this.menu.choice.current.title ?? "";
    this.tree.render();
    this.search.render();
    this.breakpoints.render();
    const size = sizeInWords(sizeOf(files));
    setText(this.usage, t("project.usage", { count: files.size, mostFiles, size }));
  }
}
