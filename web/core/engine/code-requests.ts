// The engine's requests about students' code, as src/engine/code_runner.hpp lays them out.

import type { RomPlacement } from "../bridge/shapes.ts";

export const request = { load: 0, addFrame: 1, isBehind: 2, catchUp: 3, screen: 4, readouts: 5 };

/** The reply to `screen` for a program that has none. */
export const doesNotCompile = Uint8Array.of(2);

// RunSettings: a 32-bit placement, three flags, and a byte of padding.
const settingsSize = 8;

export interface Job {
  /** Empty for a whole program. */
  exercise: string;
  source: string;
  placement: RomPlacement;
  isOnGba: boolean;
}

export function jobIn(load: Uint8Array): Job {
  const [placement = 0] = load;
  const [isMultiboot, , isOnGba] = load.subarray(4);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(load.subarray(settingsSize));
  const end = text.indexOf("\n");
  const inCartridge = (["rom", "rom-fast", "iwram"] as const)[placement] ?? "rom";
  return {
    exercise: text.slice(0, end),
    source: text.slice(end + 1),
    placement: isMultiboot === 1 ? "ewram" : inCartridge,
    isOnGba: isOnGba === 1,
  };
}
