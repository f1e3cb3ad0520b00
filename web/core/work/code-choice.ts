// Which code an editor holds, and what an edit, a deletion or another tab's work does to that.
// Editing anything but a draft makes a new draft, so no code is lost that the student has not seen.

import { fingerprintOf, isSameProgram, type Program, programOf } from "../project/files.ts";
import { playgroundGroup } from "./drafts.ts";
import type { Draft } from "./entries.ts";
import { filesFromJson } from "./files-json.ts";
import type { Work } from "./work.ts";

export interface Code {
  source: Program;
  title?: string;
}

export type Choice = Code &
  (
    | { kind: "draft"; draft: Draft }
    | { kind: "starter"; index: number }
    /** `given` is from a link or a worked solution, and `passed` is what passed the task. */
    | { kind: "given" | "passed" }
  );

function choiceOf(draft: Draft): Choice {
  return { kind: "draft", source: draft.source, title: draft.title, draft };
}

export class CodeChoice {
  current: Choice;

  private given: Code | undefined;
  /** The current draft came from elsewhere, maybe while nobody was looking at this editor. */
  private isUnseen = false;
  /** Of the group's latest draft, when this last looked. */
  private latestId: string | undefined;

  constructor(
    private readonly work: Work,
    readonly group: string,
    /** A task that carries on from another has new ones as that one changes. */
    public starters: readonly Program[],
  ) {
    this.current = this.latest();
    this.chooseLatest();
  }

  /** The drafts by number, and then the rest. */
  choices(): Choice[] {
    const drafts = this.drafts().sort((one, other) => one.number - other.number);
    const passed = this.passedCode();
    const given =
      this.given?.source === "" && this.current.kind !== "given" ? undefined : this.given;
    return [
      ...drafts.map(choiceOf),
      ...(passed === undefined ? [] : [{ kind: "passed", source: passed } as const]),
      ...(given === undefined ? [] : [{ kind: "given", ...given } as const]),
      ...this.starters.map((source, index) => ({ kind: "starter", source, index }) as const),
    ];
  }

  chooseLatest(): void {
    this.show(this.latest());
  }

  /** By the student. A playground's drafts are separate programs, so the last one used opens next. */
  choose(choice: Choice): void {
    this.show(choice);
    if (this.group === playgroundGroup) this.makeLatest();
  }

  /** A draft that is on show becomes the group's current code. */
  makeLatest(): void {
    const { current } = this;
    if (current.kind === "draft" && current.draft.id !== this.drafts().at(-1)?.id)
      this.edit(current.source);
  }

  /** The lab has been given code by something other than this editor. */
  receive(source: Program, title?: string): void {
    const isSame = (each: Code): boolean => isSameProgram(each.source, source);
    const draft = this.drafts().findLast(isSame);
    const known = draft ? choiceOf(draft) : this.choices().find(isSame);
    if (!known) this.given = { source, title };
    this.show(known ?? { kind: "given", source, title });
  }

  edit(source: Program): void {
    this.rewrite({ source, title: this.current.title });
  }

  rename(title: string | undefined): void {
    this.rewrite({ source: this.current.source, title });
  }

  /** A new draft, which replaces none. Opening the very same again makes no second one. */
  addDraft(source: Program, title?: string): void {
    const isSame = (each: Code): boolean =>
      title !== undefined && each.title === title && isSameProgram(each.source, source);
    const same = this.drafts().find(isSame);
    this.show(choiceOf(this.work.drafts.write(this.group, source, same?.from, same, title)));
  }

  /** Returns false, once, in place of deleting a draft that has come from elsewhere. */
  delete(): boolean {
    this.follow();
    const { current, isUnseen } = this;
    this.isUnseen = false;
    if (current.kind !== "draft" || isUnseen) return false;
    this.work.drafts.remove(current.draft);
    this.chooseLatest();
    return true;
  }

  /** For after an import, a Reset or another tab's edit. */
  follow(): void {
    const next = this.successor();
    this.latestId = this.drafts().at(-1)?.id;
    if (!next) return;
    const isUnseen = this.isUnseen || !isSameProgram(next.source, this.current.source);
    this.show(next);
    this.isUnseen = isUnseen;
  }

  /** The last draft that was made from the given code, while that code is on show. */
  editedVersion(): Choice | undefined {
    if (this.current.kind !== "given") return undefined;
    const from = fingerprintOf(this.current.source);
    const draft = this.drafts().findLast((each) => each.from === from);
    return draft && choiceOf(draft);
  }

  private rewrite({ source, title }: Code): void {
    const { current } = this;
    const draft = current.kind === "draft" ? current.draft : undefined;
    const from = current.kind === "given" ? fingerprintOf(current.source) : draft?.from;
    const replaced = this.isUnseen ? undefined : draft;
    this.show(choiceOf(this.work.drafts.write(this.group, source, from, replaced, title)));
  }

  private drafts(): Draft[] {
    return this.work.drafts.of(this.group);
  }

  private passedCode(): Program | undefined {
    const { done, code, files } = this.work.progress.get(this.group);
    const project = done ? filesFromJson(files) : undefined;
    return done ? (code ?? (project && programOf(project))) : undefined;
  }

  private latest(): Choice {
    const draft = this.drafts().at(-1);
    const passed = this.passedCode();
    const [starter] = this.starters;
    if (draft) return choiceOf(draft);
    if (passed !== undefined) return { kind: "passed", source: passed };
    if (starter !== undefined) return { kind: "starter", source: starter, index: 0 };
    return { kind: "given", ...(this.given ??= { source: "" }) };
  }

  /** Undefined if what is on show should stay. */
  private successor(): Choice | undefined {
    const { current } = this;
    const drafts = this.drafts();
    const isNews = drafts.at(-1)?.id !== this.latestId;
    const isTask = this.work.course.tasks.includes(this.group);
    if (isTask && isNews) return this.latest();

    if (current.kind === "draft") {
      if (drafts.some(({ id }) => id === current.draft.id)) return undefined;
      const rewritten = drafts.find(({ number }) => number === current.draft.number);
      return rewritten && !isTask ? choiceOf(rewritten) : this.latest();
    }
    if (current.kind === "passed") {
      const passed = this.passedCode();
      const isSame = passed !== undefined && isSameProgram(current.source, passed);
      return isSame ? undefined : this.latest();
    }
    // The first starter is all that an editor could open while the student had no code.
    const isDefault = current.kind === "starter" && current.index === 0;
    return isDefault && this.latestId === undefined ? this.latest() : undefined;
  }

  private show(choice: Choice): void {
    this.current = choice;
    this.isUnseen = false;
    this.latestId = this.drafts().at(-1)?.id;
  }
}
