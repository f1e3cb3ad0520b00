import type { Translate } from "../../text/messages.ts";
import { backgroundRegisters, displayRegisters, effectRegisters } from "./display.ts";
import type { Register } from "./register.ts";
import { soundRegisters } from "./sound.ts";
import {
  dmaRegisters,
  interruptRegisters,
  keyRegisters,
  type NameAddress,
  otherRegisters,
  timerRegisters,
} from "./system.ts";

export interface RegisterGroup {
  name: string;
  registers: Register[];
}

export function registerGroups(t: Translate, nameAddress: NameAddress): RegisterGroup[] {
  const groups = {
    display: displayRegisters(t),
    backgrounds: backgroundRegisters(t),
    effects: effectRegisters(t),
    dma: dmaRegisters(t, nameAddress),
    timers: timerRegisters(t),
    keys: keyRegisters(t),
    interrupts: interruptRegisters(t),
    sound: soundRegisters(t),
    other: otherRegisters(t),
  };
  return (Object.keys(groups) as (keyof typeof groups)[]).map((id) => ({
    name: t(`registers.groups.${id}`),
    registers: groups[id],
  }));
}
