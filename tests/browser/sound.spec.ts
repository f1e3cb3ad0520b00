import { expect, test } from "./fixtures.ts";

const humming = `#include <gba.h>
int main(void) {
  REG_DISPCNT = MODE_0;
  sound_init();
  sound_tone(440, 0);
  while (1) vsync();
}`;

/** Counts the contexts that are made, and the pieces that are played and are not silence. */
function listenIn() {
  window.heard = { contexts: 0, pieces: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.heard.contexts++;
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    if (this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01))
      window.heard.pieces++;
    start.call(this, when);
  };
}

/** Plays a tone through the page's speaker into a buffer, with a gap at 0.5 s and a stop at 1.2 s. */
async function recordSpeaker() {
  const context = new OfflineAudioContext(2, 1.5 * 48_000, 48_000);
  const speaker = window.subpixelMachine.speaker(context);
  for (let frame = 0; frame <= 72; frame++) {
    void context.suspend(frame / 60).then(() => {
      const samples = Int16Array.from(
        { length: 2 * 546 },
        (_, at) => 16_384 * Math.cos((546 * frame + (at >> 1)) / 40),
      );
      if (frame === 72) speaker.silence();
      else if (frame < 30 || frame > 42) speaker.play(new Uint8Array(samples.buffer));
      void context.resume();
    });
  }
  const sound = (await context.startRendering()).getChannelData(0);
  const loudest = (from, to) =>
    Math.max(...sound.subarray(from * 48_000, to * 48_000).map(Math.abs));
  return {
    levels: [loudest(0.2, 0.3), loudest(0.65, 0.75), loudest(1, 1.1), loudest(1.25, 1.5)].map(
      (level) => level.toFixed(2),
    ),
    largestJump: sound.reduce(
      (most, sample, at) => Math.max(most, Math.abs(sample - (sound[at - 1] ?? 0))),
      0,
    ),
  };
}

test("sound is off until it is turned on, silent unless playing, and has no clicks", async ({
  lab,
  page,
}) => {
  await page.addInitScript(listenIn);
  const heard = () => page.evaluate(() => window.heard);
  const sound = page.getByRole("button", { name: /^Sound: / });
  await lab.visit("play.html#lab=code");
  await expect(sound).toBeHidden();
  await lab.call("set", { source: humming });
  await expect(sound).toHaveText("Sound: off");
  expect(await heard()).toEqual({ contexts: 0, pieces: 0 });
  await sound.click();
  await expect.poll(async () => (await heard()).pieces).toBeGreaterThan(3);

  await lab.call("pause");
  const { pieces } = await heard();
  await lab.call("step", 3);
  await page.locator('[data-widget="button:back"]').press("Enter");
  await lab.settle();
  await sound.click();
  await lab.call("play");
  await lab.settle();
  expect(await heard()).toEqual({ contexts: 1, pieces });

  // The tone itself changes by up to 0.0086 a sample.
  const { levels, largestJump } = await page.evaluate(recordSpeaker);
  expect(levels).toEqual(["0.50", "0.00", "0.50", "0.00"]);
  expect(largestJump).toBeLessThan(0.012);
});
