// The interpreter that the site ships, through the engine's code lab.

import { openHeadlessEngine } from "../../web/node/site/headless-engine.ts";
import { paths } from "../../web/node/paths.ts";

export const { session, workbench } = await openHeadlessEngine(paths.engine, "en");

export function runFor(frames: number, source: string, placement = "rom", input = "") {
  session.open("code", [
    ["source", source],
    ["placement", placement],
  ]);
  session.setRecording(input);
  session.step(String(frames));
  while (session.catchUp());
  return session.readouts();
}
