// The engine's module, started and bound. It works in a browser and in Node.

import type { DisplayCalls, PadCalls, SessionCalls, WorkbenchCalls } from "../bridge/calls.ts";
import { bind, type EmscriptenModule, type Guard } from "./bind.ts";

export interface Engine extends SessionCalls, DisplayCalls, PadCalls {
  /** From now on the engine's requests about students' code go there. */
  sendCodeTo(workbench: WorkbenchCalls): void;
}

/** `catalogue` is the engine's text, in the language that is wanted. */
export function bindEngine(module: EmscriptenModule, catalogue: string, guard?: Guard): Engine {
  const calls = bind(module, guard) as SessionCalls & DisplayCalls & PadCalls;
  calls.useCatalogue(catalogue);
  return {
    ...calls,
    sendCodeTo(workbench) {
      let reply: Uint8Array = new Uint8Array();
      // src/platform/code_bridge.cpp calls these two.
      Object.assign(module, {
        askWorkbench(request: number, bytes: number, size: number) {
          reply = workbench.answer(request, module.HEAPU8.subarray(bytes, bytes + size));
          return reply.length;
        },
        takeReply(into: number) {
          module.HEAPU8.set(reply, into);
        },
      });
      calls.connectWorkbench();
    },
  };
}
