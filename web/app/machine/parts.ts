// What the panel and the scripts that it fetches know of each other.

import type { WorkbenchCalls } from "../../core/bridge/calls.ts";
import type { Bundle } from "../../core/engine/engine-files.ts";
import { loadBundle } from "../common/assets.ts";
import { t } from "../common/locale.ts";
import type { PaneTools } from "../editor/add-on.ts";

export const viewNames = ["palette", "tiles", "maps", "sprites", "memory", "registers"] as const;
export type ViewName = (typeof viewNames)[number];

/** One thing in a view. */
export interface Item {
  view: ViewName;
  address: number;
  /** For a map, since two backgrounds may share one. */
  background?: number;
}

export interface ViewTools {
  readonly machine: Pick<WorkbenchCalls, "peek" | "memoryObjects">;
  /** Opens the item's view, with the item chosen. */
  reveal(item: Item): void;
}

export interface View {
  readonly element: HTMLElement;
  /** Shows the machine as it is now. */
  refresh(): void;
  choose?(item: Item): void;
}

export interface Speaker {
  /** As `takeSound` gives them. */
  play(samples: Uint8Array): void;
  /** Fades out, and forgets what was queued. */
  silence(): void;
}

/** Each is set by the script that has it. */
export interface MachineParts {
  views(name: ViewName, tools: ViewTools): View;
  pictures(tools: PaneTools, picture: File): Promise<void>;
  speaker(context: AudioContext): Speaker;
}

declare global {
  interface Window {
    subpixelMachine?: Partial<MachineParts>;
  }
}

/** A script may have arrived without its text or its style, so its being there says too little. */
const loaded = new Set<keyof MachineParts>();

export async function loadPart<Name extends keyof MachineParts>(
  name: Name,
): Promise<MachineParts[Name]> {
  const bundle: Bundle = MACHINE_FILES[name];
  if (!loaded.has(name)) await loadBundle(bundle);
  loaded.add(name);
  const part = window.subpixelMachine?.[name];
  if (!part) throw new Error(t("player.wrongSize", { file: bundle.script }));
  return part;
}
