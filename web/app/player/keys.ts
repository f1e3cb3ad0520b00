/** The GBA's ten keys, with the bits of src/engine/input.hpp. */
export const keyBits = {
  a: 1 << 0,
  b: 1 << 1,
  select: 1 << 2,
  start: 1 << 3,
  right: 1 << 4,
  left: 1 << 5,
  up: 1 << 6,
  down: 1 << 7,
  r: 1 << 8,
  l: 1 << 9,
} as const;
export type Key = keyof typeof keyBits;

/** The keys that the keyboard and fingers are holding down. */
export class HeldKeys {
  private readonly bitsByHolder = new Map<string, number>();
  private pressedSinceRead = 0;

  constructor(private readonly onChange: () => void) {}

  /** `holder` names one keyboard key or one finger, so that each lets go of its own alone. */
  press(holder: string, key: Key): void {
    this.bitsByHolder.set(holder, keyBits[key]);
    this.pressedSinceRead |= keyBits[key];
    this.onChange();
  }

  release(holder: string): void {
    if (this.bitsByHolder.delete(holder)) this.onChange();
  }

  /** A tap that ended before this call still counts, once. */
  read(): number {
    let bits = this.pressedSinceRead;
    for (const held of this.bitsByHolder.values()) bits |= held;
    this.pressedSinceRead = 0;
    return bits;
  }
}
