// Judges several students at once, a thread each. Where a student is judged changes no mark.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Attempt } from "./attempts.ts";
import type { Examine, Judged } from "./examiner.ts";
import type { Exam } from "./scheme.ts";

const script = new URL(`examiner-thread${extname(import.meta.url)}`, import.meta.url);

export class ExaminerPool {
  /** Each thread has engines of its own, so memory sets a limit too. */
  readonly size = Math.min(availableParallelism(), 8);

  private readonly threads = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;
  private spentMs = 0;

  /** A thread takes a while to start, so `here` does the first `aloneMs` of the work. */
  constructor(
    private readonly exam: Exam,
    private readonly here: Examine,
    private readonly aloneMs = 2000,
  ) {}

  async examine(attempts: Attempt[][]): Promise<Judged[]> {
    await this.turn();
    try {
      return await (this.isAlone() ? this.timed(attempts) : this.inThread(attempts));
    } finally {
      this.busy--;
      for (const wake of this.waiting.splice(0)) wake();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads].map((thread) => thread.terminate()));
  }

  private isAlone(): boolean {
    return this.size === 1 || this.spentMs < this.aloneMs;
  }

  private async turn(): Promise<void> {
    while (this.busy >= (this.isAlone() ? 1 : this.size))
      await new Promise<void>((wake) => this.waiting.push(wake));
    this.busy++;
  }

  private async timed(attempts: Attempt[][]): Promise<Judged[]> {
    const start = performance.now();
    const judged = await this.here(attempts);
    this.spentMs += performance.now() - start;
    return judged;
  }

  private async inThread(attempts: Attempt[][]): Promise<Judged[]> {
    const thread = this.idle.pop() ?? new Worker(script, { workerData: this.exam });
    this.threads.add(thread);
    thread.postMessage(attempts);
    try {
      const [judged] = (await once(thread, "message")) as [Judged[]];
      this.idle.push(thread);
      return judged;
    } catch {
      // A thread that has died is no reason for a student to lose marks.
      return this.here(attempts);
    }
  }
}
