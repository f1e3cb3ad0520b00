// The module that compiles, runs and judges C. It works in a browser and in Node.

import type { WorkbenchCalls } from "../bridge/calls.ts";
import { bind, type EmscriptenModule, type Guard } from "./bind.ts";
import type { Gba } from "./gba.ts";
import { Projects } from "./projects.ts";

/** Line numbers, by path. */
export type Breakpoints = ReadonlyMap<string, readonly number[]>;

export interface Workbench extends WorkbenchCalls {
  readonly projects: Projects;
  /** Once the emulator has joined it. Until then a program with `machine=gba` does not run. */
  gba?: Gba;
  /** Replaces all the breakpoints. */
  breakAt(breakpoints: Breakpoints): void;
}

/** `catalogue` is the workbench's text, in the language that is wanted. */
export function bindWorkbench(
  module: EmscriptenModule,
  catalogue: string,
  guard?: Guard,
): Workbench {
  const calls = bind(module, guard) as WorkbenchCalls;
  calls.useCatalogue(catalogue);
  let earlier: Breakpoints = new Map();
  return {
    ...calls,
    projects: new Projects(calls),
    breakAt(breakpoints) {
      for (const path of new Set([...earlier.keys(), ...breakpoints.keys()])) {
        const lines = Int32Array.from(breakpoints.get(path) ?? []);
        calls.setBreakpoints(path, new Uint8Array(lines.buffer));
      }
      earlier = new Map(breakpoints);
    },
  };
}
