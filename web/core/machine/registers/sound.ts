// The registers of the six sound channels and their mixer.

import type { Translate } from "../../text/messages.ts";
import { type BitField, choice, field, flag, yesOrNo } from "../bit-fields.ts";
import { signed } from "../memory-map.ts";
import { type Register, register, wide, writeOnly, zeroToThree } from "./register.ts";

function milliseconds(seconds: number): string {
  return `${Math.round(1000 * seconds)} ms`;
}

/** A time between steps, where 0 means that there are none. */
function stepField(t: Translate, name: string, low: number, stepsASecond: number): BitField {
  return field(name, low, 3, (units) =>
    units === 0 ? t("registers.values.off") : milliseconds(units / stepsASecond),
  );
}

function lengthField(t: Translate, count: number): BitField {
  return field(t("registers.fields.length"), 0, count, (used) =>
    milliseconds((2 ** count - used) / 256),
  );
}

function envelopeFields(t: Translate): BitField[] {
  return [
    stepField(t, t("registers.fields.volumeStep"), 8, 64),
    choice(
      t("registers.fields.volumeChange"),
      11,
      t("registers.values.down"),
      t("registers.values.up"),
    ),
    field(t("registers.fields.firstVolume"), 12, 4, (volume) => `${volume} / 15`),
  ];
}

function startFields(t: Translate): BitField[] {
  return [flag(t, t("registers.fields.stops"), 14), flag(t, t("registers.fields.start"), 15)];
}

function pitchRegister(t: Translate, name: string, offset: number, number: number): Register {
  const highest = number === 3 ? 65_536 : 131_072;
  const hertz = (rate: number): string => `${Math.round(highest / (2048 - rate))} Hz`;
  const pitch = field(t("registers.fields.pitch"), 0, 11, hertz);
  return register(
    name,
    offset,
    t("registers.purposes.pitch", { number }),
    pitch,
    ...startFields(t),
  );
}

function squareRegisters(t: Translate): Register[] {
  const duty = choice(t("registers.fields.duty"), 6, "12.5%", "25%", "50%", "75%");
  const shape = [lengthField(t, 6), duty, ...envelopeFields(t)];
  return [
    register(
      "SOUND1CNT_L",
      0x60,
      t("registers.purposes.sweep"),
      field(t("registers.fields.sweepSize"), 0, 3, (shift) => `1 / ${2 ** shift}`),
      choice(
        t("registers.fields.sweepChange"),
        3,
        t("registers.values.up"),
        t("registers.values.down"),
      ),
      stepField(t, t("registers.fields.sweepStep"), 4, 128),
    ),
    register("SOUND1CNT_H", 0x62, t("registers.purposes.note", { number: 1 }), ...shape),
    pitchRegister(t, "SOUND1CNT_X", 0x64, 1),
    register("SOUND2CNT_L", 0x68, t("registers.purposes.note", { number: 2 }), ...shape),
    pitchRegister(t, "SOUND2CNT_H", 0x6c, 2),
  ];
}

function waveAndNoiseRegisters(t: Translate): Register[] {
  return [
    register(
      "SOUND3CNT_L",
      0x70,
      t("registers.purposes.wave"),
      choice(t("registers.fields.samples"), 5, "32", "64"),
      field(t("registers.fields.waveBank"), 6, 1),
      flag(t, t("registers.fields.enable"), 7),
    ),
    register(
      "SOUND3CNT_H",
      0x72,
      t("registers.purposes.note", { number: 3 }),
      lengthField(t, 8),
      choice(
        t("registers.fields.volume"),
        13,
        "0%",
        "100%",
        "50%",
        "25%",
        "75%",
        "75%",
        "75%",
        "75%",
      ),
    ),
    pitchRegister(t, "SOUND3CNT_X", 0x74, 3),
    register(
      "SOUND4CNT_L",
      0x78,
      t("registers.purposes.note", { number: 4 }),
      lengthField(t, 6),
      ...envelopeFields(t),
    ),
    register(
      "SOUND4CNT_H",
      0x7c,
      t("registers.purposes.pitch", { number: 4 }),
      field(
        t("registers.fields.noiseClock"),
        0,
        3,
        (ratio) => `${Math.round(262_144 / (ratio || 0.5))} Hz`,
      ),
      choice(t("registers.fields.noiseBits"), 3, "15", "7"),
      field(t("registers.fields.noiseDivisor"), 4, 4, (shift) => String(2 ** shift)),
      ...startFields(t),
    ),
  ];
}

function mixerRegisters(t: Translate): Register[] {
  const channel = (name: number | string): string => t("registers.fields.channel", { name });
  const of = (place: string, layer: string): string =>
    t("registers.fields.layerIn", { place, layer });
  const sides = [t("registers.fields.right"), t("registers.fields.left")];
  const volume = t("registers.fields.volume");
  const queueFields = (name: string, low: number): BitField[] => [
    ...sides.map((side, index) => flag(t, of(channel(name), side), low + index)),
    field(of(channel(name), t("registers.fields.timer")), low + 2, 1),
    flag(t, of(channel(name), t("registers.fields.empty")), low + 3),
  ];
  return [
    register(
      "SOUNDCNT_X",
      0x84,
      t("registers.purposes.soundSwitch"),
      ...zeroToThree.map((bit) =>
        yesOrNo(t, of(channel(bit + 1), t("registers.fields.playing")), bit),
      ),
      flag(t, t("registers.fields.enable"), 7),
    ),
    register(
      "SOUNDCNT_L",
      0x80,
      t("registers.purposes.tones"),
      ...sides.map((side, index) =>
        field(of(side, volume), 4 * index, 3, (level) => `${level} / 7`),
      ),
      ...sides.flatMap((side, index) =>
        zeroToThree.map((bit) => flag(t, of(side, channel(bit + 1)), 8 + 4 * index + bit)),
      ),
    ),
    register(
      "SOUNDCNT_H",
      0x82,
      t("registers.purposes.mix"),
      choice(of(channel("1–4"), volume), 0, "25%", "50%", "100%", t("registers.values.forbidden")),
      choice(of(channel("A"), volume), 2, "50%", "100%"),
      choice(of(channel("B"), volume), 3, "50%", "100%"),
      ...queueFields("A", 8),
      ...queueFields("B", 12),
    ),
    register(
      "SOUNDBIAS",
      0x88,
      t("registers.purposes.bias"),
      field(t("registers.fields.silence"), 0, 10),
      field(t("registers.fields.sampleRate"), 14, 2, (doublings) => `${32_768 << doublings} Hz`),
    ),
  ];
}

export function soundRegisters(t: Translate): Register[] {
  const samples = zeroToThree.map((number) =>
    field(t("registers.fields.sample", { number }), 8 * number, 8, (bits) =>
      String(signed(bits, 8)),
    ),
  );
  const queues = ["A", "B"].map((name, index) =>
    register(`FIFO_${name}`, 0xa0 + 4 * index, t("registers.purposes.queue", { name }), ...samples),
  );
  return [
    ...mixerRegisters(t),
    ...squareRegisters(t),
    ...waveAndNoiseRegisters(t),
    ...queues.map(wide).map(writeOnly),
  ];
}
