import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { cyclesInMgba, sourcesIn } from "./gcc.ts";
import { runFor } from "./interpreter.ts";

const workloads = sourcesIn(join(import.meta.dirname, "workloads"));

// docs/contributing/measurements.md gives the ratios that this prints.
for (const [placement, most] of Object.entries({ rom: 1.4, "rom-fast": 1.4, iwram: 1.9 })) {
  test(`the estimate of cycles from ${placement} is 0.7 to ${most} times mGBA's count`, (context) => {
    const measured = cyclesInMgba([...workloads.values()], placement);
    const ratios = [...workloads].map(([name, source], index) => {
      const { cycles, error } = runFor(1, source, placement);
      assert.equal(error, null, name);
      return [name, Number(cycles) / measured[index]] as const;
    });
    context.diagnostic(ratios.map(([name, ratio]) => `${name} ${ratio.toFixed(2)}`).join(", "));
    assert.deepEqual(
      ratios.filter(([, ratio]) => !(ratio > 0.7 && ratio < most)),
      [],
    );
  });
}
