/** Calls `tick` once a display frame while it has work and can be seen, and otherwise not at all. */
export class FrameLoop {
  private request: number | undefined;
  private lastTime: number | undefined;
  private isOnScreen = true;

  /** `tick` returns whether it wants another call. */
  constructor(
    watched: Element,
    private readonly tick: (elapsedMs: number) => boolean,
  ) {
    new IntersectionObserver((entries) => {
      this.isOnScreen = entries.at(-1)?.isIntersecting ?? true;
      this.wake();
    }).observe(watched);
    document.addEventListener("visibilitychange", () => {
      this.lastTime = undefined;
      this.wake();
    });
  }

  get isVisible(): boolean {
    return this.isOnScreen && !document.hidden;
  }

  wake(): void {
    if (!this.isVisible) return;
    this.request ??= requestAnimationFrame((time) => {
      this.run(time);
    });
  }

  private run(time: number): void {
    this.request = undefined;
    const elapsed = time - (this.lastTime ?? time);
    if (this.isVisible && this.tick(elapsed)) this.wake();
    // Time spent asleep is not owed to the lab.
    this.lastTime = this.isRunning() ? time : undefined;
  }

  private isRunning(): boolean {
    return this.request !== undefined;
  }
}
