// The script that is fetched when a ROM is first built or run.

import createEmulator from "subpixel-emulator";
import { instantiate } from "../../core/engine/bind.ts";
import { bindEmulator, type Emulator } from "../../core/engine/emulator.ts";
import { joinEmulator } from "../../core/engine/join-emulator.ts";
import { pageText, t } from "../common/locale.ts";
import type { GbaPart } from "../editor/gba-loader.ts";
import { addProfiler } from "../profiler/profiler.ts";
import { loadRom, romOf, saveRom } from "../profiler/rom-files.ts";

const part: GbaPart = {
  async join(workbench, wasm, library) {
    const { catalogues } = pageText;
    const catalogue = (catalogues.emulator ?? "") + (catalogues.workbench ?? "");
    const start = async (): Promise<Emulator> =>
      bindEmulator(await instantiate(createEmulator, wasm), { catalogue, library });
    return joinEmulator(workbench, start, t);
  },
  addProfiler,
  romOf,
  saveRom,
  loadRom,
};
window.subpixelGba = part;
