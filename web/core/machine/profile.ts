// Splits a profile into the parts that the profiler lists.

import type { CodePlace, Profile } from "../bridge/shapes.ts";

export const cyclesAFrame = 280_896;

export interface FunctionCost extends CodePlace {
  name: string;
  /** It includes the next two. */
  cycles: number;
  library: number;
  dma: number;
}

/** Those that did any work, the costliest first. */
export function costsOfFunctions({ lines }: Profile): FunctionCost[] {
  const functions = new Map<string, FunctionCost>();
  for (const { file, functionLine: line, function: name, cycles, library, dma } of lines) {
    const key = `${file}:${line}:${name}`;
    const sum = functions.get(key) ?? { name, file, line, cycles: 0, library: 0, dma: 0 };
    sum.cycles += cycles;
    sum.library += library;
    sum.dma += dma;
    functions.set(key, sum);
  }
  return [...functions.values()]
    .filter(({ cycles }) => cycles > 0)
    .sort((one, other) => other.cycles - one.cycles);
}
