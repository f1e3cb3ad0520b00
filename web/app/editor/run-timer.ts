// When typed code is run. Code that does not compile, or is slow to run, waits for a pause in the typing.

const typingPauseMs = 600;
const quickFunctionMs = 60;
const quickProgramMs = 200;

export class RunTimer {
  private timer: number | undefined;
  private trialMs = 0;
  private typedIn: string | undefined;
  /** A project is compiled a file at a time, so one huge file makes only its own edits slow. */
  private slowFile: string | undefined;
  private isSlowToJudge = false;

  constructor(
    private readonly run: () => void,
    private readonly isFunction: boolean,
  ) {}

  get isPending(): boolean {
    return this.timer !== undefined;
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** After an edit. Returns whether the run comes at once. */
  runSoon(typedIn: string | undefined, compiles: () => boolean): boolean {
    this.cancel();
    const start = performance.now();
    const isSlow = this.isFunction ? this.isSlowToJudge : typedIn === this.slowFile;
    const isAtOnce = typedIn === undefined || (!isSlow && compiles());
    this.typedIn = typedIn;
    this.trialMs = performance.now() - start;
    if (this.trialMs > quickProgramMs) this.slowFile = typedIn;
    // Never from inside CodeMirror's own update.
    this.timer = window.setTimeout(
      () => {
        this.run();
      },
      isAtOnce ? 0 : typingPauseMs,
    );
    return isAtOnce;
  }

  /** Every run goes through this, and takes the place of any that is pending. */
  time(run: () => void): void {
    const wasTyped = this.isPending;
    this.cancel();
    const start = performance.now();
    run();
    const runMs = performance.now() - start;
    this.isSlowToJudge = runMs >= quickFunctionMs;
    if (wasTyped) this.slowFile = runMs + this.trialMs > quickProgramMs ? this.typedIn : undefined;
  }
}
