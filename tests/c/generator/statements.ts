// Assignments and control flow. see() adds a value to the hash that the program prints.

import { fieldCount } from "./bit-fields.ts";
import { type Expressions, variableCount } from "./expressions.ts";
import type { Form, Random } from "./random.ts";

export class Statements {
  constructor(
    private readonly random: Random,
    private readonly values: Expressions,
    /** More kinds of statement, which hold no others. */
    private readonly others: Form[],
  ) {}

  /** Forward into a block, backward, and through a table. */
  private jumps(inner: () => string): (() => string)[] {
    const { random, values } = this;
    const [name, other] = [random.name(), random.name()];
    return [
      () =>
        `if (${values.value(1)}) goto ${name}; { ${inner()} int ${other}; ${name}: ${other} = 5; see(${other}); }`,
      () => `{ int ${other} = 0; ${name}: ${inner()} if (++${other} < 2) goto ${name}; }`,
      () =>
        `goto *(void*[]){&&${name}, &&${other}}[${values.value(1)} & 1]; ${name}: ${inner()} ${other}:;`,
    ];
  }

  private variableArray(): string {
    const { random, values } = this;
    const name = random.name();
    const [rows, columns] = random.times(2, () => `1 + (${values.value(1)} & 3)`);
    const last = `${name}[sizeof ${name} / sizeof *${name} - 1]`;
    return `{ ${random.type()} ${name}[${rows}][${columns}]; ${last}[0] = ${values.value(2)}; see(*${last}); see(sizeof ${name}); }`;
  }

  statement(depth: number): string {
    const { random, values } = this;
    const inner = () => `{ ${random.times(2, () => this.statement(depth - 1)).join(" ")} }`;
    const variable = `v${random.below(variableCount)}`;
    const field = `r.b${random.below(fieldCount)}`;
    const simple = [
      () => `${values.place()} = ${values.value(3)};`,
      () => `see(${values.value(3)});`,
      () => `${values.place()} ${random.pick(["^=", "|=", "&="])} ${values.value(2)};`,
      () => `see(${variable} ${random.pick(["+=", "-=", "*="])} (uint64_t)${values.value(2)});`,
      () => `${values.place()} >>= ${values.value(1)} & 7;`,
      () => `${variable} &= 63; see(${random.pick([`${variable}++`, `--${variable}`])});`,
      () => `see(${field} ${random.pick(["=", "+=", "-=", "*="])} (uint64_t)${values.value(2)});`,
      () => `${field} &= 63; see(${random.pick([`${field}--`, `++${field}`])});`,
      () => this.variableArray(),
      () => random.oneOf(this.others),
      () => random.oneOf(this.others),
      () => random.oneOf(this.others),
    ];
    const loop = () => {
      const counter = random.name();
      const jump = `if (${values.value(1)}) ${random.pick(["break", "continue"])};`;
      return `for (int ${counter} = 0; ${counter} < 3; ${counter}++) { ${inner()} ${jump} see(${counter}); }`;
    };
    const compound = [
      () => `if (${values.value(2)}) ${inner()} else ${inner()}`,
      () =>
        `switch (${values.value(2)} & 3) { case 0: ${inner()} case 2: ${inner()} break; default: ${inner()} }`,
      () => `switch (${values.value(2)} & 7) { case 1 ... 3: ${inner()} case 6 ... 9: ${inner()} }`,
      loop,
      ...this.jumps(inner),
    ];
    return random.oneOf(depth > 0 ? [...simple, ...compound] : simple);
  }
}
