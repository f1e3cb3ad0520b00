// With faults=warn, a program must get past its faults as GCC's build does in mGBA.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { printedByGcc, sourcesIn } from "./gcc.ts";
import { runProject } from "./interpreter.ts";

const programs = sourcesIn(join(import.meta.dirname, "faulty-programs"));
const expected = printedByGcc([...programs.values()]);

for (const [index, [name, source]] of [...programs].entries()) {
  test(`${name} stops, or goes on to print what it does from GCC`, () => {
    const run = (faults: string) => runProject({ [name]: source }, { frames: 5, faults }).readouts;
    const { error: fault } = run("stop");
    const { output, error, warnings } = run("warn");
    assert.equal(error, null);
    assert.ok(warnings.some(({ message }) => message === fault?.message));
    assert.notEqual(output, "");
    assert.equal(output, expected[index]);
  });
}
