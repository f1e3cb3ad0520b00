import { longestName, mostInputs } from "../../core/pads/profile.ts";
import type { EnginePads } from "./engine-pads.ts";

/** Why there is no pad. */
export type Absence = "none" | "blocked" | "unsupported";

function listPads(): Gamepad[] | Absence {
  if (typeof navigator.getGamepads !== "function") return "unsupported";
  try {
    const listed = Array.from(navigator.getGamepads());
    const pads = listed.filter((pad): pad is Gamepad => pad?.connected === true);
    return pads.length > 0 ? pads : "none";
  } catch {
    return "blocked";
  }
}

/** Reports the browser's gamepads to the engine. */
export class Gamepads {
  absence: Absence | undefined = "none";
  /** By slot. */
  readonly names = new Map<number, string>();
  /** Called after a pad has come or gone, or the reason that there is none has changed. */
  readonly listeners: (() => void)[] = [];
  private readonly shapes = new Map<number, string>();

  constructor(private readonly engine: EnginePads) {
    // Between two polls, one pad can give its slot to another that looks just the same.
    window.addEventListener("gamepaddisconnected", (event: Partial<GamepadEvent>) => {
      const slot = event.gamepad?.index;
      if (slot !== undefined && this.shapes.has(slot)) this.shapes.set(slot, "gone");
    });
  }

  /** The list is the truth. Connection events are missed by a page that loads later. */
  poll(): void {
    const listed = listPads();
    const [pads, absence] = Array.isArray(listed) ? [listed, undefined] : [[], listed];
    let hasChanged = absence !== this.absence;
    this.absence = absence;

    for (const slot of this.shapes.keys()) {
      if (pads.some((pad) => pad.index === slot)) continue;
      this.engine.disconnect(slot);
      this.shapes.delete(slot);
      this.names.delete(slot);
      hasChanged = true;
    }
    for (const pad of pads) hasChanged = this.report(pad) || hasChanged;
    if (hasChanged) for (const listener of this.listeners) listener();
  }

  /** Returns whether the pad is new. */
  private report(pad: Gamepad): boolean {
    const axes = pad.axes.slice(0, mostInputs);
    const buttons = pad.buttons.slice(0, mostInputs);
    const name = pad.id.slice(0, longestName);

    // A browser gives a freed index to the next pad.
    const shape = [name, pad.mapping, axes.length, buttons.length].join();
    const isNew = this.shapes.get(pad.index) !== shape;
    if (isNew) {
      this.engine.connect(pad, name, axes.length, buttons.length);
      this.shapes.set(pad.index, shape);
      this.names.set(pad.index, name);
    }
    this.engine.report(pad, axes, buttons);
    return isNew;
  }
}
