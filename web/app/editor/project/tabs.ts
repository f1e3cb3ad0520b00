// The row of open files, with the buttons that go to a definition and back.

import { nameOf } from "../../../core/project/paths.ts";
import { button, element } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import type { Workspace } from "../workspace.ts";
import { indexAfterKey, lockSign, type Mark, markSign, marksOf, scrollWithin } from "./parts.ts";

export class Tabs {
  readonly element: HTMLElement;

  private readonly list = element("div", { role: "tablist", "aria-label": t("project.tabs") });
  private readonly back: HTMLButtonElement;
  private readonly definition: HTMLButtonElement;
  private shown = "";

  constructor(private readonly workspace: Workspace) {
    this.back = button(t("project.back"), workspace.goBack.bind(workspace), {
      title: t("project.backTip"),
    });
    this.definition = button(t("project.definition"), workspace.goToDefinition.bind(workspace), {
      title: t("project.definitionTip"),
    });
    this.element = element("div", { class: "file-tabs" }, this.list, this.back, this.definition);
    this.list.addEventListener("keydown", this.takeKey.bind(this));
  }

  render(): void {
    const { tabs, current, trail } = this.workspace;
    const marks = marksOf(this.workspace);
    this.definition.hidden = !this.workspace.viewer.element.hidden;
    this.back.hidden = trail.length === 0;
    const identity = JSON.stringify([tabs, current, [...marks]]);
    if (identity === this.shown) return;
    this.shown = identity;
    const hadFocus = this.list.contains(document.activeElement);
    this.list.hidden = tabs.length === 0;
    this.list.replaceChildren(...tabs.map((path) => this.tabOf(path, marks.get(path))));
    const selected = this.list.querySelector<HTMLElement>("[aria-selected=true]");
    if (hadFocus) selected?.focus({ preventScroll: true });
    scrollWithin(this.list, selected);
  }

  private tabOf(path: string, mark: Mark | undefined): HTMLElement {
    const { workspace } = this;
    const name = nameOf(path);
    const hasNamesake = workspace.tabs.some((other) => other !== path && nameOf(other) === name);
    const isSelected = path === workspace.current;
    // A tab may hold no button. The keyboard closes one with Delete.
    const close = element(
      "span",
      { class: "close", "aria-hidden": "true", title: t("project.closeTab", { name }) },
      "×",
    );
    const tab = element(
      "div",
      {
        role: "tab",
        title: path,
        tabindex: isSelected ? 0 : -1,
        "aria-selected": String(isSelected),
        "aria-keyshortcuts": "Delete",
      },
      hasNamesake ? path : name,
      lockSign(workspace, path),
      markSign(mark),
      close,
    );
    tab.addEventListener("click", ({ target }) => {
      if (target === close) workspace.closeTab(path);
      else workspace.open(path);
      // On a phone that would bring up the keyboard.
      if (matchMedia("(hover: hover)").matches) workspace.focus();
    });
    tab.addEventListener("auxclick", ({ button: pressed }) => {
      if (pressed === 1) workspace.closeTab(path);
    });
    return tab;
  }

  private takeKey(event: KeyboardEvent): void {
    const { workspace } = this;
    const { tabs, current = "" } = workspace;
    const next = tabs[indexAfterKey(event.key, "row", tabs.indexOf(current), tabs.length) ?? -1];
    if (next !== undefined) workspace.open(next);
    else if (event.key === "Delete") workspace.closeTab(current);
    else if (event.key === "Enter" || event.key === " ") workspace.focus();
    else return;
    if (workspace.tabs.length === 0) workspace.focus();
    event.preventDefault();
  }
}
