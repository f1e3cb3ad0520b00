// Values with no side effects. Each operation that could overflow, shift too far or divide by zero
// gets operands that make that impossible; all else mixes types freely.

import { fieldCount } from "./bit-fields.ts";
import type { Random } from "./random.ts";

export const variableCount = 8;
/** As `mix` reads them. */
const argumentTypes = { i: "int8_t", u: "unsigned", w: "int64_t", f: "float" };
export const mix = `uint64_t mix(const char* kinds, ...) {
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

export class Expressions {
  /** The functions of two integers that have been written so far. */
  readonly callable: string[] = [];

  constructor(private readonly random: Random) {}

  place(): string {
    const { random } = this;
    const variable = `v${random.below(variableCount)}`;
    return random.pick([
      variable,
      variable,
      variable,
      `a[${variable} & 3]`,
      `s.m${random.below(3)}`,
      `p->m${random.below(3)}`,
      `r.b${random.below(fieldCount)}`,
      `r.b${random.below(fieldCount)}`,
    ]);
  }

  /** Its size is under 2^(17 + 17 depth). */
  private real(depth: number): string {
    const { random } = this;
    const plain = `(${random.pick(["float", "double"])})(int16_t)${this.value(1)}`;
    if (depth === 0) return random.pick([plain, plain, "0.1", "2.5f"]);
    const left = this.real(depth - 1);
    return random.pick([
      `(${left} ${random.pick(["+", "-", "*"])} ${plain})`,
      `(${left} / 3)`,
      `(-${left})`,
    ]);
  }

  value(depth: number): string {
    const { random } = this;
    if (depth === 0) return random.below(4) === 0 ? `(${random.constant()})` : this.place();
    const next = () => this.value(depth - 1);
    const arithmetic = () => random.pick(["+", "-", "*"]);
    const forms = [
      () =>
        `${next()} ${random.pick(["&", "|", "^", "^", "<", "<=", ">", ">=", "==", "!=", "&&", "||"])} ${next()}`,
      () => `${random.pick(["~", "!", "+"])}${next()}`,
      () => `(${random.type()})${next()}`,
      () => `${next()} ? ${next()} : ${next()}`,
      () => `(int16_t)${next()} ${arithmetic()} (uint8_t)${next()}`,
      () => `(int)${next()} ${arithmetic()} (unsigned)${next()}`,
      () => `(int)${next()} ${arithmetic()} (int64_t)(int)${next()}`,
      () => `${next()} ${arithmetic()} (uint64_t)${next()}`,
      () =>
        `${next()} ${random.pick(["/", "%"])} ((int8_t)${next()} * 2 + ${random.pick(["300", "-300", "300u"])})`,
      () => `${next()} >> (${next()} & 31)`,
      () => `(${random.pick(["int16_t", "unsigned", "uint64_t"])})${next()} << (${next()} & 15)`,
      () => `-(${random.pick(["int16_t", "uint8_t", "unsigned"])})${next()}`,
      () => `(int64_t)${this.real(2)}`,
      () => `${this.real(1)} < ${next()}`,
      () => `sizeof ${random.pick([this.value(1), `v${random.below(variableCount)}`])}`,
      () => `${next()} ?: ${next()}`,
      () =>
        `_Generic(+${next()}, int: 1, unsigned: 2, long: 3, unsigned long: 4, default: +${next()})`,
      () => `(${random.type()}[]){${next()}, ${next()}}[${next()} & 1]`,
      () => this.statementExpression(next),
      () => this.variadicCall(next),
      () => `(struct Plain){.m${random.below(3)} = ${next()}}.m${random.below(3)}`,
      () => `__builtin_${random.pick(["popcount", "parity", "ffs", "bswap32"])}(${next()})`,
      () =>
        this.callable.length > 0 ? `${random.pick(this.callable)}(${next()}, ${next()})` : next(),
    ];
    return `(${random.oneOf(forms)})`;
  }

  private statementExpression(next: () => string): string {
    const { random } = this;
    const name = random.name();
    const type = random.pick([random.type(), `typeof(v${random.below(variableCount)})`]);
    return `{ ${type} ${name} = ${next()}; if (${next()}) ${name} ^= 1; +${name}; }`;
  }

  private variadicCall(next: () => string): string {
    const { random } = this;
    const kinds = random.times(random.below(4), () => random.pick([..."iuwfs"]));
    const values = kinds.map((kind) => (kind === "s" ? "r" : `(${argumentTypes[kind]})${next()}`));
    return `mix(${[`"${kinds.join("")}"`, ...values].join(", ")})`;
  }
}
