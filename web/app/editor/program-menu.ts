// The menu of an editor's code, with its Delete button and the note under it.

import { isSameProgram } from "../../core/project/files.ts";
import { type Choice, type Code, CodeChoice } from "../../core/work/code-choice.ts";
import type { Work } from "../../core/work/work.ts";
import { element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { Starter } from "./code-task.ts";

/** It stays the same while a draft is edited. */
function keyOf(choice: Choice): string {
  if (choice.kind === "draft") return `draft ${choice.draft.number}`;
  return choice.kind === "starter" ? String(choice.index) : choice.kind;
}

export class ProgramMenu {
  readonly element: HTMLElement;
  readonly note = element("p", { class: "code-note", role: "status" });
  readonly choice: CodeChoice;
  /** Called when other code has been picked, by the student or because of a change elsewhere. */
  onChoose = (): void => undefined;
  onDelete = (): void => undefined;

  private readonly select: HTMLSelectElement;
  private readonly deleteButton = element("button", { type: "button", class: "delete-draft" });
  private readonly openEdited: HTMLButtonElement;
  private readonly bringBack = element("button", { type: "button" }, t("editor.bringBack"));
  /** The draft that has just been deleted, until the student does something else. */
  private deleted: Code | undefined;
  private isDeleteArmed = false;
  /** In place of the usual note, until the student does something. */
  private news = "";
  private shownKeys = "";
  private starters: Starter[];

  constructor(
    private readonly work: Work,
    group: string,
    private readonly findStarters: () => Starter[],
  ) {
    this.starters = findStarters();
    const sources = this.starters.map(({ source }) => source);
    this.choice = new CodeChoice(work, group, sources);
    this.select = element("select", { "aria-label": t("editor.program") });
    this.element = element("span", { class: "code-menu" }, this.select, this.deleteButton);
    this.select.addEventListener("change", () => {
      this.open(this.choice.choices().find((each) => keyOf(each) === this.select.value));
    });
    this.openEdited = element("button", { type: "button" }, t("editor.openEdited"));
    this.openEdited.addEventListener("click", () => {
      this.open(this.choice.editedVersion());
      this.select.focus();
    });
    this.bringBack.addEventListener("click", this.restoreDeleted.bind(this));
    this.deleteButton.addEventListener("click", this.pressDelete.bind(this));
    this.deleteButton.addEventListener("blur", () => {
      this.isDeleteArmed = false;
      this.render();
    });
    this.render();
  }

  /** Does something to the choice, on the student's behalf. */
  change(act: (choice: CodeChoice) => void): void {
    act(this.choice);
    this.news = "";
    this.deleted = undefined;
    this.render();
  }

  /** After any change to the stored work. */
  follow(): void {
    const before = this.choice.current.source;
    this.starters = this.findStarters();
    this.choice.starters = this.starters.map(({ source }) => source);
    this.choice.follow();
    const { kind, source } = this.choice.current;
    if (!isSameProgram(source, before)) {
      this.news = kind === "draft" ? t("editor.cameFromElsewhere") : "";
      this.onChoose();
    }
    this.render();
  }

  private open(wanted: Choice | undefined): void {
    this.change((choice) => {
      if (wanted) choice.choose(wanted);
    });
    this.onChoose();
  }

  private pressDelete({ detail }: MouseEvent): void {
    // The second half of a double click confirms nothing.
    if (detail > 1 && this.isDeleteArmed) return;
    this.isDeleteArmed = !this.isDeleteArmed;
    if (!this.isDeleteArmed) {
      const { current } = this.choice;
      this.deleted = this.choice.delete() ? current : undefined;
      this.news = this.deleted === undefined ? t("editor.notDeleted") : "";
      this.onDelete();
      this.onChoose();
      this.select.focus();
    }
    this.render();
  }

  private restoreDeleted(): void {
    const { deleted } = this;
    this.change((choice) => {
      if (deleted !== undefined) choice.addDraft(deleted.source, deleted.title);
    });
    this.onChoose();
    this.select.focus();
  }

  private labelOf(choice: Choice, all: readonly Choice[]): string {
    const { title } = choice;
    if (choice.kind === "draft") {
      const { number } = choice.draft;
      if (title === undefined) return t("editor.ownCode", { number });
      const namesakes = all.filter((each) => each.kind === "draft" && each.title === title);
      return namesakes.length > 1 ? `${title} (${number})` : title;
    }
    if (choice.kind === "starter") return this.starters[choice.index]?.name ?? "";
    return choice.kind === "passed" ? t("editor.passedCode") : t("editor.givenCode");
  }

  private render(): void {
    const choices = this.choice.choices();
    const options = choices.map((each) => [keyOf(each), this.labelOf(each, choices)] as const);
    const keys = JSON.stringify(options);
    if (keys !== this.shownKeys) {
      this.shownKeys = keys;
      this.select.replaceChildren(
        ...options.map(([value, label]) => element("option", { value }, label)),
      );
    }
    this.select.value = keyOf(this.choice.current);
    this.deleteButton.hidden = this.choice.current.kind !== "draft";
    const isProject = typeof this.choice.current.source !== "string";
    const warning = isProject ? t("editor.reallyDeleteProject") : t("editor.reallyDelete");
    setText(this.deleteButton, this.isDeleteArmed ? warning : t("editor.delete"));
    this.renderNote(choices.some(({ kind }) => kind === "draft"));
  }

  private renderNote(hasOwn: boolean): void {
    const { current } = this.choice;
    const isUnsaved = current.kind === "draft" && this.work.problem()?.kind === "unsaved";
    this.note.classList.toggle("warning", isUnsaved);
    if (this.deleted !== undefined) {
      if (!this.note.contains(this.bringBack))
        this.note.replaceChildren(t("editor.deleted"), this.bringBack);
      return;
    }
    if (this.choice.editedVersion()) {
      if (!this.note.contains(this.openEdited))
        this.note.replaceChildren(t("editor.editedBefore"), this.openEdited);
      return;
    }
    let words = this.news;
    if (current.kind === "starter") words ||= this.starters[current.index]?.note ?? "";
    if (current.kind === "given" && hasOwn) words ||= t("editor.ownIsKept");
    setText(this.note, isUnsaved ? t("editor.unsaved") : words);
  }
}
