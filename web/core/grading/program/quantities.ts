// Reads the numbers that a check asks about, and names them for the student.

import type { Translate } from "../../text/messages.ts";
import type { ProgramRun } from "./bench.ts";
import type { ColorTest, Quantity, Region, VariableQuantity } from "./check.ts";
import { colorInC, measured, namedColors } from "./screen.ts";

export interface Reading {
  /** As the subject of a sentence. */
  name: string;
  value: number;
  /** Where it is on the screen. */
  place?: Region;
}

/** A text says why there is no number. */
export type Readings = Reading[] | string;

export function inHex(value: number, digits = 4): string {
  return `0x${value.toString(16).toUpperCase().padStart(digits, "0")}`;
}

export function colorsInWords({ color, isNot }: ColorTest, t: Translate): string {
  const [name] = [...namedColors].find(([, named]) => named === color) ?? [];
  const inC = colorInC(color);
  const words = name
    ? t("program.namedColor", { name: t(`program.colors.${name}`), color: inC })
    : inC;
  return isNot ? t("program.otherColor", { color: words }) : words;
}

export function variableOf(path: string): string {
  return path.split(/[.[-]/)[0] ?? "";
}

function readVariable(run: ProgramRun, { path }: VariableQuantity, t: Translate): Readings {
  const name = variableOf(path);
  const parts = run.bench.workbench.variable(name);
  if (parts.length === 0) return t("program.noVariable", { name });
  const shape = new RegExp(`^${path.replace(/[.[\]$]/g, "\\$&").replaceAll("*", "\\d+")}$`);
  const found = parts.filter((part) => shape.test(part.path));
  if (found.length === 0) return t("program.noPart", { path, name, example: parts[0]?.path ?? "" });
  const unread = found.find(({ value }) => value === "" || Number.isNaN(Number(value)));
  if (unread) return t("program.notANumber", { path: unread.path });
  return found.map((part) => ({ name: part.path, value: Number(part.value) }));
}

function readPixels(
  run: ProgramRun,
  { measure, colors, region }: Extract<Quantity, { of: "pixels" }>,
  t: Translate,
): Readings {
  if (run.isDisplayOff()) return t("program.displayOff");
  const found = measured(run.pixels(), colors, region);
  const { leftmost, topmost = 0, width = 0, height = 0 } = found;
  const [x = 0, y = 0, across = 0, down = 0] = region ?? [];
  const color = colorsInWords(colors, t);
  const pixels = region
    ? t("program.pixelsIn", { color, x, y, right: x + across - 1, bottom: y + down - 1 })
    : t("program.pixels", { color });
  const value = found[measure];
  if (value === undefined) return t("program.noPixels", { pixels });
  const box: Region | undefined =
    leftmost === undefined ? undefined : [leftmost, topmost, width, height];
  return [{ name: t(`program.measures.${measure}`, { pixels }), value, place: box ?? region }];
}

export function read(run: ProgramRun, quantity: Quantity, t: Translate): Readings {
  switch (quantity.of) {
    case "variable":
      return readVariable(run, quantity, t);
    case "pixels":
      return readPixels(run, quantity, t);
    case "memory": {
      const { address, mask } = quantity;
      const [low = 0, high = 0] = run.bench.workbench.peek(address, 2);
      const place = quantity.name ?? `*(u16*)${inHex(address, 8)}`;
      const name = mask === undefined ? place : `${place} & ${inHex(mask)}`;
      return [{ name, value: (low | (high << 8)) & (mask ?? 0xffff) }];
    }
    case "cycles": {
      const { cycles = null, error } = run.romReport ?? {};
      if (error) return t("program.notAsRom", { reason: error.message });
      return cycles === null
        ? t("program.noCycles")
        : [{ name: t("program.cycles"), value: cycles }];
    }
  }
}
