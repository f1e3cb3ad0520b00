// Runs inside play.html. The engine is timed through `window.subpixel`, with all that a call costs.

import { drawDensity, sampleArcsin } from "./plain-sphere.ts";

export interface SamplingTimes {
  sample: { plain: number; engine: number };
  draw: { plain: number; engine: number };
  /** The engine's time to sample, draw and judge, by method and by count. */
  whole: Record<string, number[]>;
  /** Of the caps, from each side, to show that they did the same work. */
  capShares: [plain: number, engine: number];
}

declare global {
  interface Window {
    timeSampling(counts: number[]): Promise<SamplingTimes>;
  }
}

const million = 1_000_000;
const warmUps = 5;
const runs = 15;

/** In milliseconds. No display frame comes between the runs. */
async function medianTime(work: (run: number) => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < warmUps + runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times.slice(warmUps).sort((a, b) => a - b)[runs >> 1] ?? NaN;
}

async function timeWhole(method: string, count: number): Promise<number> {
  const { subpixel } = window;
  await subpixel.open("sphere", { method, count });
  return medianTime(async (seed) => {
    await subpixel.set({ seed });
    await subpixel.pixels();
    await subpixel.readouts();
  });
}

window.timeSampling = async (counts) => {
  const { subpixel } = window;
  const array = (): Float32Array => new Float32Array(million);
  const points = { x: array(), y: array(), z: array() };

  // While the lab plays, a change is not followed at once by the readouts.
  await subpixel.open("sphere", { method: "arcsin", count: million });
  await subpixel.play();
  const sample = {
    plain: await medianTime((seed) => {
      sampleArcsin(points, seed);
    }),
    engine: await medianTime((seed) => subpixel.set({ seed })),
  };
  const draw = {
    plain: await medianTime((yaw) => drawDensity(points, (yaw * Math.PI) / 180, 0.6)),
    engine: await medianTime(async (yaw) => {
      await subpixel.set({ yaw });
      await subpixel.pixels();
    }),
  };
  const inCaps = points.y.filter((y) => Math.abs(y) > Math.sqrt(3) / 2).length;
  const { capShare } = await subpixel.readouts();

  const whole: SamplingTimes["whole"] = {};
  for (const method of ["arcsin", "polar", "shell", "gaussian"]) {
    const times: number[] = (whole[method] = []);
    for (const count of counts) times.push(await timeWhole(method, count));
  }
  return { sample, draw, whole, capShares: [inCaps / million, Number(capShare)] };
};
