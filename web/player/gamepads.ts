import type { EngineModule } from "../engine/module.ts";

export type PadState =
  { kind: "connected"; name: string } | { kind: "none" | "blocked" | "unsupported" };

// The engine's limit, as in Emscripten's own gamepad support.
const mostInputs = 64;

function listPads(): Gamepad[] | "blocked" | "unsupported" {
  if (typeof navigator.getGamepads !== "function") return "unsupported";
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    return "blocked";
  }
}

/** Reports the browser's gamepads to the engine, which attaches each to SDL as a joystick. */
export class Gamepads {
  state: PadState = { kind: "none" };
  private readonly attached = new Map<number, string>();

  constructor(private readonly module: EngineModule) {}

  /** Whether a pad is there that the engine has not been told of. */
  hasArrival(): boolean {
    const pads = listPads();
    return Array.isArray(pads) && pads.length > this.attached.size;
  }

  /** The list is the truth. Connection events are missed by a page that loads later. */
  poll(): void {
    const listed = listPads();
    const pads = Array.isArray(listed) ? listed : [];

    for (const slot of this.attached.keys()) {
      if (pads.some((pad) => pad.index === slot)) continue;
      this.module._sp_disconnect_pad(slot);
      this.attached.delete(slot);
    }
    for (const pad of pads) this.report(pad);

    const [first] = pads;
    const absence = Array.isArray(listed) ? "none" : listed;
    this.state = first ? { kind: "connected", name: first.id } : { kind: absence };
  }

  private report(pad: Gamepad): void {
    const axes = pad.axes.slice(0, mostInputs);
    const buttons = pad.buttons.slice(0, mostInputs);

    // A browser gives a freed index to the next pad.
    const identity = [pad.id, axes.length, buttons.length].join();
    if (this.attached.get(pad.index) !== identity) {
      this.module._sp_connect_pad(pad.index, axes.length, buttons.length);
      this.attached.set(pad.index, identity);
    }
    axes.forEach((value, axis) => {
      this.module._sp_set_pad_axis(pad.index, axis, value);
    });
    buttons.forEach(({ pressed }, button) => {
      this.module._sp_set_pad_button(pad.index, button, pressed);
    });
  }
}
