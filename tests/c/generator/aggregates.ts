// Structs, unions and arrays inside one another, and the many ways to give them first values.

import type { Expressions } from "./expressions.ts";
import type { Form, Random } from "./random.ts";

/** The leaves of a union are those of one member, and no other is ever read. */
interface Shape {
  declare: (name: string) => string;
  /** Each is a designator, such as ".a" or "[1]". A number has none. */
  parts: { step: string; shape: Shape }[];
  isUnion?: boolean;
}

const attributes = ["packed", "aligned(2)", "aligned(8)"].map((name) => `__attribute__((${name}))`);

function leavesOf(shape: Shape): string[] {
  if (shape.parts.length === 0) return [""];
  return shape.parts.flatMap(({ step, shape }) => leavesOf(shape).map((rest) => step + rest));
}

function hasUnion(shape: Shape): boolean {
  return shape.isUnion || shape.parts.some((part) => hasUnion(part.shape));
}

class Aggregates {
  constructor(
    private readonly random: Random,
    private readonly values: Expressions,
  ) {}

  private attribute(): string {
    return this.random.below(3) === 0 ? this.random.pick(attributes) : "";
  }

  private number(): Shape {
    const type = this.random.type();
    return { declare: (name) => `${type} ${name}`, parts: [] };
  }

  private array(depth: number): Shape {
    const shape = this.shape(depth - 1);
    const parts = this.random.times(2 + this.random.below(2), (i) => ({ step: `[${i}]`, shape }));
    return { declare: (name) => shape.declare(`${name}[${parts.length}]`), parts };
  }

  private struct(depth: number): Shape {
    const parts = this.random.times(2 + this.random.below(2), (i) => ({
      step: `.m${i}`,
      shape: this.shape(depth - 1),
    }));
    const members = parts.map(({ shape }, i) => `${shape.declare(`m${i}`)} ${this.attribute()};`);
    const type = `struct ${this.attribute()} { ${members.join(" ")} }`;
    return { declare: (name) => `${type} ${name}`, parts };
  }

  /** The first member is the widest, so that a union with no value is 0 throughout. */
  private union(): Shape {
    const shape = this.number();
    const type = `union { uint64_t all; ${shape.declare("one")}; }`;
    return {
      declare: (name) => `${type} ${name}`,
      parts: [{ step: ".one", shape }],
      isUnion: true,
    };
  }

  private shape(depth: number): Shape {
    const forms = [() => this.number(), () => this.number(), () => this.union()];
    if (depth > 0)
      forms.push(
        () => this.array(depth),
        () => this.struct(depth),
      );
    return this.random.pick(forms)();
  }

  /** In order, out of order, more than once, and with or without inner braces. */
  private initializer(shape: Shape, value: Form): string {
    const { random } = this;
    if (shape.parts.length === 0) return value();
    if (shape.isUnion) return `{${random.pick(["", `.all = ${value()}, `])}.one = ${value()}}`;
    let next = 0;
    const items = random.times(1 + random.below(4), () => {
      if (random.below(4) === 0) {
        next = Infinity;
        return `${random.pick(leavesOf(shape))} = ${value()}`;
      }
      const isInOrder = next < shape.parts.length && random.below(3) > 0;
      const index = isInOrder ? next : random.below(shape.parts.length);
      const { step, shape: part } = shape.parts[index];
      next = index + 1;
      const isFlat = !hasUnion(part) && random.below(4) === 0;
      if (isFlat) return `${isInOrder ? "" : `${step} = `}${leavesOf(part).map(value).join(", ")}`;
      const designator = step === "[1]" && random.below(2) === 0 ? "[0 ... 1]" : step;
      return `${isInOrder ? "" : `${designator} = `}${this.initializer(part, value)}`;
    });
    return `{${items.join(", ")}}`;
  }

  /** A variable that is static, automatic, or copied from a compound literal. */
  record(): string {
    const { random, values } = this;
    const shape = this.struct(2);
    const [type, name] = [random.name(), random.name()];
    const computed = () => this.initializer(shape, () => values.value(0));
    const definition = random.oneOf([
      () => `static ${type} ${name} = ${this.initializer(shape, () => random.constant())};`,
      () => `${type} ${name} = ${computed()};`,
      () => `${type} ${name}; ${name} = (${type})${computed()};`,
    ]);
    const leaves = leavesOf(shape);
    return [
      `{ typedef ${shape.declare(type)}; ${definition}`,
      `${name}${random.pick(leaves)} ^= ${values.value(1)};`,
      ...leaves.map((leaf) => `see(${name}${leaf});`),
      `see(sizeof ${name}); see(_Alignof(${type}));`,
      `see(offsetof(${type}, ${random.pick(leaves).slice(1)})); }`,
    ].join(" ");
  }

  /** Written as one member, and read as another. */
  punning(): string {
    const { random, values } = this;
    const name = random.name();
    const fields = `unsigned low : ${1 + random.below(20)}; int high : ${2 + random.below(10)};`;
    const members = `uint64_t all; uint8_t bytes[8]; int16_t halves[4]; struct { ${fields} };`;
    const part = () =>
      random.pick([`bytes[${random.below(8)}]`, `halves[${random.below(4)}]`, "low", "high"]);
    return [
      `{ union { ${members} } ${name} = {${values.value(1)}};`,
      `${name}.${part()} = ${values.value(1)}; see(${name}.${part()}); see(${name}.all); }`,
    ].join(" ");
  }

  flexibleArray(): string {
    const { random, values } = this;
    const [tag, name, count] = random.times(3, () => random.name());
    const type = `struct ${this.attribute()} ${tag} { ${random.type()} head; ${random.type()} items[]; };`;
    const first = random.times(3, () => random.constant()).join(", ");
    const use = random.oneOf([
      () =>
        `static struct ${tag} ${name} = {1, {${first}}}; see(${name}.items[${count} % 3]); see(${name}.head);`,
      () =>
        [
          `struct ${tag}* ${name} = malloc(sizeof *${name} + ${count} * sizeof ${name}->items[0]);`,
          `for (int i = 0; i < ${count}; i++) ${name}->items[i] = i ^ ${values.value(1)};`,
          `see(${name}->items[${count} - 1]); free(${name});`,
        ].join(" "),
    ]);
    return `{ ${type} int ${count} = 1 + (${values.value(1)} & 7); ${use} see(sizeof(struct ${tag})); }`;
  }
}

export function aggregateStatements(random: Random, values: Expressions): Form[] {
  const aggregates = new Aggregates(random, values);
  const record = () => aggregates.record();
  return [record, record, () => aggregates.punning(), () => aggregates.flexibleArray()];
}
