// The functions of the three WebAssembly modules. The build makes a C++ prototype of each, which
// src/platform must define. A call that may refuse returns the reason, or undefined.

import type { Readouts } from "./readouts.ts";
import type {
  AssemblyRow,
  Build,
  CodeDefinition,
  CodeReport,
  Int,
  LabDescription,
  Layout,
  Mapping,
  MemoryObject,
  NamedValue,
  ObservedCase,
  PadList,
  PixelOrigin,
  Profile,
  RomPlacement,
  Run,
  Status,
  Step,
  Weighing,
} from "./shapes.ts";

/** The open lab. These need no canvas. */
export interface SessionCalls {
  useCatalogue(compiled: string): void;
  /** Adds to the edits that the next `open` or `set` applies together. */
  stage(name: string, text: string): void;
  open(lab: string): string | undefined;
  set(): string | undefined;
  /** The value that lies some slider steps from `value`. `name` must be a number parameter. */
  nudged(name: string, value: number, steps: Int): string;
  /** A typed answer, read as a parameter would be. NaN if it is not a number. */
  typedNumber(text: string, hasThousands: boolean): number;
  setCode(exercise: string, source: string): string | undefined;
  setRate(text: string): string | undefined;
  setRecording(text: string): string | undefined;
  seek(frame: string): string | undefined;
  pauseAt(frame: string): string | undefined;
  step(count: string): string | undefined;
  reset(): void;
  setPlaying(isPlaying: boolean): void;
  /** Changes whenever anything that is shown does. */
  revision(): number;
  /** The same, except that it stands still while a lab merely plays on. */
  editCount(): number;
  describe(): LabDescription[];
  status(): Status;
  run(): Run;
  readouts(): Readouts;
  screenInWords(): string;
  /** The ids of the figures that the lab has with its present settings. */
  presentFigures(): string[];
  /** The ROM with the lab's parameters in it, or undefined if it has no place for them. */
  patchedRom(rom: Uint8Array): Uint8Array | undefined;
  pixels(): Uint8Array;
  /** Runs the code that was waiting for the workbench. */
  connectWorkbench(): void;
  /** One slice of the program's work. Returns whether there is more. */
  catchUp(): boolean;
}

/** The canvas and the pointer. */
export interface DisplayCalls {
  /** Returns why it failed. The other calls need it to have succeeded. */
  openDisplay(): string | undefined;
  drawInSoftware(): void;
  /** A second font for the face that was added last supplies the glyphs that the first lacks. */
  addFont(isMono: boolean, ttf: Uint8Array, linePerEm: number): void;
  setColor(index: Int, rgba: Int): void;
  setRoom(width: number, tallestStage: number, pixelRatio: number, folds: boolean): void;
  /** With a height, the lab is arranged to fit it, and drawn smaller than `zoom` if it must be. */
  setFit(height: number, zoom: number, hasTransport: boolean): void;
  showParts(controls: boolean, figures: boolean): void;
  /** The ids of what is on show, as src/ui/offer.hpp describes them. */
  offer(ids: string): void;
  /** Shows this figure in place of all else, or with no id the lab again. */
  enlargeFigure(id: string): void;
  movePointer(x: number, y: number, isTouch: boolean): void;
  pressPointer(isDown: boolean): void;
  removePointer(): void;
  activate(action: string): void;
  /** Adds the pads to the keys that are held on the page, and returns all that are held. */
  pollInput(pageKeys: Int, isStepping: boolean): Int;
  /** One pass of the main loop. Returns whether another would do anything without new input. */
  tick(elapsedMs: number): boolean;
  /** Undefined if no widget has moved since the last call. */
  newLayout(): Layout | undefined;
}

/** Real controllers. A slot is a player's number less one. */
export interface PadCalls {
  connectPad(
    slot: Int,
    id: string,
    isStandard: boolean,
    axisCount: Int,
    buttonCount: Int,
    timeMs: number,
  ): void;
  disconnectPad(slot: Int, timeMs: number): void;
  setPadAxis(slot: Int, axis: Int, value: number): void;
  setPadButton(slot: Int, button: Int, isDown: boolean, pressure: number): void;
  /** Follows the axes and the buttons. The timestamp is never trusted: some stand still. */
  finishPad(slot: Int, timestamp: number): void;
  /** The player whose pad the lab is reading, or 0 for the virtual pad. */
  playerInUse(): Int;
  pads(): PadList;
  /** Gives a pad an empty profile of its own, for `bindInput` to fill, or takes it away. */
  clearProfile(slot: Int, hasOwn: boolean): void;
  bindInput(slot: Int, target: Int, kind: Int, number: Int, from: Int, to: Int): void;
  /** While it is on, no pad works the lab. */
  setMapping(isMapping: boolean): void;
  /** Starts waiting for a press on this pad. A slot with no pad stops it. */
  capture(slot: Int): void;
  /** Undefined for a slot with no pad. */
  mapping(slot: Int): Mapping | undefined;
  setOwnGate(step: Int, reach: number, isReal: boolean): void;
}

/** The second module, which compiles, runs and judges C. */
export interface WorkbenchCalls {
  useCatalogue(compiled: string): void;
  /** For the engine, whose src/engine/code_runner.hpp describes the requests. */
  answer(request: Int, bytes: Uint8Array): Uint8Array;
  report(): CodeReport;
  /** A line for each part of a variable that is cut short. The indexes are into the report. */
  wholeVariable(call: Int, variable: Int): string;
  /** Every number in a global, or else in a local of a running function. Empty if there is none. */
  variable(name: string): NamedValue[];
  /** Until this, code for that exercise does not run. It must then be given to the lab again. */
  defineExercise(name: string, definition: string): void;
  /** For the builder: what the loaded code does in each case, up to the first in which it stops. */
  observeCases(): ObservedCase[];
  /** Right code for an exercise with a budget has no verdict until these have been counted. */
  casesToWeigh(): Weighing | undefined;
  /** As the emulator's `cyclesOfCases` gives them. */
  weighCases(cycles: Uint8Array): void;
  gbaHeader(): string;
  /** These two change the project that `nameProject` then names. */
  putFile(path: string, bytes: Uint8Array): void;
  removeFile(path: string): void;
  /** From now on a source that is this name stands for those files, as they are now. */
  nameProject(name: string): void;
  /** Whether those files would compile in place of the code that is loaded, which stays. */
  filesCompile(): boolean;
  /** Replaces one file's breakpoints. The lines are 32-bit integers. */
  setBreakpoints(file: string, lines: Uint8Array): void;
  /** The names in the code that is loaded. */
  definitions(): CodeDefinition[];
  resume(step: Step): void;
  restart(step: Step): void;
  /** Reads the machine's memory, and disturbs nothing. A write-only register gives its last value. */
  peek(address: Int, count: Int): Uint8Array;
  memoryObjects(): MemoryObject[];
  pixelOrigin(x: Int, y: Int): PixelOrigin | undefined;
  /** No sound is kept until this turns it on. */
  keepSound(isOn: boolean): void;
  /** All since the last call: 16-bit samples, left then right, at 32,768 Hz. */
  takeSound(): Uint8Array;
}

/** The third module, which builds a ROM and runs it. Its other calls are as the workbench's. */
export interface EmulatorCalls {
  useCatalogue(compiled: string): void;
  /** The routines of libgcc and newlib, as the build has packed them. */
  useLibrary(pack: Uint8Array): void;
  putFile(path: string, bytes: Uint8Array): void;
  removeFile(path: string): void;
  /** Makes a ROM of the files. What is running stays. */
  build(placement: RomPlacement): Build;
  /** These two follow a build that had no error. */
  builtRom(): Uint8Array;
  runBuilt(): void;
  /** For a file from elsewhere. What is running stays. */
  problemWithRom(file: Uint8Array): string | undefined;
  runRom(file: Uint8Array): void;
  /** The files are an exercise's code. Returns a 64-bit float for each case of a `Weighing`. */
  cyclesOfCases(
    library: string,
    declarations: string,
    caller: string,
    name: string,
    cases: Int,
    limit: number,
    startsAfresh: boolean,
  ): Uint8Array;
  /** From here on, something must be running. */
  answer(request: Int, bytes: Uint8Array): Uint8Array;
  report(): CodeReport;
  profile(): Profile | undefined;
  assembly(file: string, line: Int): AssemblyRow[];
  peek(address: Int, count: Int): Uint8Array;
  memoryObjects(): MemoryObject[];
  pixelOrigin(x: Int, y: Int): PixelOrigin | undefined;
  keepSound(isOn: boolean): void;
  takeSound(): Uint8Array;
}
