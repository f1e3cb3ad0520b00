import assert from "node:assert/strict";
import { test } from "node:test";
import { SoundQueue } from "../../web/core/machine/sound-queue.ts";
import { dice } from "./dice.ts";

const cardRate = 44_100;
const frameSeconds = 280_896 / 2 ** 24;

/** A machine that plays 200 Hz on the left, and the same upside down on the right. */
function tone() {
  let made = 0;
  return (untilSeconds: number) => {
    const count = Math.floor(untilSeconds * 32_768) - made;
    const samples = Int16Array.from({ length: 2 * count }, (_, at) =>
      Math.round(
        (at % 2 ? -16_384 : 16_384) * Math.sin((2 * Math.PI * 200 * (made + (at >> 1))) / 32_768),
      ),
    );
    made += count;
    return samples;
  };
}

for (const drift of [0.997, 1.003]) {
  test(`with late frames and a card at ${drift} of its speed, the sound is unbroken and keeps up`, () => {
    const [queue, take, roll] = [new SoundQueue(cardRate), tone(), dice(7)];
    const steepest = (1.02 * 0.5 * 2 * Math.PI * 200) / cardRate;
    let [end, last] = [undefined, 0];
    // Left alone, the delay would change by 0.18 s in this minute.
    for (let tick = 1; tick < 3600; tick += roll(50) === 0 ? 3 : 1) {
      const now = (tick / 60) * drift;
      const samples = take(Math.floor(tick / 60 / frameSeconds) * frameSeconds);
      if (samples.length === 0) continue;
      const { start, left, right, beginsRun } = queue.add(samples, now);
      assert.equal(beginsRun, end === undefined, `at tick ${tick}`);
      assert.equal(start, end ?? start);
      assert.ok(start / cardRate - now < 0.15);
      for (const [at, sample] of left.entries()) {
        assert.ok(Math.abs(sample - last) < steepest && Math.abs(sample + right[at]) < 1e-4);
        last = sample;
      }
      end = start + left.length;
    }
  });
}

test("after a gap it begins again, and what would be heard late is dropped", () => {
  const queue = new SoundQueue(cardRate);
  const frame = new Int16Array(2 * 549);
  assert.equal(queue.add(frame, 0).beginsRun, true);
  assert.equal(queue.add(frame, 0.016).beginsRun, false);
  const afterGap = queue.add(frame, 1);
  assert.deepEqual([afterGap.beginsRun, afterGap.start], [true, Math.round(1.09 * cardRate)]);
  assert.equal(queue.add(new Int16Array(2 * 32_768), 1.016), undefined);

  // A card that has stopped, as when another tab takes it.
  const stalled = Array.from({ length: 100 }, () => queue.add(frame, 2)).filter(Boolean);
  assert.ok(
    stalled.length > 5 &&
      stalled.every(({ start, left }) => (start + left.length) / cardRate <= 2.251),
  );
  assert.equal(queue.add(frame, 2.3).beginsRun, true);
});
