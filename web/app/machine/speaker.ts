// Plays the machine's samples through Web Audio. A worklet would need a script of its own, which a
// sandboxed frame or a page without HTTPS cannot load, so the pieces are scheduled end to end.

import { fadeSeconds, type Piece, SoundQueue } from "../../core/machine/sound-queue.ts";
import type { Speaker } from "./parts.ts";

export class WebAudioSpeaker implements Speaker {
  private readonly queue: SoundQueue;
  /** Of the present run of pieces: one gain fades it in or cuts it short, and one fades its end. */
  private run: { level: GainNode; ending: GainNode } | undefined;

  constructor(private readonly context: BaseAudioContext) {
    this.queue = new SoundQueue(context.sampleRate);
  }

  play(samples: Uint8Array): void {
    const piece = this.queue.add(new Int16Array(samples.buffer), this.context.currentTime);
    if (piece) this.schedule(piece);
  }

  silence(): void {
    this.queue.clear();
    const { gain } = this.run?.level ?? {};
    this.run = undefined;
    gain?.cancelScheduledValues(this.context.currentTime);
    gain?.setTargetAtTime(0, this.context.currentTime, fadeSeconds);
  }

  private schedule({ start, left, right, beginsRun }: Piece): void {
    const { context } = this;
    const { sampleRate } = context;
    const [begin, end] = [start / sampleRate, (start + left.length) / sampleRate];
    if (beginsRun || !this.run) this.run = this.newRun(begin);

    // The fade at the end is put off each time that more arrives.
    const { gain } = this.run.ending;
    gain.cancelScheduledValues(0);
    gain.setValueAtTime(1, end - fadeSeconds);
    gain.linearRampToValueAtTime(0, end);

    const buffer = new AudioBuffer({ length: left.length, numberOfChannels: 2, sampleRate });
    buffer.copyToChannel(left, 0);
    buffer.copyToChannel(right, 1);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.run.ending);
    source.start(begin);
  }

  private newRun(begin: number): { level: GainNode; ending: GainNode } {
    const level = new GainNode(this.context, { gain: 0 });
    const ending = new GainNode(this.context);
    level.gain.setValueAtTime(0, begin);
    level.gain.linearRampToValueAtTime(1, begin + fadeSeconds);
    ending.connect(level).connect(this.context.destination);
    return { level, ending };
  }
}
