import type { Readouts } from "../bridge/readouts.ts";
import type { LabDescription, Run, Status } from "../bridge/shapes.ts";
import type { Locale } from "../text/messages.ts";
import type { Engine } from "./engine.ts";
import type { Projects } from "./projects.ts";
import { Refusal } from "./refusal.ts";
import type { Workbench } from "./workbench.ts";

/** A parameter's name and its new value as text. */
export type Edit = readonly [name: string, text: string];

export type Parameter = LabDescription["parameters"][number];

// Well past what the engine accepts, so that it still refuses, without copying megabytes to it.
const longestValue = 100_000;
const longestSource = 5_000_000;

function cut(text: string, longest = longestValue): string {
  return text.slice(0, longest);
}

/** The open lab and its transport. It needs no canvas. A change that is refused throws a `Refusal`. */
export class Session {
  readonly labs: LabDescription[];
  /** Called after each change that is made through this object. */
  onChange = (): void => undefined;
  /** Once the workbench has come. */
  projects: Projects | undefined;

  constructor(
    private readonly engine: Engine,
    readonly locale: Locale,
  ) {
    this.labs = engine.describe();
  }

  /** Calls `onChange` once, after all that `act` does. */
  asOneChange<Result>(act: () => Result): Result {
    const { onChange } = this;
    this.onChange = () => undefined;
    try {
      return act();
    } finally {
      this.onChange = onChange;
      onChange();
    }
  }

  open(lab: string, edits: readonly Edit[] = []): void {
    this.stage(edits);
    this.finish(this.engine.open(cut(lab)));
  }

  set(edits: readonly Edit[]): void {
    this.stage(edits);
    this.finish(this.engine.set());
  }

  /** Has the lab call a student's function in place of a kernel, until a lab is opened. */
  setCode(exercise: string, source: string): void {
    this.finish(this.engine.setCode(cut(exercise), cut(source)));
  }

  /** Until this, code does not run. */
  connect(workbench: Workbench): void {
    this.projects = workbench.projects;
    this.engine.sendCodeTo(workbench);
    this.onChange();
  }

  /** Runs a slice of a program that is behind the lab's frame. Returns whether it still is. */
  catchUp(): boolean {
    return this.engine.catchUp();
  }

  setRate(text: string): void {
    this.finish(this.engine.setRate(text));
  }

  setRecording(text: string): void {
    this.finish(this.engine.setRecording(text));
  }

  seek(text: string): void {
    this.finish(this.engine.seek(text));
  }

  pauseAt(text: string): void {
    this.finish(this.engine.pauseAt(text));
  }

  /** Also pauses, or the step could not be seen. */
  step(text: string): void {
    this.finish(this.engine.step(text));
    this.setPlaying(false);
  }

  reset(): void {
    this.engine.reset();
    this.onChange();
  }

  setPlaying(playing: boolean): void {
    this.engine.setPlaying(playing);
    this.onChange();
  }

  /** The text of the value that lies some slider steps from `value`. */
  nudged(parameter: string, value: number, steps: number): string {
    return this.engine.nudged(parameter, value, steps);
  }

  /** A number as a person types it, or NaN. For a whole answer, "1,000" is a thousand. */
  readNumber(text: string, hasThousands: boolean): number {
    return text.length > longestValue ? NaN : this.engine.typedNumber(text, hasThousands);
  }

  status(): Status {
    return this.engine.status();
  }

  /** The declarations of the open lab. */
  lab(): LabDescription {
    const name = this.status().lab;
    const lab = this.labs.find((candidate) => candidate.name === name);
    if (!lab) throw new Error(`The engine did not describe its lab "${name}".`);
    return lab;
  }

  run(): Run {
    return this.engine.run();
  }

  readouts(): Readouts {
    return this.engine.readouts();
  }

  screenInWords(): string {
    return this.engine.screenInWords();
  }

  /** The ids of the figures that the lab has with its present settings. */
  presentFigures(): string[] {
    return this.engine.presentFigures();
  }

  pixels(): Uint16Array {
    return new Uint16Array(this.engine.pixels().buffer);
  }

  /** The GBA ROM with the open lab's parameters in it, or undefined if it has no place for them. */
  patchedRom(rom: Uint8Array): Uint8Array<ArrayBuffer> | undefined {
    return this.engine.patchedRom(rom)?.slice();
  }

  private stage(edits: readonly Edit[]): void {
    for (const [name, text] of edits)
      this.engine.stage(cut(name), cut(text, name === "source" ? longestSource : undefined));
  }

  private finish(reason: string | undefined): void {
    if (reason !== undefined) throw new Refusal(reason);
    this.onChange();
  }
}

/** Whether a lab runs a whole C program, which is then its parameter `source`. */
export function runsProgram(lab: LabDescription | undefined): boolean {
  return lab?.parameters.some(({ type }) => type === "text") ?? false;
}
