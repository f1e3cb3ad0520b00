// The interpreter that the site ships, through the engine's code lab.

import type { Content } from "../../web/core/project/files.ts";
import { openBareEngine } from "../../web/node/site/headless-engine.ts";
import { paths } from "../../web/node/paths.ts";

export const engine = await openBareEngine(paths.engine, "en");
export const { session, workbench, gba } = engine;

export interface RunSettings {
  frames?: number;
  /** Recorded keys, as in a link. */
  input?: string;
  placement?: string;
  faults?: string;
  machine?: string;
}

function run(source: string, settings: RunSettings) {
  const { frames = 0, input = "", placement = "rom", faults = "stop" } = settings;
  const { machine = "checked" } = settings;
  session.open("code", Object.entries({ source, placement, faults, machine }));
  session.setRecording(input);
  session.step(String(frames));
  while (session.catchUp());
  return session.readouts();
}

export function runFor(frames: number, source: string, placement = "rom", input = "") {
  return run(source, { frames, placement, input });
}

/** The files go to the compiler as they are. The session stays at the last frame, to be stepped on. */
export function runProject(files: Record<string, Content>, settings: RunSettings = {}) {
  const readouts = run(workbench.projects.sourceFor(new Map(Object.entries(files))), settings);
  return { readouts, pixels: session.pixels() };
}
