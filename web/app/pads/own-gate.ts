// Keeps the gate that the deadzone lab has measured, for the stick lab to draw on any page.

import type { Readouts } from "../../core/bridge/readouts.ts";
import { isObject } from "../../core/stored/json-file.ts";
import { LocalRecords, type StoredFormat } from "../../core/stored/local-records.ts";
import type { EnginePads } from "./engine-pads.ts";

interface Gate {
  /** False for one that was measured on the virtual pad. */
  isReal: boolean;
  outline: number[];
}

const outlineSteps = 32;

function isOutline(value: unknown): value is number[] {
  const isReach = (reach: unknown): boolean => typeof reach === "number" && reach > 0 && reach < 1;
  return Array.isArray(value) && value.length === outlineSteps && value.every(isReach);
}

export const storedGate: StoredFormat<Gate> = {
  keyPrefix: "subpixel.gate",
  version: 1,
  read(stored) {
    if (!isObject(stored)) return undefined;
    const { isReal, outline } = stored;
    return typeof isReal === "boolean" && isOutline(outline) ? { isReal, outline } : undefined;
  },
};

export class OwnGate {
  private readonly records = new LocalRecords(() => localStorage, storedGate);
  private lastSeen = "";

  constructor(private readonly engine: EnginePads) {
    const gate = this.records.get("");
    if (gate) engine.setOwnGate(gate.outline, gate.isReal);
  }

  /** A measurement of the virtual pad never replaces one of a real stick. */
  see({ outline, isRealOutline }: Readouts): void {
    if (!isOutline(outline) || outline.join() === this.lastSeen) return;
    this.lastSeen = outline.join();
    // A link can replay someone else's stick, and then no pad of the student's is in use.
    const isReal = isRealOutline === true && this.engine.playerInUse() > 0;
    if (!isReal && this.records.get("")?.isReal) return;
    this.records.set("", { isReal, outline });
    this.engine.setOwnGate(outline, isReal);
  }
}
