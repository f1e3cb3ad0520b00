// All of a project's breakpoints, since those in files that are not open would be forgotten.

import { nameOf } from "../../../core/project/paths.ts";
import { button, element } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import type { Workspace } from "../workspace.ts";

export class BreakpointList {
  readonly element = element("div", {
    class: "breakpoint-list",
    role: "group",
    "aria-label": t("project.breakpoints"),
  });

  private shown = "";

  constructor(
    private readonly workspace: Workspace,
    private readonly onGo: () => void,
  ) {}

  render(): void {
    const { workspace } = this;
    const places = [...workspace.editor.breakpoints].flatMap(([file, lines]) =>
      lines.map((line) => ({ file, line })),
    );
    if (JSON.stringify(places) === this.shown) return;
    this.shown = JSON.stringify(places);
    const clear = button(t("project.clearBreakpoints"), () => {
      workspace.editor.clearBreakpoints();
      workspace.focus();
    });
    const rows = places.map((place) =>
      button(`${nameOf(place.file)}:${place.line}`, () => {
        this.onGo();
        workspace.goTo(place);
      }),
    );
    this.element.hidden = places.length === 0;
    this.element.replaceChildren(
      element("p", {}, t("project.breakpoints"), clear),
      element("div", {}, ...rows),
    );
  }
}
