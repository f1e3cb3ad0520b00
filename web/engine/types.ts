// The JSON that the engine writes (src/engine/reports.cpp and src/platform/display.cpp).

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

export type Parameter = ChoiceParameter | NumberParameter;

export interface Readout extends Declaration {
  decimals: number;
  /** From 0 to 1, and shown as a percentage. */
  share: boolean;
}

export interface LabDescription {
  name: string;
  title: string;
  pointerHelp: string;
  stickHelp: string;
  aHelp: string;
  mainChoice: string;
  parameters: Parameter[];
  readouts: Readout[];
}

export interface Status {
  lab: string;
  frame: number;

  playing: boolean;
  rate: string;
  /** Each parameter as a person would type it. */
  texts: Record<string, string>;
  values: Record<string, number | string>;
}

export interface Run {
  start: Record<string, string>;
  input: string;
}

export type ReadoutValue = number | string | boolean | null | ReadoutValue[];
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
