import type { Language } from "../shared/language.ts";
import { type EngineModule, type Pointer, withText } from "./module.ts";
import type { Edit, LabDescription, Readouts, Run, Status } from "./types.ts";
import type { Workbench } from "./workbench.ts";

/** The engine's reason for turning something down, in words for the user. Nothing was changed. */
export class Refusal extends Error {
  readonly isRefusal = true;
}

const screenPixels = 240 * 160;
// Well past what the engine accepts, so that it still refuses, without copying megabytes to it.
const longestValue = 100_000;

/** The open lab and its transport. It needs no canvas. */
export class Session {
  readonly labs: LabDescription[];
  /** Called after each change that is made through this object. */
  onChange = (): void => undefined;

  constructor(
    private readonly module: EngineModule,
    language: Language,
  ) {
    module._sp_set_japanese(language === "ja");
    this.labs = this.readJson(module._sp_describe()) as LabDescription[];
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
    this.request(lab.slice(0, longestValue), (name) => this.module._sp_open(name));
  }

  set(edits: readonly Edit[]): void {
    this.stage(edits);
    this.finish(this.module._sp_set());
  }

  /** Has the lab call a student's function in place of a kernel, until a lab is opened. */
  setCode(exercise: string, source: string): void {
    this.request(source.slice(0, longestValue), (code) =>
      withText(this.module, exercise.slice(0, longestValue), (name) =>
        this.module._sp_set_code(name, code),
      ),
    );
  }

  /** Until this, code does not run. */
  connect(workbench: Workbench): void {
    const { module } = this;
    let reply: Uint8Array = new Uint8Array();
    module.askWorkbench = (request, bytes, size) => {
      reply = workbench.answer(request, module.HEAPU8.subarray(bytes, bytes + size));
      return reply.length;
    };
    module.takeReply = (into) => {
      module.HEAPU8.set(reply, into);
    };
    module._sp_connect_workbench();
    this.onChange();
  }

  /** Runs a slice of a program that is behind the lab's frame. Returns whether it still is. */
  catchUp(): boolean {
    return this.module._sp_catch_up() === 1;
  }

  setRate(text: string): void {
    this.request(text, (rate) => this.module._sp_set_rate(rate));
  }

  setRecording(text: string): void {
    this.request(text, (input) => this.module._sp_set_recording(input));
  }

  seek(text: string): void {
    this.request(text, (frame) => this.module._sp_seek(frame));
  }

  pauseAt(text: string): void {
    this.request(text, (frame) => this.module._sp_pause_at(frame));
  }

  /** Also pauses, or the step could not be seen. */
  step(text: string): void {
    this.request(text, (count) => this.module._sp_step(count));
    this.setPlaying(false);
  }

  reset(): void {
    this.module._sp_reset();
    this.onChange();
  }

  setPlaying(playing: boolean): void {
    this.module._sp_set_playing(playing);
    this.onChange();
  }

  /** The text of the value that lies some slider steps from `value`. */
  nudged(parameter: string, value: number, steps: number): string {
    return withText(this.module, parameter, (name) =>
      this.module.UTF8ToString(this.module._sp_nudged(name, value, steps)),
    );
  }

  /** A number as a person types it, or NaN. For a whole answer, "1,000" is a thousand. */
  readNumber(text: string, hasThousands: boolean): number {
    if (text.length > longestValue) return NaN;
    return withText(this.module, text, (typed) => this.module._sp_read_number(typed, hasThousands));
  }

  revision(): number {
    return this.module._sp_revision();
  }

  /** As the revision, except that it stands still while a lab merely plays on. */
  edition(): number {
    return this.module._sp_edition();
  }

  status(): Status {
    return this.readJson(this.module._sp_status()) as Status;
  }

  /** The declarations of the open lab. */
  lab(): LabDescription {
    const name = this.status().lab;
    const lab = this.labs.find((candidate) => candidate.name === name);
    if (!lab) throw new Error(`The engine did not describe its lab "${name}".`);
    return lab;
  }

  run(): Run {
    return this.readJson(this.module._sp_run()) as Run;
  }

  readouts(): Readouts {
    return this.readJson(this.module._sp_readouts()) as Readouts;
  }

  screenInWords(): string {
    return this.module.UTF8ToString(this.module._sp_screen_in_words());
  }

  pixels(): Uint16Array {
    const first = this.module._sp_pixels() / Uint16Array.BYTES_PER_ELEMENT;
    return this.module.HEAPU16.slice(first, first + screenPixels);
  }

  /** Writes the open lab's parameters into the GBA ROM. False if it has no place for them. */
  patchRom(rom: Uint8Array): boolean {
    const copy = this.module._malloc(rom.length);
    this.module.HEAPU8.set(rom, copy);
    const isPatched = this.module._sp_patch_rom(copy, rom.length) === 1;
    rom.set(this.module.HEAPU8.subarray(copy, copy + rom.length));
    this.module._free(copy);
    return isPatched;
  }

  private stage(edits: readonly Edit[]): void {
    for (const [name, text] of edits) {
      withText(this.module, name.slice(0, longestValue), (namePointer) => {
        withText(this.module, text.slice(0, longestValue), (textPointer) => {
          this.module._sp_stage(namePointer, textPointer);
        });
      });
    }
  }

  private request(text: string, call: (text: Pointer) => Pointer): void {
    this.finish(withText(this.module, text, call));
  }

  private finish(reason: Pointer): void {
    if (reason !== 0) throw new Refusal(this.module.UTF8ToString(reason));
    this.onChange();
  }

  private readJson(text: Pointer): unknown {
    return JSON.parse(this.module.UTF8ToString(text));
  }
}

/** Runs `action`, and returns the reason if the engine refuses it. */
export function refusalOf(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    // The editor is a bundle of its own, with another copy of the class.
    if (error instanceof Error && "isRefusal" in error) return error.message;
    throw error;
  }
}
