// Random projects, here and from GCC. SUBPIXEL_SEEDS sets how many.

import assert from "node:assert/strict";
import { test } from "node:test";
import { printedByGcc } from "./gcc.ts";
import { generatedProject } from "./generator/project.ts";
import { runProject } from "./interpreter.ts";
import { placements, printedOnGba } from "./roms.ts";

const batch = 20;
const seedsFrom = (first: number) => Array.from({ length: batch }, (_, index) => first + index);

test("generated programs print what they do from GCC on both machines, and warn only of the old style", () => {
  const differences = [];
  for (let first = 0; first < Number(process.env.SUBPIXEL_SEEDS ?? 2 * batch); first += batch) {
    const projects = seedsFrom(first).map(generatedProject);
    for (const [index, gcc] of printedByGcc(projects).slice(0, batch).entries()) {
      const seed = first + index;
      assert.match(gcc, /^[-\d ]+ \w+ \w+\n$/);
      const { output, done, error, warnings } = runProject(projects[index], {
        frames: 10,
      }).readouts;
      // Now and then a random operand of && is a constant, which is rightly warned of.
      const unexpected = warnings.filter(
        ({ file, message }) => file !== "old.c" && !message.startsWith("&& only asks"),
      );
      if (!done || output !== gcc || unexpected.length > 0 || warnings.length === 0)
        differences.push({ seed, error, unexpected, output, gcc });
      const placement = placements[seed % placements.length];
      const onGba = printedOnGba(projects[index], placement);
      if (onGba !== gcc) differences.push({ seed, placement, onGba, gcc });
    }
  }
  assert.deepEqual(differences, []);
});

/** Each is looked for in main.c, unless a file is named. */
const features: Record<string, [RegExp, string?]> = {
  "a goto into a block": [/\) goto n\d+; \{/],
  "a goto backward": [/< 2\) goto n\d+;/],
  "a computed goto": [/goto \*/],
  "a case range": [/case \d \.\.\. \d:/],
  "a bit-field": [/ b\d : \d+/, "all.h"],
  "a bit-field that is changed": [/r\.b\d [-+*]=/],
  "#pragma pack": [/#pragma pack\(\d\)/, "all.h"],
  "a packed struct": [/struct __attribute__\(\(packed\)\) \{/],
  "an aligned member": [/ m\d __attribute__\(\(aligned/],
  "a variadic call": [/mix\("\w+", /],
  "a struct as an extra argument": [/mix\("\w*s/],
  "a variable-length array": [/n\d+\[1 \+ \(/],
  "a flexible array on the heap": [/->items\[i\] =/],
  "a flexible array with values": [/static struct n\d+ n\d+ = \{1, \{/],
  _Generic: [/_Generic\(/],
  "a statement expression": [/\(\{ /],
  "an inline function": [/\bf2\(/],
  "a static inline function": [/\bf3\(/],
  "a common symbol": [/^(?!extern)\w+ v\d;$/m, "all.h"],
  "a static function of each file": [/see\(step(_in_data)?\(\)\)/],
  "an old-style function with implicit int": [/see\(old\(/],
  "a designator of several steps": [/[{ ]\.m\d(\.m\d|\[\d\])+ = /],
  "a range of elements": [/\[0 \.\.\. 1\] = /],
  "a compound literal of a struct": [/= \(n\d+\)\{/],
  "a compound literal of an array": [/\[\]\)\{\(/],
  "a union with a designator": [/\.one = /],
  "a union that is read as another member": [/\.halves\[/],
  "string.h, to copy": [/\b(strn?cpy|strn?cat|memcpy|memmove)\(/],
  "string.h, to compare": [/\b(strn?cmp|memcmp)\(/],
  "string.h, to search": [/\b(strr?chr|strstr|memchr)\(/],
  malloc: [/node = malloc\(/],
  realloc: [/realloc\(/],
};

test("the first seeds use each part of C, in three programs at least", () => {
  const projects = seedsFrom(0).map(generatedProject);
  for (const [feature, [pattern, file = "main.c"]] of Object.entries(features)) {
    const count = projects.filter((project) => pattern.test(project[file])).length;
    assert.ok(count >= 3, `${feature}: ${count}`);
  }
});
