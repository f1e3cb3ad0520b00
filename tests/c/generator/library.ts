// Calls of string.h and of the heap's functions.

import type { Expressions } from "./expressions.ts";
import type { Form, Random } from "./random.ts";

const words = ["", "a", "ball", "paddle", "a-b c", "ba\\377l", "12 lives", "-7"];

/** No step writes past the first 33 bytes, so the text always has an end. */
function textStatement(random: Random, values: Expressions): string {
  const text = random.name();
  const word = () => `"${random.pick(words)}"`;
  const small = () => `(${values.value(0)} & 7)`;
  const letter = () => `'a' + ${small()}`;
  const place = (call: string) => `{ char* at = ${call}; see(at ? at - ${text} : -1); }`;
  const sign = (call: string) => `{ int order = ${call}; see((order > 0) - (order < 0)); }`;
  const steps = [
    () => `strcpy(${text} + ${small()}, ${word()});`,
    () => `strncpy(${text}, ${word()}, ${small()});`,
    () => `if (strlen(${text}) < 24) strcat(${text}, ${word()});`,
    () => `if (strlen(${text}) < 24) strncat(${text}, ${word()}, ${small()});`,
    () => `memset(${text} + ${small()}, ${letter()}, ${small()});`,
    () => `memmove(${text} + ${small()}, ${text} + ${small()}, ${small()});`,
    () => `memcpy(${text}, ${text} + 8, ${small()});`,
    () => `see(snprintf(${text}, 1 + ${small()}, "%d", (int)${values.value(1)}));`,
    () => `see(${random.pick(["strspn", "strcspn"])}(${text}, ${word()}));`,
    () => place(`${random.pick(["strchr", "strrchr"])}(${text}, ${letter()})`),
    () => place(`${random.pick(["strstr", "strpbrk", "strtok"])}(${text}, ${word()})`),
    () => place(`memchr(${text}, ${letter()}, ${small()})`),
    () => sign(`strcmp(${text}, ${word()})`),
    () => sign(`${random.pick(["strncmp", "memcmp"])}(${text}, ${text} + 2, ${small()})`),
  ];
  return [
    `{ char ${text}[40] = ${word()};`,
    ...random.times(4, () => random.oneOf(steps)),
    `for (int i = 0; i < 40; i++) see(${text}[i]); }`,
  ].join(" ");
}

function growingArray(random: Random, values: Expressions): string {
  const [items, count] = [random.name(), random.name()];
  return [
    `{ int ${count} = 1 + (${values.value(1)} & 7);`,
    `${random.type()}* ${items} = calloc(${count}, sizeof *${items});`,
    `${items}[${count} / 2] = ${values.value(1)};`,
    `${items} = realloc(${items}, (${count} + ${1 + random.below(40)}) * sizeof *${items});`,
    `${items}[${count}] = ${values.value(1)};`,
    `for (int i = 0; i <= ${count}; i++) see(${items}[i]); free(${items}); }`,
  ].join(" ");
}

function linkedList(random: Random, values: Expressions): string {
  const [tag, head] = [random.name(), random.name()];
  return [
    `{ struct ${tag} { ${random.type()} value; struct ${tag}* next; }* ${head} = NULL;`,
    `for (int i = ${values.value(1)} & 3; i >= 0; i--) { struct ${tag}* node = malloc(sizeof *node);`,
    `*node = (struct ${tag}){i ^ ${values.value(1)}, ${head}}; ${head} = node; }`,
    `while (${head}) { struct ${tag} gone = *${head}; free(${head});`,
    `see(gone.value); ${head} = gone.next; } }`,
  ].join(" ");
}

export function libraryStatements(random: Random, values: Expressions): Form[] {
  return [textStatement, textStatement, growingArray, linkedList].map(
    (write) => () => write(random, values),
  );
}
