// The registers of DMA, the timers, the keys, the interrupts, the cartridge and the link cable.

import type { Translate } from "../../text/messages.ts";
import { type BitField, choice, field, flag, yesOrNo } from "../bit-fields.ts";
import { type Register, register, wide, writeOnly, zeroToThree } from "./register.ts";

/** Says what lies at an address, such as a variable. */
export type NameAddress = (address: number) => string;

function dmaControl(t: Translate, number: number): Register {
  const [up = "", down = "", fixed = "", reload = ""] = (
    ["up", "down", "fixed", "reload"] as const
  ).map((name) => t(`registers.steps.${name}`));
  const forbidden = t("registers.values.forbidden");
  const times = (["now", "vBlank", "hBlank"] as const).map((name) => t(`registers.times.${name}`));
  const special = number === 3 ? t("registers.times.capture") : t("registers.times.queue");
  const countBits = number === 3 ? 16 : 14;
  return register(
    `DMA${number}CNT`,
    0xb8 + 12 * number,
    t("registers.purposes.dma", { number }),
    field(t("registers.fields.units"), 0, countBits, (units) => String(units || 2 ** countBits)),
    choice(t("registers.fields.destination"), 21, up, down, fixed, reload),
    choice(t("registers.fields.source"), 23, up, down, fixed, forbidden),
    flag(t, t("registers.fields.repeat"), 25),
    choice(t("registers.fields.unitBits"), 26, "16", "32"),
    choice(t("registers.fields.when"), 28, ...times, number === 0 ? forbidden : special),
    flag(t, t("registers.fields.irq"), 30),
    flag(t, t("registers.fields.enable"), 31),
  );
}

export function dmaRegisters(t: Translate, nameAddress: NameAddress): Register[] {
  const address = field(t("registers.fields.address"), 0, 28, nameAddress);
  const channel = (number: number): Register[] => [
    writeOnly(
      register(`DMA${number}SAD`, 0xb0 + 12 * number, t("registers.fields.source"), address),
    ),
    writeOnly(
      register(`DMA${number}DAD`, 0xb4 + 12 * number, t("registers.fields.destination"), address),
    ),
    dmaControl(t, number),
  ];
  return zeroToThree.flatMap(channel).map(wide);
}

export function timerRegisters(t: Translate): Register[] {
  const rates = [1, 64, 256, 1024].map((cycles) => `${cycles} (${2 ** 24 / cycles} Hz)`);
  return zeroToThree.flatMap((number) => [
    register(
      `TM${number}D`,
      0x100 + 4 * number,
      t("registers.purposes.count", { number }),
      field(t("registers.fields.count"), 0, 16),
    ),
    register(
      `TM${number}CNT`,
      0x102 + 4 * number,
      t("registers.purposes.timer", { number }),
      choice(t("registers.fields.cycles"), 0, ...rates),
      ...(number === 0 ? [] : [flag(t, t("registers.fields.cascade"), 2)]),
      flag(t, t("registers.fields.irq"), 6),
      flag(t, t("registers.fields.enable"), 7),
    ),
  ]);
}

export function keyRegisters(t: Translate): Register[] {
  const directions = (["right", "left", "up", "down"] as const).map((name) =>
    t(`registers.fields.${name}`),
  );
  const keys = ["A", "B", "Select", "Start", ...directions, "R", "L"];
  const states = [t("registers.values.held"), t("registers.values.released")];
  return [
    register(
      "KEYINPUT",
      0x130,
      t("registers.purposes.keys"),
      ...keys.map((name, bit) => choice(name, bit, ...states)),
    ),
    register(
      "KEYCNT",
      0x132,
      t("registers.purposes.keyIrq"),
      ...keys.map((name, bit) => flag(t, name, bit)),
      flag(t, t("registers.fields.irq"), 14),
      choice(
        t("registers.fields.condition"),
        15,
        t("registers.values.anyKey"),
        t("registers.values.allKeys"),
      ),
    ),
  ];
}

export function interruptRegisters(t: Translate): Register[] {
  const sources = [
    t("registers.sources.vBlank"),
    t("registers.sources.hBlank"),
    t("registers.fields.chosenLine"),
    ...zeroToThree.map((number) => t("registers.sources.timer", { number })),
    t("registers.sources.cable"),
    ...zeroToThree.map((number) => `DMA ${number}`),
    t("registers.sources.keys"),
    t("registers.sources.cartridge"),
  ];
  return [
    register(
      "IME",
      0x208,
      t("registers.purposes.irqSwitch"),
      flag(t, t("registers.fields.enable"), 0),
    ),
    register(
      "IE",
      0x200,
      t("registers.purposes.allowed"),
      ...sources.map((name, bit) => flag(t, name, bit)),
    ),
    register(
      "IF",
      0x202,
      t("registers.purposes.waiting"),
      ...sources.map((name, bit) => yesOrNo(t, name, bit)),
    ),
  ];
}

export function otherRegisters(t: Translate): Register[] {
  const firstWaits = ["4", "3", "2", "8"];
  const romWaits = (number: number): BitField[] => [
    choice(t("registers.fields.firstWait", { number }), 2 + 3 * number, ...firstWaits),
    choice(t("registers.fields.nextWait", { number }), 4 + 3 * number, String(2 << number), "1"),
  ];
  const protocols = (["byte", "word", "players", "uart"] as const).map((name) =>
    t(`registers.protocols.${name}`),
  );
  const serial = t("registers.values.serial");
  return [
    register(
      "WAITCNT",
      0x204,
      t("registers.purposes.waits"),
      choice(t("registers.fields.saveWait"), 0, ...firstWaits),
      ...[0, 1, 2].flatMap(romWaits),
      choice(
        t("registers.fields.clockOut"),
        11,
        t("registers.values.off"),
        "4.19 MHz",
        "8.39 MHz",
        "16.78 MHz",
      ),
      flag(t, t("registers.fields.prefetch"), 14),
    ),
    register(
      "SIOCNT",
      0x128,
      t("registers.sources.cable"),
      field(t("registers.fields.settings"), 0, 12),
      choice(t("registers.fields.mode"), 12, ...protocols),
      flag(t, t("registers.fields.irq"), 14),
    ),
    register(
      "RCNT",
      0x134,
      t("registers.purposes.port"),
      field(t("registers.fields.pins"), 0, 4),
      field(t("registers.fields.outputPins"), 4, 4),
      flag(t, t("registers.fields.irq"), 8),
      choice(t("registers.fields.mode"), 14, serial, serial, t("registers.fields.pins"), "JOY Bus"),
    ),
  ];
}
