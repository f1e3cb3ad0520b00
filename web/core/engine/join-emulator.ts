import type { Translate } from "../text/messages.ts";
import type { Emulator } from "./emulator.ts";
import { Gba } from "./gba.ts";
import type { Workbench } from "./workbench.ts";

/** From now on the workbench answers for both machines. A session must then connect to it again. */
export async function joinEmulator(
  workbench: Workbench,
  start: () => Promise<Emulator>,
  t: Translate,
): Promise<Gba> {
  const gba = new Gba({ ...workbench }, workbench.projects, await start(), start, t);
  Object.assign(workbench, gba.calls(), { gba });
  return gba;
}
