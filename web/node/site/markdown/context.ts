import type { Session } from "../../../core/engine/session.ts";
import type { TaskCheck } from "../../../core/grading/task-check.ts";
import { applyLink, settledLink } from "../../../core/links/apply-link.ts";
import { type Link, mergeLinks } from "../../../core/links/link.ts";
import { partKinds, type Parts } from "../../../core/links/parts.ts";
import type { Scene } from "../../../core/links/scene.ts";
import type { Html } from "../../../core/text/html.ts";
import type { Language } from "../../../core/text/language.ts";
import type { Translate } from "../../../core/text/messages.ts";
import { type Catalogue, catalogueOf } from "../../locales/catalogue.ts";
import type { SourceFile } from "../../source-file.ts";
import type { Lesson } from "../course.ts";
import type { HeadlessEngine } from "../headless-engine.ts";
import type { Snippet } from "../snippets.ts";
import { readState, revealedBy } from "../state.ts";
import type { Task } from "../tasks/read.ts";

/** The links that each engine has taken with no problem. */
const soundLinks = new WeakMap<Session, Set<string>>();

/** Settling it drops nothing that could be wrong. */
function isSettledAlike({ reserved: { until, paused = "1" } }: Link): boolean {
  return until === undefined && paused === "1";
}

export interface Heading {
  id: string;
  text: string;
}

/** Whom the lessons are rendered for. Only `marking`, which writes no site, has the private cases. */
export type Edition = "full" | "no-solutions" | "marking";

/** A task with its check, and its texts as they are rendered. */
export interface PreparedTask {
  /** In stored progress. */
  name: string;
  /** In its lesson's text. */
  number: number;
  task: Task;
  check: TaskCheck;
  question: Html;
  /** Of a `choose` task. */
  options: Html[];
  explanations: Html[];
}

/** What all the lessons of one language share. */
export interface SiteTools extends HeadlessEngine {
  edition: Edition;
  snippets: ReadonlyMap<string, Snippet>;
  lessons: readonly Lesson[];
  /** Returns its address from a lesson's page. */
  addFile(name: string, content: Buffer): string;
  /** Hears of each task as it is rendered. */
  onTask?: (task: PreparedTask) => void;
}

/** A state of the lab, as a button or a task sets it up. */
export interface Staged {
  link: Link;
  /** What a folded lab brings out. */
  reveal?: string;
  /** Only in a lesson that unfolds. */
  scene?: Scene;
}

/** What the Markdown extensions need while one text is rendered. */
export class LessonContext {
  readonly headings: Heading[] = [];
  /** The rendered tasks that the text has yet to place, by id. */
  readonly unplacedTasks = new Map<string, (number: number) => Html>();
  /** By the id of each section. That of the text before the first is empty. */
  readonly plainText = new Map<string, string>();
  placedTasks = 0;
  /** That of the last {{show …}}. Until the first, the lesson does not unfold. */
  scene: Scene | undefined;
  /** That of a {{show …}} that comes before all of the text. */
  opening: Scene | undefined;
  /** The line at which the block being rendered begins. */
  line = 1;

  private section = "";

  constructor(
    readonly file: SourceFile,
    readonly language: Language,
    readonly site: SiteTools,
    readonly start: Link,
  ) {}

  get catalogue(): Catalogue {
    return catalogueOf(this.language);
  }

  get t(): Translate {
    return this.catalogue.t;
  }

  get session(): Session {
    return this.site.session;
  }

  /** For a text that is checked and then left out, along with the files that it names. */
  unpublished(): LessonContext {
    const site = { ...this.site, addFile: () => "" };
    const context = new LessonContext(this.file, this.language, site, this.start);
    context.scene = this.scene;
    return context;
  }

  addPlainText(words: string): void {
    const text = (this.plainText.get(this.section) ?? "") + words;
    this.plainText.set(this.section, text.replace(/\s+/g, " ").trimStart());
  }

  /** Only a heading that is in the contents begins one. */
  beginSection(id: string | null | undefined): void {
    const heading = this.headings.find((each) => each.id === id);
    if (!heading) return;
    const before = this.plainText.get(this.section) ?? "";
    this.plainText.set(this.section, before.trimEnd().slice(0, -heading.text.length));
    this.section = heading.id;
  }

  /** A summary is a section for the search, unless its name is taken. Returns whether it is. */
  beginSummary(): boolean {
    if (this.plainText.has("summary")) return false;
    this.section = "summary";
    return true;
  }

  fail(quote: string, problem: string): never {
    throw this.file.errorAt(quote, problem, this.line);
  }

  /**
   * Puts the session where these states, each on top of the one before and the first on top of the
   * lesson's start, come to rest, and returns the whole link. What the engine refuses stops the build.
   */
  visit(...states: string[]): Link {
    const { link } = this.enter(states);
    while (this.session.catchUp());
    return link;
  }

  /** Only the last state has to be reached, so those on the way are tried once for all visits. */
  private enter(states: string[]): { link: Link; listed: Parts } {
    const { session } = this;
    const sound = soundLinks.get(session) ?? new Set<string>();
    soundLinks.set(session, sound);

    let link = this.start;
    let listed: Parts = {};
    for (const [index, state] of states.entries()) {
      link = mergeLinks(link, readState(state, this, link));
      const key = JSON.stringify(link);
      const isNew = !sound.has(key);
      if (isNew && !isSettledAlike(link)) this.apply(link, state);
      if (isNew || index === states.length - 1) listed = this.apply(settledLink(link), state);
      sound.add(key);
    }
    return { link, listed };
  }

  private apply(link: Link, state: string): Parts {
    const applied = applyLink(this.session, link);
    const [problem] = applied.problems;
    if (problem !== undefined) this.fail(state, problem);
    return applied;
  }

  /** Visits these states. In a lesson that unfolds, their lists of parts go into the scene. */
  stage(...states: string[]): Staged {
    const staged = this.offer(...states);
    while (this.session.catchUp());
    return staged;
  }

  /** As `stage`, for a caller that reads nothing from the lab. A program is then left unplayed. */
  offer(...states: string[]): Staged {
    let { scene } = this;
    let staged: Staged = { link: this.start };
    for (const [index, state] of states.entries()) {
      const { link, listed } = this.enter(states.slice(0, index + 1));
      const { lab } = this.session.status();
      staged = { link, reveal: revealedBy(state, lab) };
      scene &&= this.sceneAfter(scene.lab === lab ? scene : { lab }, staged, listed, state);
    }
    if (!scene) return staged;
    const unlisted = Object.fromEntries(partKinds.map((kind) => [kind, undefined]));
    const reserved = { ...staged.link.reserved, ...unlisted };
    return { ...staged, link: { ...staged.link, reserved }, scene };
  }

  private sceneAfter(before: Scene, { link, reveal }: Staged, listed: Parts, state: string): Scene {
    const scene = { ...before };
    for (const kind of partKinds) {
      if (link.reserved[kind] !== undefined) scene[kind] = listed[kind];
    }
    if (reveal === undefined || reveal === "controls" || reveal === "keys") return scene;

    while (this.session.catchUp());
    const present = this.session.presentFigures();
    const revealed = reveal.split(",").filter((id) => present.includes(id));
    if (revealed.length === 0) {
      this.fail(
        state,
        `in this state there is no figure “${reveal}”. There are: ${present.join(", ")}.`,
      );
    }
    const others = link.reserved.figures === undefined ? [] : scene.figures;
    return { ...scene, figures: others && [...new Set([...others, ...revealed])] };
  }
}
