import type { PadCalls } from "../../core/bridge/calls.ts";
import type { EngineBinding, Mapping, PadList } from "../../core/bridge/shapes.ts";

/** What the engine makes of the real controllers. A slot is a player's number less one. */
export class EnginePads {
  constructor(private readonly engine: PadCalls) {}

  connect(pad: Gamepad, id: string, axisCount: number, buttonCount: number): void {
    const isStandard = pad.mapping === "standard";
    this.engine.connectPad(pad.index, id, isStandard, axisCount, buttonCount, performance.now());
  }

  disconnect(slot: number): void {
    this.engine.disconnectPad(slot, performance.now());
  }

  report(pad: Gamepad, axes: readonly number[], buttons: readonly GamepadButton[]): void {
    axes.forEach((value, axis) => {
      this.engine.setPadAxis(pad.index, axis, value);
    });
    buttons.forEach(({ pressed, value }, button) => {
      this.engine.setPadButton(pad.index, button, pressed, value);
    });
    this.engine.finishPad(pad.index, pad.timestamp);
  }

  list(): PadList {
    return this.engine.pads();
  }

  /** 0 for the virtual pad. */
  playerInUse(): number {
    return this.engine.playerInUse();
  }

  /** A binding or a gap for each target, in order. Without any, the default profile applies. */
  setProfile(slot: number, bindings?: readonly (EngineBinding | undefined)[]): void {
    this.engine.clearProfile(slot, bindings !== undefined);
    bindings?.forEach((binding, target) => {
      if (!binding) return;
      this.engine.bindInput(slot, target, binding.kind, binding.number, binding.from, binding.to);
    });
  }

  /** While it is on, no pad works the lab. */
  setMapping(isMapping: boolean): void {
    this.engine.setMapping(isMapping);
  }

  /** Starts waiting for a press on this pad, or with none, stops. */
  capture(slot = -1): void {
    this.engine.capture(slot);
  }

  mapping(slot: number): Mapping | undefined {
    return this.engine.mapping(slot);
  }

  setOwnGate(outline: readonly number[], isReal: boolean): void {
    outline.forEach((reach, step) => {
      this.engine.setOwnGate(step, reach, isReal);
    });
  }
}
