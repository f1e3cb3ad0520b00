import type { BitField } from "../bit-fields.ts";
import { regions } from "../memory-map.ts";

export interface Register {
  /** As in gba.h, without `REG_`. */
  name: string;
  address: number;
  bytes: 2 | 4;
  purpose: string;
  fields: BitField[];
  /** A program cannot read back what it wrote. */
  isWriteOnly?: boolean;
}

/** One of 16 bits, at an offset into the I/O memory. */
export function register(
  name: string,
  offset: number,
  purpose: string,
  ...fields: BitField[]
): Register {
  return { name, address: regions.io.start + offset, bytes: 2, purpose, fields };
}

export function wide(narrow: Register): Register {
  return { ...narrow, bytes: 4 };
}

export function writeOnly(readable: Register): Register {
  return { ...readable, isWriteOnly: true };
}

/** There are four each of backgrounds, DMA channels and timers. */
export const zeroToThree = [0, 1, 2, 3];
