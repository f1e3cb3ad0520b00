// The values that cross from C++ to TypeScript. The build makes a C++ struct or enum of each
// exported type (src/bridge/README.md), so a type comes after those that it uses.

/** A number that C++ holds as an int. */
export type Int = number;

export interface Option {
  name: string;
  label: string;
}

interface Declaration {
  name: string;
  label: string;
  unit: string;
}

export interface ChoiceParameter extends Declaration {
  default: string;
  type: "choice";
  options: Option[];
}

export type NumberType = "number" | "integer";

export interface NumberParameter extends Declaration {
  default: number;
  type: NumberType;
  min: number;
  max: number;
  step: number;
}

export interface TextParameter extends Declaration {
  default: string;
  type: "text";
  maxBytes: Int;
}

export interface Readout extends Declaration {
  decimals: Int;
  /** From 0 to 1, and shown as a percentage. */
  share: boolean;
  /** For one that is a word. */
  options?: Option[];
}

export interface LabDescription {
  name: string;
  title: string;
  pointerHelp: string;
  stickHelp: string;
  aHelp: string;
  /** The bits of the keys that go to the lab, in place of their usual meanings. `aHelp` covers them. */
  takenKeys: Int;
  /** The GBA ROM can run it too. */
  hasRom: boolean;
  mainChoice: string;
  /** The functions that a student can write for it. */
  exercises: string[];
  parameters: (ChoiceParameter | NumberParameter | TextParameter)[];
  readouts: Readout[];
  /** Each figure's id and title. */
  figures: Option[];
  captions: string[];
}

/** A student's function, which the lab calls in place of a kernel. */
export interface WrittenCode {
  exercise: string;
  code: string;
  /** With some settings the lab does not call it. */
  isUsed: boolean;
}

export interface Status {
  lab: string;
  frame: Int;
  playing: boolean;
  /** Why the lab cannot do as its parameters ask. Empty if it can. */
  warning: string;
  written?: WrittenCode;
  /** The source, in a lab that runs a whole C program. Such a lab needs the editor. */
  program?: string;
  rate: string;
  /** Each parameter as a person would type it. */
  texts: Record<string, string>;
  /** The parameters whose controls are not shown with the present settings. */
  hidden: string[];
  /** For each control that has no effect now, the option that it needs, as in `aim:angle`. */
  waitsFor: Record<string, string>;
  values: Record<string, number | string>;
}

export interface Run {
  start: Record<string, string>;
  input: string;
}

export type Box = [left: number, top: number, width: number, height: number];

export interface Action {
  label: string;
  /** Left out for a button that is not a toggle. */
  on?: boolean;
}

export interface Layout {
  width: number;
  height: number;
  /** The boxes are to be multiplied by this. */
  zoom: number;
  widgets: Record<string, Box>;
  actions: Record<string, Action>;
}

export type SwitchKind = "two-way" | "four-way" | "eight-way";

export type SwitchPosition =
  "center" | "up" | "up-right" | "right" | "down-right" | "down" | "down-left" | "left" | "up-left";

export interface PadSwitch {
  kind: SwitchKind;
  position: SwitchPosition;
}

export interface Pad {
  player: Int;
  name: string;
  vendorId: Int | null;
  productId: Int | null;
  buttons: boolean[];
  /** One for each button, empty where it is not known. */
  labels: string[];
  axes: number[];
  switches: PadSwitch[];
  timestamp: number;
}

export type Plugging = "added" | "removed";

export interface PlugEvent {
  event: Plugging;
  player: Int;
  name: string;
  timestamp: number;
}

export interface PadList {
  pads: Pad[];
  log: PlugEvent[];
}

/** Binding in src/engine/pads/profile.hpp explains these. */
export interface EngineBinding {
  kind: Int;
  number: Int;
  from: Int;
  to: Int;
}

export interface LiveBinding extends EngineBinding {
  words: string;
  amount: number;
}

export interface CapturedBinding extends EngineBinding {
  isReleased: boolean;
}

export interface Mapping {
  bindings: LiveBinding[];
  captured?: CapturedBinding;
}

/** Lines and columns count from 1, in characters. */
export interface CodeError {
  file: string;
  line: Int;
  column: Int;
  length: Int;
  message: string;
  /** The hash of the message's key, which is the same in every language. */
  key: Int;
  /** What fills the message's first placeholder, such as a name. */
  subject: string;
}

export interface CodePlace {
  file: string;
  line: Int;
}

export interface ShownVariable {
  name: string;
  type: string;
  value: string;
  isFix: boolean;
  isCutShort: boolean;
}

export interface CallVariables {
  /** Empty for one file's globals. */
  function: string;
  /** Where the call has got to. Globals have line 0. */
  file?: string;
  line?: Int;
  variables: ShownVariable[];
}

export interface Verdict {
  passed: boolean;
  message: string;
  /** The case that the debugger steps through. Empty where no case is to blame. */
  call: string;
  /** As in a link: makes the lab show the case that fails. Empty if none does, or it cannot. */
  labState: string;
  /** The same for code that is wrong in the same way. */
  symptom: string;
  /** The case that fails is one that students never see. */
  isPrivate: boolean;
  /** Both are empty unless the pixels are wrong. `runs_of` in src/judge/pixels.hpp writes them. */
  drawnPixels: string;
  wantedPixels: string;
}

/** Leaf in src/vm/leaves.hpp explains these. A value that is not set is `?`. */
export interface NamedValue {
  path: string;
  value: string;
}

export interface ObservedVariable {
  /** A parameter, a global, or `return`. */
  name: string;
  isGlobal: boolean;
  values: NamedValue[];
}

export interface ObservedCase {
  call: string;
  before: ObservedVariable[];
  after: ObservedVariable[];
  output: string;
  /** As src/judge/pixels.hpp writes them. */
  pixels: string;
  usesHardware: boolean;
  instructions: Int;
  fault?: CodeError;
}

export type CodeState = "running" | "resting" | "finished" | "failed" | "busy" | "held" | "refused";

export interface CodeReport {
  output: string;
  error: CodeError | null;
  cycles: number | null;
  /** Legal C that is probably a mistake. */
  warnings: CodeError[];
  /** `refused` did not compile, and has none of the optional fields. */
  state: CodeState;
  /** About whole files, such as one that was set aside. */
  notes: string[];
  file?: string;
  line?: Int;
  /** With `faults=warn` the program would get past this error. */
  canGoOn?: boolean;
  /** The program has turned the sound circuits on. */
  hasSound?: boolean;
  /** It used to wait for the screen, and has not for many frames, as when a game hangs. */
  hasStoppedWaiting?: boolean;
  /** For how long it has neither used the hardware nor waited for it. It may be a fraction. */
  framesAlone?: number;
  /** Left out until it has read the keys. */
  framesSinceKeys?: Int;
  /** The oldest lines of `output` have made way for new ones. */
  hasDroppedLines?: boolean;
  cyclesAFrame?: Int;
  /** `cycles` was counted on mGBA's processor, and is no estimate. */
  isExact?: boolean;
  calls?: CallVariables[];
  verdict?: Verdict;
}

/** Where the debugger stops next, besides a breakpoint. */
export type Step = "none" | "into" | "over" | "out";

export type DefinitionKind = "function" | "variable" | "type" | "macro" | "constant" | "member";

/** Definition in src/cc/compile.hpp explains these. `line` is 0 for the library's names. */
export interface CodeDefinition {
  name: string;
  kind: DefinitionKind;
  detail: string;
  file: string;
  line: Int;
  column: Int;
  lastLine: Int;
  isPrivate: boolean;
}

/** A variable, or a block from `malloc`. */
export interface MemoryObject {
  name: string;
  type: string;
  address: Int;
  size: Int;
}

export type PixelSource = "backdrop" | "bitmap" | "tile" | "sprite";

/** What is uppermost at one pixel of the display. */
export interface PixelOrigin {
  source: PixelSource;
  /** The number of the background, or of the sprite. */
  layer: Int;
  /** The number of the tile, for a tile or a sprite. */
  tile?: Int;
  /** The palette entry, from 0 to 511, unless the pixel holds its own colour. */
  color?: Int;
  /** Of the pixel, the map entry, the sprite's attributes or the backdrop's colour. */
  address: Int;
  /** The line that last wrote there, if any has, and then the lines of the calls that led to it. */
  places: CodePlace[];
}

/** An exercise's cases, whose cycles are to be counted. Harness in src/cc/harness.hpp has the texts. */
export interface Weighing {
  library: string;
  declarations: string;
  caller: string;
  function: string;
  cases: Int;
  limit: number;
  startsAfresh: boolean;
}

export type RomPlacement = "rom" | "rom-fast" | "iwram" | "ewram";

export interface Build {
  error: CodeError | null;
  /** The linker's alone. */
  warnings: CodeError[];
}

export interface LineCost {
  file: string;
  line: Int;
  /** The function whose text the line is in, even if that was inlined, and where it begins. */
  function: string;
  functionLine: Int;
  /** All its work. That includes the next two, and not its waiting. */
  cycles: number;
  library: number;
  dma: number;
  waiting: number;
}

/** One turn of a program's loop. `work` and `waiting` add up to its frames. */
export interface Profile {
  frames: Int;
  /** If not, these are the frames since the program last did. */
  hasWaited: boolean;
  /** The sum of `interrupts`, `elsewhere` and the lines' cycles. */
  work: number;
  waiting: number;
  /** The way into handlers and out of them. With no source, the handlers too. */
  interrupts: number;
  /** The start-up code. With no source, all the rest. */
  elsewhere: number;
  /** Every line that has instructions, in the order of the source. */
  lines: LineCost[];
}

/** One instruction, with its cycles as in a `LineCost`. */
export interface AssemblyRow {
  address: Int;
  size: Int;
  /** Such as "main+12", as a branch to it would say. */
  label: string;
  text: string;
  isThumb: boolean;
  cycles: number;
  library: number;
  dma: number;
  waiting: number;
  /** For a branch within its function. */
  targetLine?: Int;
}
