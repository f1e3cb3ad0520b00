// The ROMs that the shipped compiler builds.

import { gba, runProject, session } from "./interpreter.ts";

export const placements = ["rom", "rom-fast", "iwram", "ewram"];

/** As "Download .gba" gives it. Throws if there is an error. */
export function romFromSubpixel(files: Record<string, string>, placement = "rom"): Buffer {
  runProject(files, { placement, machine: "gba" });
  return Buffer.from(gba.rom());
}

/** By the time that it ends, with `machine=gba`. */
export function printedOnGba(files: Record<string, string>, placement: string) {
  let { readouts } = runProject(files, { placement, machine: "gba" });
  for (let frames = 1; frames <= 1024 && !readouts.done && !readouts.error; frames *= 2) {
    session.step(String(frames));
    while (session.catchUp());
    readouts = session.readouts();
  }
  return readouts.done ? readouts.output : readouts;
}
