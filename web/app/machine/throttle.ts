/** Runs some work soon after each request, but never so often that it slows the program down. */
export class Throttle {
  private timer: number | undefined;
  private notBefore = 0;

  constructor(
    private readonly leastGapMs: number,
    private readonly work: () => void,
  ) {}

  request(): void {
    this.timer ??= window.setTimeout(this.run.bind(this), this.notBefore - performance.now());
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private run(): void {
    this.timer = undefined;
    const start = performance.now();
    this.work();
    const end = performance.now();
    // It gets a tenth of the time at most.
    this.notBefore = end + Math.max(this.leastGapMs, 9 * (end - start));
  }
}
