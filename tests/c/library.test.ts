// What cannot be compared with newlib, whose programs here never really end.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/node/paths.ts";
import { sourcesIn } from "./gcc.ts";
import { runFor } from "./interpreter.ts";

test("exit handlers run last to first, however main ends, but for _Exit", () => {
  const endings = { "": "ba", "return 0;": "ba", "exit(1);": "ba", "_Exit(1);": "" };
  for (const [ending, printed] of Object.entries(endings)) {
    const source = `void a(void) { putchar('a'); } void b(void) { putchar('b'); }
      int main(void) { atexit(a); atexit(b); ${ending} }`;
    const { output, done } = runFor(1, source);
    assert.deepEqual({ output, done }, { output: printed, done: true }, ending);
  }
});

test("a fault inside the library is shown at the line that called it", () => {
  const calls = [
    'sscanf("paddle", "%s", small)',
    'strncat(small, "def", 3)',
    "itoa(1000, small, 10)",
    'strtok((char*)"a,b", ",")',
    "qsort(small, 9, 1, (int (*)(const void*, const void*))strcmp)",
  ];
  for (const call of calls) {
    const { error } = runFor(1, `int main(void) {\n char small[4] = "abc";\n ${call};\n}`);
    assert.equal(error?.line, 3, call);
  }
});

test("files and input are refused by name", () => {
  for (const name of ["fopen", "scanf", "getchar", "stdin"]) {
    const { error } = runFor(1, `#include <stdio.h>\nint main(void) { ${name}(); }`);
    assert.match(error?.message ?? "", new RegExp(name));
  }
});

test("every function of the library compiles", () => {
  const names = [...sourcesIn(join(paths.source, "runtime/library")).values()].flatMap((text) =>
    [...text.matchAll(/^(?!static|typedef)\w[\w *]* (\w+)\(/gm)].map((match) => match[1]),
  );
  const source = `void* all[] = {${names.join()}}; int main(void) { return !all[0]; }`;
  assert.ok(names.length > 200);
  assert.equal(runFor(1, source).error, null);
});
