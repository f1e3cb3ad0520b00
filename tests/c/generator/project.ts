// Writes a random project that GNU C defines completely, and that prints all of its state.

import { aggregateStatements } from "./aggregates.ts";
import { fieldCount, fieldsStruct } from "./bit-fields.ts";
import { Expressions, mix, variableCount } from "./expressions.ts";
import { libraryStatements } from "./library.ts";
import { functions, oldStyle, type Part, statics } from "./linkage.ts";
import { Random } from "./random.ts";
import { Statements } from "./statements.ts";

const headers = ["stdarg", "stdbool", "stddef", "stdint", "stdio", "stdlib", "string"];

/** The variables that every value may read. Those without extern are common symbols. */
function globals(random: Random): Part {
  const types = random.times(variableCount, () => random.type());
  const members = random.times(3, (i) => `${random.type()} m${i};`).join(" ");
  const element = random.type();
  return {
    header: [
      fieldsStruct(random),
      ...types.map((type, i) => `${random.pick(["extern ", ""])}${type} v${i};`),
      `extern ${element} a[];`,
      `struct Plain { ${members} } s, *p;`,
      "extern struct Fields r;",
      "static int own;",
      "uint64_t hash, mix(const char* kinds, ...);",
      "static inline void see(uint64_t value) { hash = hash * 31 + value; }",
    ],
    data: [
      ...types.map((type, i) => `${type} v${i} = ${random.constant()};`),
      `${element} a[4] = {${random.pick(["1, 2", "[0 ... 2] = -1, [1] = 2"])}};`,
      "struct Plain s = {3}, *p = &s;",
      `struct Fields r = {${random.times(fieldCount, () => random.constant()).join(", ")}};`,
      mix,
    ],
    main: [],
    statements: [],
  };
}

function mainFunction(random: Random, statements: Statements): string[] {
  const places = [
    ...random.times(variableCount, (i) => `v${i}`),
    ...random.times(4, (i) => `a[${i}]`),
    ...random.times(3, (i) => `s.m${i}`),
    ...random.times(fieldCount, (i) => `r.b${i}`),
  ];
  return [
    "int main(void) {",
    ...random.times(variableCount / 2, (i) => `${random.type()} v${2 * i} = ${random.constant()};`),
    ...random.times(16, () => statements.statement(2)),
    ...places.map((place) => `printf("%lld ", (long long)${place});`),
    'printf("%u %u ", sizeof r, _Alignof(struct Fields));',
    'for (int i = 0; i < sizeof r; i++) printf("%02x", ((uint8_t*)&r)[i]);',
    'printf(" %llx\\n", hash);',
    "}",
  ];
}

export function generatedProject(seed: number): Record<string, string> {
  const random = new Random(seed);
  const values = new Expressions(random);
  const parts = [globals(random), functions(random, values), statics(random, values)];
  const oldPart = oldStyle(random, values);
  parts.push(oldPart);
  const statements = new Statements(random, values, [
    ...parts.flatMap((part) => part.statements),
    ...aggregateStatements(random, values),
    ...libraryStatements(random, values),
  ]);
  const unit = (lines: string[]) =>
    ['#include "all.h"', `static int own = ${random.below(9)};`, ...lines].join("\n");
  return {
    Makefile: "CFLAGS = -fcommon",
    "all.h": [
      "#pragma once",
      ...headers.map((name) => `#include <${name}.h>`),
      ...parts.flatMap((part) => part.header),
    ].join("\n"),
    "data.c": unit(parts.flatMap((part) => part.data)),
    "main.c": unit([...parts.flatMap((part) => part.main), ...mainFunction(random, statements)]),
    "old.c": unit(oldPart.old),
  };
}
