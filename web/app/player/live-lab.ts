// What the rest of a page may know of its lab, and how a feature joins in.

import type { Readouts } from "../../core/bridge/readouts.ts";
import type { LabDescription, Layout, Status } from "../../core/bridge/shapes.ts";
import type { Edit, Session } from "../../core/engine/session.ts";
import type { Link } from "../../core/links/link.ts";
import type { Parts } from "../../core/links/parts.ts";
import type { Notice } from "./notice.ts";

/** For a project whose link is long. */
export interface FileOffer {
  words: string;
  /** The words, with a button that saves the file. */
  note: HTMLElement;
  /** No link can hold the project. */
  isNeeded: boolean;
}

export interface ProjectLinker {
  /** With the project in place of its name. */
  packLink(link: Link): Link;
  offerFile(): FileOffer | undefined;
}

/** Something that adds to a lab, such as gamepads or the editor. It defines only what it needs. */
export interface Feature {
  /** Another lab has been opened. */
  showLab?(lab: LabDescription): void;
  showStatus?(status: Status): void;
  /** A few times a second while the lab plays. */
  showReadouts?(readouts: Readouts, status: Status): void;
  /** A widget has come, gone or moved. */
  showLayout?(layout: Layout): void;
  /** A link or a lesson has said which parts to show. */
  showParts?(): void;
  /** After each frame, once the HTML has been laid over it. */
  showFrame?(): void;
  /** The lab has just been put into this link's state. */
  followLink?(link: Link): void;
  /** Gives the engine its input. Returns whether it must be asked again in the next frame. */
  pollInput?(isStepping: boolean): boolean;
  /** Whatever must have arrived before the lab's results can be read. */
  prepare?(): Promise<unknown> | undefined;
  /** A task on this page has been judged. */
  hearOfTask?(task: SubpixelTask): void;
}

export interface LiveLab {
  readonly root: HTMLElement;
  readonly session: Session;
  readonly notice: Notice;
  /** Set by the editor, once it has come. */
  linker?: ProjectLinker;

  use(feature: Feature, until?: AbortSignal): void;
  /** Asks for a frame. A lab that is paused or out of view draws none by itself. */
  wake(): void;
  isVisible(): boolean;

  /** Puts the lab into the link's state, and names in the notice whatever is wrong with it. */
  follow(link: Link): void;
  /** Opens another lab, with no link behind it. */
  open(lab: string, edits: readonly Edit[]): void;
  /** The keys of the link that was followed last. */
  followed(): Link["reserved"];
  /** Brings out what a folded lab hides: "controls", "keys", or figures by their ids, with commas between. */
  reveal(wanted: string | undefined): void;
  /** Shuts the drawer of touch keys. */
  putKeysAway(): void;
  /** For a lesson that unfolds: the parts to show, or all of them. Links do not carry this. */
  showOnly(parts: Parts | undefined): void;
  /** Shows one figure in place of the screen, or the lab again. The lab needs a height to fill. */
  enlargeFigure(id: string | undefined): void;
  /** Those on show. A link's own lists come before the lesson's. */
  parts(): Parts;
  /** Whether this parameter's control is among the parts on show. */
  hasControl(name: string): boolean;
  /** Whether the link offers this parameter's control, or with no name any at all. */
  offers(name?: string): boolean;

  /** This very frame, for anyone, unless there is a `linkProblem`. */
  link(): Link;
  linkProblem(): string | undefined;
  /** The same for this page alone: a project is only named in it, which costs nothing. */
  localLink(): Link;
  /** The screen with its labels. */
  picture(): HTMLCanvasElement | undefined;

  /** Reads the keys and the features' input, for a step that is about to be taken. */
  pollForStep(): void;
  /** Waits until any code has run up to the lab's frame. The page goes on working meanwhile. */
  settle(): Promise<void>;
  reportTask(task: SubpixelTask): void;
}
