// The JSON that the engine writes (reports.cpp, pad_reports.cpp and display.cpp under src/).

interface Declaration {
  name: string;
  label: string;
  unit: string;
}

export interface ChoiceParameter extends Declaration {
  type: "choice";
  default: string;
  options: { name: string; label: string }[];
}

export interface NumberParameter extends Declaration {
  type: "number" | "integer";
  default: number;
  min: number;
  max: number;
  step: number;
}

export interface TextParameter extends Declaration {
  type: "text";
  default: string;
  maxBytes: number;
}

export type Parameter = ChoiceParameter | NumberParameter | TextParameter;

export interface Readout extends Declaration {
  decimals: number;
  /** From 0 to 1, and shown as a percentage. */
  share: boolean;
  /** For one that is a word. */
  options?: { name: string; label: string }[];
}

export interface LabDescription {
  name: string;
  title: string;
  pointerHelp: string;
  stickHelp: string;
  aHelp: string;
  /** The bits of the keys that go to the lab, in place of their usual meanings. `aHelp` covers them. */
  takenKeys: number;
  /** The GBA ROM can run it too. */
  hasRom: boolean;
  mainChoice: string;
  /** The functions that a student can write for it. */
  exercises: string[];
  parameters: Parameter[];
  readouts: Readout[];
}

export interface Status {
  lab: string;
  frame: number;

  playing: boolean;
  /** Why the lab cannot do as its parameters ask. Empty if it can. */
  warning: string;
  /** A student's function. With some settings the lab does not call it. */
  written?: { exercise: string; code: string; isUsed: boolean };
  rate: string;
  /** Each parameter as a person would type it. */
  texts: Record<string, string>;
  values: Record<string, number | string>;
  /** The parameters whose controls are not shown with the present settings. */
  hidden: string[];
}

export interface Run {
  start: Record<string, string>;
  input: string;
}

export type ReadoutValue =
  number | string | boolean | null | ReadoutValue[] | { [field: string]: ReadoutValue };
export type Readouts = Record<string, ReadoutValue>;

export type Box = [left: number, top: number, width: number, height: number];

export interface Action {
  label: string;
  /** Left out for a button that is not a toggle. */
  on?: boolean;
}

export interface Layout {
  width: number;
  height: number;
  widgets: Record<string, Box>;
  actions: Record<string, Action>;
}

/** A parameter's name and its new value as text. */
export type Edit = readonly [name: string, text: string];

export type SwitchPosition =
  "center" | "up" | "down" | `${"up-" | "down-" | ""}${"left" | "right"}`;

export interface Pad {
  player: number;
  name: string;
  vendorId: number | null;
  productId: number | null;
  buttons: boolean[];
  /** One for each button, empty where it is not known. */
  labels: string[];
  axes: number[];
  switches: { kind: "two-way" | "four-way" | "eight-way"; position: SwitchPosition }[];
  timestamp: number;
}

export interface PlugEvent {
  event: "added" | "removed";
  player: number;
  name: string;
  timestamp: number;
}

export interface PadList {
  pads: Pad[];
  log: PlugEvent[];
}

/** Binding in src/engine/pads/profile.hpp. */
export interface EngineBinding {
  kind: number;
  number: number;
  from: number;
  to: number;
}

export interface Mapping {
  bindings: (EngineBinding & { words: string; amount: number })[];
  captured?: EngineBinding & { isReleased: boolean };
}
