// Writes random projects that C defines completely. Each operation that could overflow, shift too
// far or divide by zero gets operands that make that impossible; all else mixes types freely.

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
const variableCount = 8;
const fieldCount = 6;
/** With the widest bit-field of each. GCC has arithmetic of its own for those past 32 bits. */
const fieldTypes: [string, number][] = [
  ["bool", 1],
  ["int8_t", 8],
  ["uint8_t", 8],
  ["short", 16],
  ["uint16_t", 16],
  ["int", 32],
  ["unsigned", 32],
  ["int64_t", 32],
  ["uint64_t", 32],
];
/** As `mix` reads them. */
const argumentTypes = { i: "int8_t", u: "unsigned", w: "int64_t", f: "float" };
const mix = `uint64_t mix(const char* kinds, ...) {
  va_list list;
  va_start(list, kinds);
  uint64_t sum = 0;
  for (; *kinds; kinds++) {
    sum *= 33;
    if (*kinds == 'i') sum += va_arg(list, int);
    if (*kinds == 'u') sum += va_arg(list, unsigned);
    if (*kinds == 'w') sum += va_arg(list, int64_t);
    if (*kinds == 'f') sum += (int64_t)(va_arg(list, double) / 4);
    if (*kinds == 's') sum += va_arg(list, struct Fields).b0;
  }
  va_end(list);
  return sum;
}`;

class Writer {
  private callable = 0;
  private names = 0;

  constructor(private state: number) {}

  project(): Record<string, string> {
    const types = this.times(variableCount, () => this.type());
    const variables = types.map((type, i) => `${type} v${i} = ${this.pick(constants)};`);
    const members = this.times(3, (i) => `${this.type()} m${i};`).join(" ");
    const element = this.type();
    const functions = this.times(3, (i) => {
      const head = `${this.type()} f${i}(${this.type()} v0, ${this.type()} v1)`;
      const text = `${head} { return own ^ ${this.value(3)}; }`;
      this.callable++;
      return { head, text };
    });
    const locals = this.times(
      variableCount / 2,
      (i) => `${this.type()} v${2 * i} = ${this.pick(constants)};`,
    );
    const places = [
      ...this.times(variableCount, (i) => `v${i}`),
      ...this.times(4, (i) => `a[${i}]`),
      ...this.times(3, (i) => `s.m${i}`),
      ...this.times(fieldCount, (i) => `r.b${i}`),
    ];
    const header = [
      "#pragma once",
      ...["stdarg", "stdbool", "stdint", "stdio"].map((name) => `#include <${name}.h>`),
      this.fields(),
      ...types.map((type, i) => `${this.pick(["extern ", ""])}${type} v${i};`),
      `extern ${element} a[];\nstruct Plain { ${members} } s, *p;\nextern struct Fields r;`,
      ...functions.map(({ head }) => `${head};`),
      "uint64_t hash, mix(const char* kinds, ...);",
      "static inline void see(uint64_t value) { hash = hash * 31 + value; }",
    ];
    const firstValues = this.times(fieldCount, () => this.pick(constants)).join(", ");
    const data = [
      ...variables,
      `${element} a[4] = {${this.pick(["1, 2", "[0 ... 2] = -1, [1] = 2"])}};`,
      `struct Plain s = {3}, *p = &s;\nstruct Fields r = {${firstValues}};`,
      ...functions.map(({ text }) => text),
      mix,
    ];
    const main = [
      "int main(void) {",
      ...locals,
      ...this.times(25, () => this.statement(2)),
      ...places.map((place) => `printf("%lld ", (long long)${place});`),
      'printf("%u %u ", sizeof r, _Alignof(struct Fields));',
      'for (int i = 0; i < sizeof r; i++) printf("%02x", ((uint8_t*)&r)[i]);',
      'printf(" %llx\\n", hash);\n}',
    ];
    const unit = (lines: string[]) =>
      [`#include "all.h"\nstatic int own = ${this.below(9)};`, ...lines].join("\n");
    return { "all.h": header.join("\n"), "data.c": unit(data), "main.c": unit(main) };
  }

  /** A struct of bit-fields and whole members, laid out in one of GCC's ways. */
  private fields(): string {
    const members = this.times(fieldCount, (i) => {
      const [type, widest] = this.pick(fieldTypes);
      const width = this.below(4) === 0 ? "" : ` : ${1 + this.below(widest)}`;
      const attribute = this.pick(["packed", "aligned(2)", "aligned(8)", "", "", "", "", "", ""]);
      const gap = this.below(6) === 0 ? ` ${type} : ${this.pick([0, this.below(widest)])};` : "";
      return `${this.pick(["volatile ", "", ""])}${type} b${i}${width} __attribute__((${attribute}));${gap}`;
    });
    const attribute = this.pick(["packed", "packed, aligned(4)", "", "", ""]);
    const packing = this.pick(["1", "2", "4", "", "", "", "", ""]);
    const definition = `struct __attribute__((${attribute})) Fields { ${members.join(" ")} };`;
    return `#pragma pack(${packing})\n${definition}\n#pragma pack()`;
  }

  private below(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  private pick<Item>(items: Item[]): Item {
    return items[this.below(items.length)];
  }

  private times(count: number, make: (index: number) => string): string[] {
    return Array.from({ length: count }, (_, index) => make(index));
  }

  private type(): string {
    return this.pick(integerTypes);
  }

  private name(): string {
    return `n${this.names++}`;
  }

  private place(): string {
    const variable = `v${this.below(variableCount)}`;
    return this.pick([
      variable,
      variable,
      variable,
      `a[${variable} & 3]`,
      `s.m${this.below(3)}`,
      `p->m${this.below(3)}`,
      `r.b${this.below(fieldCount)}`,
      `r.b${this.below(fieldCount)}`,
    ]);
  }

  /** Its size is under 2^(17 + 17 depth). */
  private real(depth: number): string {
    const plain = `(${this.pick(["float", "double"])})(int16_t)${this.value(1)}`;
    if (depth === 0) return this.pick([plain, plain, "0.1", "2.5f"]);
    const left = this.real(depth - 1);
    return this.pick([
      `(${left} ${this.pick(["+", "-", "*"])} ${plain})`,
      `(${left} / 3)`,
      `(-${left})`,
    ]);
  }

  private value(depth: number): string {
    if (depth === 0) return this.below(4) === 0 ? `(${this.pick(constants)})` : this.place();
    const next = () => this.value(depth - 1);
    const arithmetic = () => this.pick(["+", "-", "*"]);
    const forms = [
      () =>
        `${next()} ${this.pick(["&", "|", "^", "^", "<", "<=", ">", ">=", "==", "!=", "&&", "||"])} ${next()}`,
      () => `${this.pick(["~", "!", "+"])}${next()}`,
      () => `(${this.type()})${next()}`,
      () => `${next()} ? ${next()} : ${next()}`,
      () => `(int16_t)${next()} ${arithmetic()} (uint8_t)${next()}`,
      () => `(int)${next()} ${arithmetic()} (unsigned)${next()}`,
      () => `(int)${next()} ${arithmetic()} (int64_t)(int)${next()}`,
      () => `${next()} ${arithmetic()} (uint64_t)${next()}`,
      () =>
        `${next()} ${this.pick(["/", "%"])} ((int8_t)${next()} * 2 + ${this.pick(["300", "-300", "300u"])})`,
      () => `${next()} >> (${next()} & 31)`,
      () => `(${this.pick(["int16_t", "unsigned", "uint64_t"])})${next()} << (${next()} & 15)`,
      () => `-(${this.pick(["int16_t", "uint8_t", "unsigned"])})${next()}`,
      () => `(int64_t)${this.real(2)}`,
      () => `${this.real(1)} < ${next()}`,
      () => `sizeof ${this.pick([this.value(1), `v${this.below(variableCount)}`])}`,
      () => `${next()} ?: ${next()}`,
      () =>
        `_Generic(+${next()}, int: 1, unsigned: 2, long: 3, unsigned long: 4, default: ${next()})`,
      () => `(${this.type()}[]){${next()}, ${next()}}[${next()} & 1]`,
      () => this.statementExpression(next),
      () => this.variadicCall(next),
      () => (this.callable > 0 ? `f${this.below(this.callable)}(${next()}, ${next()})` : next()),
    ];
    return `(${this.pick(forms)()})`;
  }

  private statementExpression(next: () => string): string {
    const name = this.name();
    const type = this.pick([this.type(), `typeof(v${this.below(variableCount)})`]);
    return `{ ${type} ${name} = ${next()}; if (${next()}) ${name} ^= 1; +${name}; }`;
  }

  private variadicCall(next: () => string): string {
    const kinds = this.times(this.below(4), () => this.pick([..."iuwfs"]));
    const values = kinds.map((kind) => (kind === "s" ? "r" : `(${argumentTypes[kind]})${next()}`));
    return `mix(${[`"${kinds.join("")}"`, ...values].join(", ")})`;
  }

  /** Forward into a block, backward, and through a table. */
  private jumps(inner: () => string): (() => string)[] {
    const [name, other] = [this.name(), this.name()];
    return [
      () =>
        `if (${this.value(1)}) goto ${name}; { ${inner()} int ${other}; ${name}: ${other} = 5; see(${other}); }`,
      () => `{ int ${other} = 0; ${name}: ${inner()} if (++${other} < 2) goto ${name}; }`,
      () =>
        `goto *(void*[]){&&${name}, &&${other}}[${this.value(1)} & 1]; ${name}: ${inner()} ${other}:;`,
    ];
  }

  private variableArray(): string {
    const name = this.name();
    const [rows, columns] = this.times(2, () => `1 + (${this.value(1)} & 3)`);
    const last = `${name}[sizeof ${name} / sizeof *${name} - 1]`;
    return `{ ${this.type()} ${name}[${rows}][${columns}]; ${last}[0] = ${this.value(2)}; see(*${last}); see(sizeof ${name}); }`;
  }

  private statement(depth: number): string {
    const inner = () => `{ ${this.times(2, () => this.statement(depth - 1)).join(" ")} }`;
    const variable = `v${this.below(variableCount)}`;
    const field = `r.b${this.below(fieldCount)}`;
    const simple = [
      () => `${this.place()} = ${this.value(3)};`,
      () => `see(${this.value(3)});`,
      () => `${this.place()} ${this.pick(["^=", "|=", "&="])} ${this.value(2)};`,
      () => `see(${variable} ${this.pick(["+=", "-=", "*="])} (uint64_t)${this.value(2)});`,
      () => `${this.place()} >>= ${this.value(1)} & 7;`,
      () => `${variable} &= 63; see(${this.pick([`${variable}++`, `--${variable}`])});`,
      () => `see(${field} ${this.pick(["=", "+=", "-=", "*="])} (uint64_t)${this.value(2)});`,
      () => `${field} &= 63; see(${this.pick([`${field}--`, `++${field}`])});`,
      () => this.variableArray(),
    ];
    const loop = () => {
      const counter = this.name();
      const jump = `if (${this.value(1)}) ${this.pick(["break", "continue"])};`;
      return `for (int ${counter} = 0; ${counter} < 3; ${counter}++) { ${inner()} ${jump} see(${counter}); }`;
    };
    const compound = [
      () => `if (${this.value(2)}) ${inner()} else ${inner()}`,
      () =>
        `switch (${this.value(2)} & 3) { case 0: ${inner()} case 2: ${inner()} break; default: ${inner()} }`,
      () => `switch (${this.value(2)} & 7) { case 1 ... 3: ${inner()} case 6 ... 9: ${inner()} }`,
      loop,
      ...this.jumps(inner),
    ];
    return this.pick(depth > 0 ? [...simple, ...compound] : simple)();
  }
}

export function generatedProject(seed: number): Record<string, string> {
  return new Writer(Math.imul(seed + 1, 0x9e3779b9)).project();
}
