// Where things are in the GBA's address space.

import type { MemoryObject } from "../bridge/shapes.ts";

/** Reads the machine's memory. */
export type Peek = (address: number, count: number) => Uint8Array;

export interface Region {
  name: "ewram" | "iwram" | "io" | "palette" | "vram" | "oam" | "rom";
  start: number;
  size: number;
}

export const regions = {
  ewram: { name: "ewram", start: 0x0200_0000, size: 0x4_0000 },
  iwram: { name: "iwram", start: 0x0300_0000, size: 0x8000 },
  io: { name: "io", start: 0x0400_0000, size: 0x400 },
  palette: { name: "palette", start: 0x0500_0000, size: 0x400 },
  vram: { name: "vram", start: 0x0600_0000, size: 0x1_8000 },
  oam: { name: "oam", start: 0x0700_0000, size: 0x400 },
  rom: { name: "rom", start: 0x0800_0000, size: 0x200_0000 },
} as const satisfies Record<Region["name"], Region>;

export function regionAt(address: number): Region | undefined {
  return Object.values(regions).find(
    ({ start, size }) => address >= start && address < start + size,
  );
}

export function objectAt(
  objects: readonly MemoryObject[],
  address: number,
): MemoryObject | undefined {
  return objects.find(
    (object) => address >= object.address && address < object.address + object.size,
  );
}

/** Such as "balls + 12". */
export function nameAt(objects: readonly MemoryObject[], address: number): string | undefined {
  const object = objectAt(objects, address);
  if (!object) return undefined;
  return address === object.address ? object.name : `${object.name} + ${address - object.address}`;
}

/** A variable's name, or an address in hexadecimal as people write and paste one. */
export function findAddress(objects: readonly MemoryObject[], typed: string): number | undefined {
  const text = typed.normalize("NFKC").trim();
  const named = objects.find(({ name }) => name === text.replace(/^&\s*/, ""));
  if (named) return named.address;
  const [, digits] = /^(?:0x|\$)?([\da-f]{1,8})[hu]?$/i.exec(text.replace(/[\s_:']/g, "")) ?? [];
  return digits === undefined ? undefined : parseInt(digits, 16);
}

export function hexDigits(value: number, digits: number): string {
  return (value >>> 0).toString(16).toUpperCase().padStart(digits, "0");
}

export function hex(value: number, digits = 8): string {
  return `0x${hexDigits(value, digits)}`;
}

/** The `count` bits from bit `low` up. */
export function bitsOf(value: number, low: number, count = 1): number {
  return (value >>> low) & (-1 >>> (32 - count));
}

/** The low `count` bits, as a two's complement number. */
export function signed(value: number, count: number): number {
  return (value << (32 - count)) >> (32 - count);
}

/** Little-endian and unsigned. What lies past the end counts as 0. */
export function numberAt(bytes: Uint8Array, offset: number, size: number): number {
  let value = 0;
  for (let index = size - 1; index >= 0; index--)
    value = value * 256 + (bytes[offset + index] ?? 0);
  return value;
}
