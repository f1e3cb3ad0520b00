// The C interpreter's module (src/platform/workbench). It works in a browser and in Node.

import type { Language } from "../shared/language.ts";
import { instantiate, type ModuleFactory, type Pointer } from "./module.ts";

export interface WorkbenchModule {
  HEAPU8: Uint8Array;
  _wb_mailbox(size: number): Pointer;
  _wb_answer(request: number): number;
  _wb_report(isJapanese: boolean): number;
  _wb_compiles(): number;
  _wb_set_breakpoints(): void;
  _wb_resume(step: number): void;
  _wb_restart(step: number): void;
}

/** Lines and columns count from 1, in characters. */
export interface CodeError {
  line: number;
  column: number;
  length: number;
  message: string;
}

export interface CallVariables {
  /** Empty for the globals. */
  function: string;
  variables: { name: string; type: string; value: string; isFix: boolean }[];
}

export interface Verdict {
  passed: boolean;
  message: string;
  /** The case that the debugger steps through. Empty where no case is to blame. */
  call: string;
  /** The same for code that is wrong in the same way. */
  symptom: string;
}

export interface CodeReport {
  /** `refused` did not compile, and has none of the optional fields. */
  state: "refused" | "running" | "busy" | "held" | "resting" | "finished" | "failed";
  output: string;
  error: CodeError | null;
  /** Legal C that is probably a slip. */
  warnings: CodeError[];
  cycles: number | null;
  line?: number;
  /** The oldest lines of `output` have made way for new ones. */
  hasDroppedLines?: boolean;
  cyclesAFrame?: number;
  calls?: CallVariables[];
  verdict?: Verdict;
}

const steps = ["none", "into", "over", "out"] as const;
export type Step = (typeof steps)[number];

export class Workbench {
  private constructor(
    readonly module: WorkbenchModule,
    private readonly language: Language,
  ) {}

  static async start(
    factory: ModuleFactory<WorkbenchModule>,
    wasm: BufferSource,
    language: Language,
  ): Promise<Workbench> {
    return new Workbench(await instantiate(factory, wasm), language);
  }

  /** For the engine. The reply is good until the next call. */
  answer(request: number, bytes: Uint8Array): Uint8Array {
    this.post(bytes);
    return this.collect(this.module._wb_answer(request));
  }

  report(): CodeReport {
    const json = this.collect(this.module._wb_report(this.language === "ja"));
    return JSON.parse(new TextDecoder().decode(json)) as CodeReport;
  }

  /** Whether this would compile in place of the code that is loaded, which stays. */
  compiles(source: string): boolean {
    this.post(new TextEncoder().encode(source));
    return this.module._wb_compiles() === 1;
  }

  setBreakpoints(lines: readonly number[]): void {
    this.post(new Uint8Array(Int32Array.from(lines).buffer));
    this.module._wb_set_breakpoints();
  }

  resume(step: Step): void {
    this.module._wb_resume(steps.indexOf(step));
  }

  restart(step: Step): void {
    this.module._wb_restart(steps.indexOf(step));
  }

  // The mailbox is asked for first, because that may move the heap.
  private collect(size: number): Uint8Array {
    const start = this.module._wb_mailbox(size);
    return this.module.HEAPU8.subarray(start, start + size);
  }

  private post(bytes: Uint8Array): void {
    this.collect(bytes.length).set(bytes);
  }
}
