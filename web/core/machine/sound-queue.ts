// Lays the machine's samples end to end on a sound card's clock. The two clocks never quite agree,
// so the samples are stretched a little to keep the delay steady.

const machineRate = 32_768;

// In seconds. The lead covers a display frame or three that come late.
const lead = 0.09;
const longestDelay = 0.25;
/** A run begins and ends with a ramp of this length, in place of a click. */
export const fadeSeconds = 0.005;
/** Nearer than this to its end, a run may have begun to fade. */
const leastLead = 3 * fadeSeconds;

/** A twelfth of a semitone. */
const mostStretch = 0.005;
// The delay is averaged over about this many pieces, or each late frame would bend the pitch.
const smoothing = 30;

export interface Piece {
  /** On the sound card's clock, in its samples. */
  start: number;
  left: Float32Array<ArrayBuffer>;
  right: Float32Array<ArrayBuffer>;
  /** It does not go on from the piece before. */
  beginsRun: boolean;
}

export class SoundQueue {
  /** Where the last piece ends. */
  private end = 0;
  private isRunning = false;
  private usualDelay = lead;
  /** The last sample of each side, and how far past it the next one to be played lies. */
  private last = [0, 0];
  private phase = 0;

  constructor(private readonly cardRate: number) {}

  /** The caller has silenced what was queued. */
  clear(): void {
    this.isRunning = false;
    this.end = 0;
  }

  /**
   * `samples` are left and right in turn, and `now` is the card's time in seconds. Returns nothing if
   * they would be heard too late.
   */
  add(samples: Int16Array, now: number): Piece | undefined {
    const count = samples.length / 2;
    if (count === 0) return undefined;
    const delay = this.end / this.cardRate - now;
    if (delay < leastLead) this.isRunning = false;
    const room = this.isRunning ? longestDelay - delay : longestDelay - lead;
    if (count / machineRate > room || (!this.isRunning && delay > lead)) {
      this.isRunning = false;
      return undefined;
    }

    const beginsRun = !this.isRunning;
    if (beginsRun) this.beginRun(now);
    else this.usualDelay += (delay - this.usualDelay) / smoothing;
    const lateness = Math.max(-1, Math.min(1, (4 * (this.usualDelay - lead)) / lead));
    const step = (machineRate / this.cardRate) * (1 + mostStretch * lateness);
    const length = Math.ceil((count - this.phase) / step);
    const piece = {
      start: this.end,
      left: this.resampled(samples, 0, length, step),
      right: this.resampled(samples, 1, length, step),
      beginsRun,
    };
    this.last = [...samples.subarray(-2)];
    this.phase += length * step - count;
    this.end += length;
    return length > 0 ? piece : undefined;
  }

  private beginRun(now: number): void {
    this.isRunning = true;
    this.end = Math.round((now + lead) * this.cardRate);
    this.usualDelay = lead;
    this.last = [0, 0];
    this.phase = 0;
  }

  private resampled(
    samples: Int16Array,
    side: number,
    length: number,
    step: number,
  ): Piece["left"] {
    return Float32Array.from({ length }, (_, index) => {
      const place = this.phase + index * step;
      const next = Math.floor(place);
      const before = samples[2 * (next - 1) + side] ?? this.last[side] ?? 0;
      const after = samples[2 * next + side] ?? before;
      return (before + (after - before) * (place - next)) / 32_768;
    });
  }
}
