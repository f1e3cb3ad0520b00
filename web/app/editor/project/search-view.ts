// The search field, and its matches in file names and in text.

import type { Files } from "../../../core/project/files.ts";
import { inListOrder } from "../../../core/project/paths.ts";
import { type Match, mostMatches, type Place, search } from "../../../core/project/search.ts";
import { button, element, isForInputMethod, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import type { Workspace } from "../workspace.ts";
import { indexAfterKey } from "./parts.ts";

// Typing in the editor is not held up by a search that is still on show.
const refreshDelayMs = 300;

export class SearchView {
  readonly field = element("input", {
    type: "search",
    "aria-label": t("project.search"),
    placeholder: t("project.search"),
    autocapitalize: "off",
    spellcheck: "false",
  });
  /** It is hidden while there is nothing to search for. */
  readonly element: HTMLElement;

  private readonly matchesCase = element("input", { type: "checkbox" });
  private readonly isWholeWord = element("input", { type: "checkbox" });
  private readonly count = element("p", { role: "status" });
  private readonly list = element("div", { class: "search-matches" });
  private searched: Files | undefined;
  private timer: number | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly onGo: () => void,
  ) {
    const options = element(
      "div",
      { class: "search-options" },
      element("label", {}, this.matchesCase, t("project.matchCase")),
      element("label", {}, this.isWholeWord, t("project.wholeWord")),
    );
    this.element = element(
      "div",
      { class: "file-search", hidden: "" },
      options,
      this.count,
      this.list,
    );
    for (const input of [this.field, options])
      input.addEventListener("input", this.search.bind(this));
    for (const part of [this.field, this.list] as HTMLElement[])
      part.addEventListener("keydown", this.takeKey.bind(this));
  }

  /** With `text`, unless that is empty or is many lines. */
  start(text: string): void {
    if (/^.{1,200}$/.test(text)) this.field.value = text;
    this.field.select();
    this.field.focus();
    this.search();
  }

  clear(): void {
    this.field.value = "";
    this.search();
  }

  /** After the files may have changed. */
  render(): void {
    if (this.element.hidden || this.searched === this.workspace.files) return;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.search.bind(this), refreshDelayMs);
  }

  private search(): void {
    const { files, current } = this.workspace;
    const text = this.field.value;
    this.searched = files;
    this.element.hidden = text === "";
    const query = {
      text,
      matchesCase: this.matchesCase.checked,
      isWholeWord: this.isWholeWord.checked,
    };
    const matches = search(files, query, current);
    const isNamed = (path: string): boolean =>
      text !== "" && path.toLowerCase().includes(text.toLowerCase());
    const byFile = new Map<string, Match[]>(
      inListOrder([...files.keys()].filter(isNamed)).map((path) => [path, []]),
    );
    for (const match of matches.slice(0, mostMatches))
      byFile.set(match.file, [...(byFile.get(match.file) ?? []), match]);

    setText(
      this.count,
      matches.length > mostMatches
        ? t("project.moreMatches", { count: mostMatches })
        : t("project.matches", { count: matches.length }),
    );
    this.list.replaceChildren(
      ...[...byFile].flatMap(([file, own]) => [
        button(file, this.go.bind(this, { file, line: 1 }), {
          class: "matched-file",
          tabindex: "-1",
        }),
        ...own.map(this.rowOf.bind(this)),
      ]),
    );
    this.list.firstElementChild?.setAttribute("tabindex", "0");
  }

  private rowOf(match: Match): HTMLElement {
    const [before, found, after] = match.excerpt;
    const row = button("", this.go.bind(this, match), { tabindex: "-1" });
    row.append(
      element("i", {}, String(match.line)),
      " ",
      before,
      element("mark", {}, found),
      after,
    );
    return row;
  }

  private go(place: Place): void {
    this.onGo();
    this.workspace.goTo(place);
  }

  private takeKey(event: KeyboardEvent): void {
    if (isForInputMethod(event)) return;
    const rows = [...this.list.querySelectorAll("button")];
    const index = rows.findIndex((row) => row === event.target);
    if (event.key === "Escape") {
      this.clear();
      this.workspace.focus();
    } else if (index < 0 && event.key === "Enter") {
      // The first file's first match, or else that file.
      (rows[1] && !rows[1].matches(".matched-file") ? rows[1] : rows[0])?.click();
    } else if (index === 0 && event.key === "ArrowUp") {
      this.field.focus();
    } else {
      const next = indexAfterKey(event.key, "column", index, rows.length);
      if (next === undefined || (index < 0 && event.key !== "ArrowDown")) return;
      rows[next]?.focus();
    }
    event.preventDefault();
  }
}
