const integerTypes = [
  "bool",
  "char",
  "int8_t",
  "uint8_t",
  "int16_t",
  "uint16_t",
  "int",
  "unsigned",
  "long",
  "int64_t",
  "uint64_t",
];
const constants = [
  "0",
  "1",
  "-1",
  "7",
  "255",
  "-128",
  "65535",
  "'a'",
  "0x7FFFFFFF",
  "0x80000000",
  "2147483648",
  "4294967295u",
  "-5LL",
  "0xFEDCBA9876543210",
];

/** Writes a piece of C. */
export type Form = () => string;

/** The choices of one program, which follow from its seed. */
export class Random {
  private state: number;
  private names = 0;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b9);
  }

  below(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick<Item>(items: Item[]): Item {
    return items[this.below(items.length)];
  }

  times<Item>(count: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: count }, (_, index) => make(index));
  }

  /** Makes one of the forms, and only that one. */
  oneOf(forms: Form[]): string {
    return this.pick(forms)();
  }

  type(): string {
    return this.pick(integerTypes);
  }

  constant(): string {
    return this.pick(constants);
  }

  /** One that the program has nowhere else. */
  name(): string {
    return `n${this.names++}`;
  }
}
