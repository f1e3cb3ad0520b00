// The module that builds a ROM and runs it. It works in a browser and in Node.

import type { EmulatorCalls } from "../bridge/calls.ts";
import type { Build, RomPlacement, Weighing } from "../bridge/shapes.ts";
import { type Files, filesOf, type Program } from "../project/files.ts";
import { bind, type EmscriptenModule } from "./bind.ts";
import { sendChanges } from "./projects.ts";

export interface Emulator extends EmulatorCalls {
  buildProgram(program: Program, placement: RomPlacement): Build;
  weigh(program: Program, cases: Weighing): Uint8Array;
}

export interface EmulatorData {
  /** The workbench's text and then its own, in the language that is wanted. */
  catalogue: string;
  /** Empty where the site was built without it. A build then says so. */
  library: Uint8Array;
}

export function bindEmulator(
  module: EmscriptenModule,
  { catalogue, library }: EmulatorData,
): Emulator {
  const calls = bind(module) as EmulatorCalls;
  calls.useCatalogue(catalogue);
  calls.useLibrary(library);
  let sent: Files = new Map();
  const send = (program: Program): void => {
    const files = filesOf(program);
    sendChanges(calls, sent, files);
    sent = files;
  };
  return {
    ...calls,
    buildProgram(program, placement) {
      send(program);
      return calls.build(placement);
    },
    weigh(program, { library: helpers, declarations, caller, ...rest }) {
      send(program);
      const { function: name, cases, limit, startsAfresh } = rest;
      return calls.cyclesOfCases(helpers, declarations, caller, name, cases, limit, startsAfresh);
    },
  };
}
