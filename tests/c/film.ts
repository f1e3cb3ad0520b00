// Every screen of a run with scripted keys, from native mGBA and from Subpixel.

import { isDeepStrictEqual } from "node:util";
import { readScreen, runRom } from "../../tools/gba/rom.ts";
import type { Content } from "../../web/core/project/files.ts";
import { type RunSettings, runProject, session } from "./interpreter.ts";

const keyNames = "A B Select Start Right Left Up Down R L".split(" ");

export interface Film {
  /** The screen after each frame. */
  screens: Uint16Array[];
  /** What went to mGBA's log. */
  log: string;
}

/** The keys of each frame, from stretches such as "20 A+Right:5 30": a bare number holds none. */
export function keysOf(script: string): number[] {
  return script.split(" ").flatMap((stretch) => {
    const [frames = "", names] = stretch.split(":").reverse();
    const bits = names?.split("+").map((name) => 1 << keyNames.indexOf(name)) ?? [];
    return Array<number>(Number(frames)).fill(bits.reduce((all, bit) => all | bit, 0));
  });
}

export function filmInMgba(rom: Uint8Array, keys: number[]): Film {
  const frames = keys.map((held) => `keys ${held} show 1`);
  // Subpixel too runs one frame before it takes any keys.
  const dumps = runRom(rom, "run 1", ...frames, "log");
  return { log: String(dumps.pop()), screens: dumps.map((dump) => readScreen(dump)) };
}

/** As in a link. */
export function recordingOf(keys: number[]): string {
  const stretches = keys.map((held, frame) => {
    const wait = frame - 1 - keys.findLastIndex((other, index) => index < frame && other !== 0);
    return held === 0 ? [] : [`${wait}.1.${held}.0.0.0`];
  });
  return stretches.flat().join("_");
}

export function filmInSubpixel(
  files: Record<string, Content>,
  keys: number[],
  settings: RunSettings,
) {
  runProject(files, { ...settings, input: recordingOf(keys) });
  const screens = keys.map(() => {
    session.step("1");
    while (session.catchUp());
    return session.pixels().slice();
  });
  const { output, error, warnings } = session.readouts();
  return { screens, log: output, error, warnings };
}

export function isSameScreen(one?: Uint16Array, other?: Uint16Array): boolean {
  return one !== undefined && isDeepStrictEqual(one, other);
}
