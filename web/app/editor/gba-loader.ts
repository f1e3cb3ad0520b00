// Fetches the emulator and the profiler, the first time that a ROM is to be built or run.

import type { EmulatorData } from "../../core/engine/emulator.ts";
import type { Gba } from "../../core/engine/gba.ts";
import type { Workbench } from "../../core/engine/workbench.ts";
import { download, loadBundle } from "../common/assets.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { Added, AddOn } from "./add-on.ts";

/** Set by web/app/pages/gba.ts. */
export interface GbaPart {
  join(workbench: Workbench, wasm: BufferSource, library: EmulatorData["library"]): Promise<Gba>;
  addProfiler: AddOn;
  /** Each throws a `Refusal`. */
  romOf(lab: LiveLab, gba: Gba): Uint8Array<ArrayBuffer>;
  saveRom(lab: LiveLab, gba: Gba): void;
  loadRom(lab: LiveLab, gba: Gba, file: unknown): Promise<void>;
}

declare global {
  interface Window {
    subpixelGba?: GbaPart;
  }
}

type Arrived = [GbaPart, wasm: BufferSource, library: Uint8Array];

let arriving: Promise<Arrived> | undefined;
const joining = new WeakMap<Workbench, Promise<[GbaPart, Gba]>>();

async function fetchAll(): Promise<Arrived> {
  const { gba } = MACHINE_FILES;
  const [wasm, library] = await Promise.all([
    download(gba.wasm),
    gba.library ? download(gba.library) : new Uint8Array(),
    loadBundle(gba),
  ]);
  if (!window.subpixelGba) throw new Error(t("player.wrongSize", { file: gba.script }));
  return [window.subpixelGba, wasm, library];
}

/** `onJoin` is called only by the call that does it. A download that fails is tried again the next time. */
export function joinGba(workbench: Workbench, onJoin?: () => void): Promise<[GbaPart, Gba]> {
  const join = async (): Promise<[GbaPart, Gba]> => {
    try {
      const [part, wasm, library] = await (arriving ??= fetchAll());
      const gba = await part.join(workbench, wasm, library);
      onJoin?.();
      return [part, gba];
    } catch (error) {
      arriving = undefined;
      joining.delete(workbench);
      throw error;
    }
  };
  const joined = joining.get(workbench) ?? join();
  joining.set(workbench, joined);
  return joined;
}

/** Stands in for the profiler until that has come. */
export const addProfiler: AddOn = (tools) => {
  let profiler: Added | undefined;
  return {
    showReport(report) {
      if (tools.workbench.gba) profiler ??= window.subpixelGba?.addProfiler(tools);
      profiler?.showReport?.(report);
    },
    close: () => profiler?.close?.(),
  };
};
