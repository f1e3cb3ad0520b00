// Joins the emulator to a workbench. The workbench still compiles every program, for its errors,
// its warnings and its names. With `machine=gba` the emulator then runs it.

import type { WorkbenchCalls } from "../bridge/calls.ts";
import type { Readouts } from "../bridge/readouts.ts";
import type { AssemblyRow, CodeReport, Profile } from "../bridge/shapes.ts";
import type { Translate } from "../text/messages.ts";
import { doesNotCompile, type Job, jobIn, request } from "./code-requests.ts";
import type { Emulator } from "./emulator.ts";
import type { Projects } from "./projects.ts";
import { Refusal } from "./refusal.ts";

export const largestRom = 32 * 1024 * 1024;

const nothing = new Uint8Array();

type Findings = Pick<CodeReport, "error" | "warnings" | "notes">;

/** A ROM that was built elsewhere. It stands in for the lab's program until that changes. */
interface Guest {
  name: string;
  source: string;
}

function readoutsOf({ output, state, error, cycles, warnings }: CodeReport): Readouts {
  return {
    output,
    done: state === "finished",
    error: error && { ...error },
    cycles,
    warnings: warnings.map(({ file, line, column, message }) => ({ file, line, column, message })),
  };
}

export class Gba {
  /** Counts the ROMs that have been started. */
  runCount = 0;

  private job: Job | undefined;
  /** Of each frame of the job, after frame 0. */
  private keys: number[] = [];
  /** The job whose ROM is in the emulator, unless there is an error among its findings. */
  private built: (Job & Findings) | undefined;
  /** A new emulator has taken the place of one that aborted, and has no ROM yet. */
  private isEmpty = false;
  private guest: Guest | undefined;
  private keepsSound = false;

  constructor(
    private readonly checked: WorkbenchCalls,
    private readonly projects: Projects,
    private emulator: Emulator,
    private readonly startAnother: () => Promise<Emulator>,
    private readonly t: Translate,
  ) {}

  /** The lab has `machine=gba`. */
  get isChosen(): boolean {
    return this.job?.isOnGba ?? false;
  }

  /** Undefined unless a ROM from elsewhere is running. It may be empty. */
  get guestName(): string | undefined {
    return this.guest?.name;
  }

  /** They take the place of the workbench's own. */
  calls(): Partial<WorkbenchCalls> {
    const { checked } = this;
    const machine = (): Emulator | WorkbenchCalls => (this.isRunning() ? this.emulator : checked);
    return {
      answer: (kind, bytes) => {
        try {
          return this.answer(kind, bytes);
        } catch (error) {
          if (!this.isChosen || !(error instanceof WebAssembly.RuntimeError)) throw error;
          this.recover();
          return nothing;
        }
      },
      report: this.report.bind(this),
      peek: (address, count) => machine().peek(address, count),
      memoryObjects: () => machine().memoryObjects(),
      pixelOrigin: (x, y) => machine().pixelOrigin(x, y),
      takeSound: () => machine().takeSound(),
      keepSound: (isOn) => {
        this.keepsSound = isOn;
        checked.keepSound(isOn);
        if (this.isRunning()) this.emulator.keepSound(isOn);
      },
    };
  }

  /** The lab's program as a .gba file. Throws a `Refusal` that names its first error. */
  rom(): Uint8Array<ArrayBuffer> {
    if (this.job?.exercise !== "") throw new Refusal(this.t("project.notOpen"));
    const { error } = this.compile(this.job);
    if (!error) return this.emulator.builtRom().slice();
    const { file, line, message: reason } = error;
    throw new Refusal(this.t("gba.noRom", { file, line, reason }));
  }

  /** Throws a `Refusal` if the file is no ROM. */
  check(file: Uint8Array): void {
    const problem = this.emulator.problemWithRom(file.subarray(0, largestRom + 1));
    if (problem !== undefined) throw new Refusal(problem);
  }

  /** For a file that has been checked. The lab must have `machine=gba`, and then be reset. */
  runGuest(file: Uint8Array, name: string): void {
    this.guest = { name, source: this.job?.source ?? "" };
    this.built = undefined;
    this.emulator.runRom(file);
    this.noteStart();
  }

  /** Returns whether there was one. The lab must then give the workbench its code again. */
  dismissGuest(): boolean {
    const hadOne = this.guest !== undefined;
    this.guest = undefined;
    return hadOne;
  }

  profile(): Profile | undefined {
    return this.isRunning() ? this.emulator.profile() : undefined;
  }

  assembly(file: string, line: number): AssemblyRow[] {
    return this.isRunning() ? this.emulator.assembly(file, line) : [];
  }

  /**
   * What the lab's program would report at this frame with `machine=gba`, whichever it has. It
   * yields after each slice of work.
   */
  *reportAsRom(): Generator<void, CodeReport> {
    const { emulator, job } = this;
    if (!job) return this.report();
    const { error } = this.build(job);
    if (error) return this.romReport();
    emulator.answer(request.load, nothing);
    for (const keys of this.keys)
      emulator.answer(request.addFrame, Uint8Array.of(keys & 0xff, keys >> 8));
    while (emulator.answer(request.isBehind, nothing).length > 0) {
      emulator.answer(request.catchUp, nothing);
      yield;
    }
    return this.romReport();
  }

  /** The emulator shares no memory with the rest, so its abort costs only this run. */
  private recover(): void {
    const error = {
      file: "",
      line: 0,
      column: 0,
      length: 0,
      key: 0,
      subject: "",
      message: this.t("gba.stopped"),
    };
    this.guest = undefined;
    this.built = this.job && { ...this.job, error, warnings: [], notes: [] };
    void this.startAnother().then((another) => {
      this.emulator = another;
      this.isEmpty = true;
    });
  }

  private isRunning(): boolean {
    return this.isChosen && (this.guest !== undefined || this.built?.error === null);
  }

  private answer(kind: number, bytes: Uint8Array): Uint8Array {
    if (kind === request.load) {
      this.load(bytes);
      return nothing;
    }
    if (kind === request.addFrame) this.keys.push((bytes[0] ?? 0) | ((bytes[1] ?? 0) << 8));
    if (!this.isChosen) return this.checked.answer(kind, bytes);
    if (kind === request.readouts)
      return new TextEncoder().encode(JSON.stringify(readoutsOf(this.romReport())).slice(1, -1));
    if (this.isRunning()) return this.emulator.answer(kind, bytes);
    return kind === request.screen ? doesNotCompile : nothing;
  }

  private load(bytes: Uint8Array): void {
    const job = (this.job = jobIn(bytes));
    this.checked.answer(request.load, bytes);
    this.keys = [];
    if (!job.isOnGba || job.source !== this.guest?.source) this.guest = undefined;
    if (job.isOnGba && !this.guest) this.build(job);
    if (this.isRunning()) this.emulator.answer(request.load, nothing);
  }

  /** The lab loads its job again for every step back, so the same one is left as it is. */
  private build(job: Job): Findings {
    const { source, placement } = job;
    if (this.isEmpty) this.built = undefined;
    if (source === this.built?.source && placement === this.built.placement) return this.built;
    this.built = { ...job, ...this.compile(job) };
    if (!this.built.error) {
      this.emulator.runBuilt();
      this.noteStart();
    }
    return this.built;
  }

  private compile({ source, placement }: Job): Findings {
    const { state, error, warnings, notes } = this.checked.report();
    if (state === "refused") return { error, warnings, notes };
    const linked = this.emulator.buildProgram(this.projects.programIn(source), placement);
    return { error: linked.error, warnings: [...warnings, ...linked.warnings], notes };
  }

  private noteStart(): void {
    this.runCount++;
    this.isEmpty = false;
    this.emulator.keepSound(this.keepsSound);
  }

  private report(): CodeReport {
    if (this.isChosen) return this.romReport();
    const cases = this.checked.casesToWeigh();
    if (cases) {
      const program = this.projects.programIn(this.job?.source ?? "");
      this.checked.weighCases(this.emulator.weigh(program, cases));
    }
    return this.checked.report();
  }

  private romReport(): CodeReport {
    const { error = null, warnings = [], notes = [] } = this.built ?? {};
    if (error) return { output: "", error, cycles: null, warnings, notes, state: "refused" };
    return { ...this.emulator.report(), warnings, notes };
  }
}
