// Types for subpixel.js, which defines <subpixel-lab>.

/** Numbers, or text as a person types it. */
type SubpixelValues = Record<string, number | string>;

/** Files by their paths, such as "src/main.c". */
type SubpixelProject = Record<string, string | Uint8Array>;

type SubpixelReadout =
  number | string | boolean | null | SubpixelReadout[] | { [field: string]: SubpixelReadout };

interface SubpixelParameter {
  name: string;
  label: string;
  unit: string;
  type: "number" | "integer" | "choice" | "text";
  default: number | string;
  min?: number;
  max?: number;
  options?: { name: string; label: string }[];
}

interface SubpixelLabDescription {
  name: string;
  title: string;
  parameters: SubpixelParameter[];
  readouts: { name: string; label: string; unit: string }[];
}

/** `window.subpixel` in Subpixel's own pages, and the element in anyone's. */
interface SubpixelApi {
  readonly ready: Promise<void>;
  describe(): Promise<SubpixelLabDescription[]>;
  /** Switches lab: its defaults, then `params`, at frame 0. */
  open(lab: string, params?: SubpixelValues): Promise<void>;
  get(): Promise<SubpixelValues>;
  /** All or nothing. It rejects with an Error that names the parameter and what it takes. */
  set(params: SubpixelValues): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** A negative count goes back. */
  step(n?: number | string): Promise<void>;
  reset(): Promise<void>;
  readouts(): Promise<Record<string, SubpixelReadout>>;
  /** 38,400 BGR555 values, row by row. */
  pixels(): Promise<Uint16Array>;
  link(): Promise<string>;
  /** Opens the files in the `code` lab, at frame 0. A program's mistakes come in `error`. */
  loadProject(files: SubpixelProject): Promise<void>;
  /** The `code` lab's files. Text comes as text, however it was given. */
  project(): Promise<SubpixelProject>;
  /** Those files as a .gba, with the lab's `placement`. It rejects if they have an error. */
  rom(): Promise<Uint8Array>;
  /** Runs a .gba that was built elsewhere, from frame 0. The lab's files stay as they are. */
  loadRom(bytes: Uint8Array | ArrayBuffer | Blob): Promise<void>;
}

/** The lab or a parameter has changed, by any means. */
interface SubpixelChange {
  lab: string;
  params: SubpixelValues;
}

/** A lesson's task has been checked, or the verdict on a lab's `write` function has changed. */
interface SubpixelTask {
  task: string;
  correct: boolean;
}

interface SubpixelLabEventMap extends Omit<HTMLElementEventMap, "change"> {
  change: CustomEvent<SubpixelChange>;
  task: CustomEvent<SubpixelTask>;
}

interface SubpixelLabElement extends HTMLElement, SubpixelApi {
  addEventListener<Type extends keyof SubpixelLabEventMap>(
    type: Type,
    listener: (event: SubpixelLabEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

interface HTMLElementTagNameMap {
  "subpixel-lab": SubpixelLabElement;
}
