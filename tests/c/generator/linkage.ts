// What several files share and what each keeps to itself, in today's style and in the old one.

import type { Expressions } from "./expressions.ts";
import type { Form, Random } from "./random.ts";

/** Lines for the header and for two C files, and statements that use what they define. */
export interface Part {
  header: string[];
  data: string[];
  main: string[];
  statements: Form[];
}

function head(random: Random, name: string): string {
  return `${random.type()} ${name}(${random.type()} v0, ${random.type()} v1)`;
}

/** Functions of each linkage. They have no side effects, so any later value may call them. */
export function functions(random: Random, values: Expressions): Part {
  const part: Part = { header: [], data: [], main: [], statements: [] };
  for (const name of ["f0", "f1"]) {
    const prototype = head(random, name);
    part.header.push(`${prototype};`);
    part.data.push(`${prototype} { return own ^ ${values.value(3)}; }`);
    values.callable.push(name);
  }
  const inline = head(random, "f2");
  part.header.push(`inline ${inline} { return ${values.value(2)}; }`);
  part.data.push(`extern inline ${inline};`);
  part.header.push(`static inline ${head(random, "f3")} { return own ^ ${values.value(2)}; }`);
  values.callable.push("f2", "f3");
  return part;
}

/** Each file has its own `step`, and its own copy of the header's counter. */
export function statics(random: Random, values: Expressions): Part {
  const step = () =>
    `static unsigned step(void) { static ${random.type()} last = ${random.constant()}; ` +
    `last ^= ${values.value(1)}; own += 1; return last ^ tick(); }`;
  return {
    header: [
      "static inline unsigned tick(void) { static unsigned count; return ++count; }",
      "unsigned step_in_data(void);",
    ],
    data: [step(), "unsigned step_in_data(void) { return step(); }"],
    main: [step()],
    statements: [() => `see(${random.pick(["step", "step_in_data", "tick"])}());`],
  };
}

/** A file with implicit int and no prototypes. It is the only one that draws warnings. */
export function oldStyle(random: Random, values: Expressions): Part & { old: string[] } {
  const narrow = random.pick(["char", "short", "unsigned short", "int8_t"]);
  return {
    header: ["int old();"],
    data: ["int total;", "int half(int number) { return number / 2; }"],
    main: ["int total;"],
    old: [
      "total;",
      `old(v0, v1, scale) ${narrow} v0; float scale; {`,
      `register kept = ${values.value(2)}; static calls;`,
      "total ^= ++calls; return half(kept) ^ v1 ^ (int)(v0 * scale); }",
    ],
    statements: [
      () =>
        `see(old((int)${values.value(1)}, (int16_t)${values.value(1)}, ${random.pick(["0.1", "2.5f"])})); see(total);`,
    ],
  };
}
