import { type EngineModule, withText } from "./module.ts";
import type { EngineBinding, Mapping, PadList } from "./types.ts";

/** What the engine makes of the real controllers. A slot is a player's number less one. */
export class EnginePads {
  constructor(private readonly module: EngineModule) {}

  connect(pad: Gamepad, id: string, axisCount: number, buttonCount: number): void {
    const isStandard = pad.mapping === "standard";
    withText(this.module, id, (text) => {
      const now = performance.now();
      this.module._sp_connect_pad(pad.index, text, isStandard, axisCount, buttonCount, now);
    });
  }

  disconnect(slot: number): void {
    this.module._sp_disconnect_pad(slot, performance.now());
  }

  report(pad: Gamepad, axes: readonly number[], buttons: readonly GamepadButton[]): void {
    axes.forEach((value, axis) => {
      this.module._sp_set_pad_axis(pad.index, axis, value);
    });
    buttons.forEach(({ pressed, value }, button) => {
      this.module._sp_set_pad_button(pad.index, button, pressed, value);
    });
    this.module._sp_finish_pad(pad.index, pad.timestamp);
  }

  list(): PadList {
    return JSON.parse(this.module.UTF8ToString(this.module._sp_pads())) as PadList;
  }

  /** 0 for the virtual pad. */
  playerInUse(): number {
    return this.module._sp_player_in_use();
  }

  /** A binding or a gap for each target, in order. Without any, the default profile applies. */
  setProfile(slot: number, bindings?: readonly (EngineBinding | undefined)[]): void {
    this.module._sp_clear_profile(slot, bindings !== undefined);
    bindings?.forEach((binding, target) => {
      if (!binding) return;
      this.module._sp_bind(slot, target, binding.kind, binding.number, binding.from, binding.to);
    });
  }

  /** While it is on, no pad works the lab. */
  setMapping(isMapping: boolean): void {
    this.module._sp_set_mapping(isMapping);
  }

  /** Starts waiting for a press on this pad, or with none, stops. */
  capture(slot = -1): void {
    this.module._sp_capture(slot);
  }

  mapping(slot: number): Mapping | undefined {
    const text = this.module._sp_mapping(slot);
    return text === 0 ? undefined : (JSON.parse(this.module.UTF8ToString(text)) as Mapping);
  }

  setOwnGate(outline: readonly number[], isReal: boolean): void {
    outline.forEach((reach, step) => {
      this.module._sp_set_own_gate(step, reach, isReal);
    });
  }
}
