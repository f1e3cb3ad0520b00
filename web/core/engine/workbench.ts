// The module that compiles, runs and judges C. It works in a browser and in Node.

import type { WorkbenchCalls } from "../bridge/calls.ts";
import { bind, type EmscriptenModule, type Guard } from "./bind.ts";

export interface Workbench extends WorkbenchCalls {
  breakAt(lines: readonly number[]): void;
}

/** `catalogue` is the workbench's text, in the language that is wanted. */
export function bindWorkbench(
  module: EmscriptenModule,
  catalogue: string,
  guard?: Guard,
): Workbench {
  const calls = bind(module, guard) as WorkbenchCalls;
  calls.useCatalogue(catalogue);
  return {
    ...calls,
    breakAt(lines) {
      calls.setBreakpoints("main.c", new Uint8Array(Int32Array.from(lines).buffer));
    },
  };
}
