import assert from "node:assert/strict";
import { test } from "node:test";
import { gaugesOf, missText } from "../../web/core/grading/gauge.ts";
import { newParts, waysIn } from "../../web/core/links/scene.ts";
import { paths } from "../../web/node/paths.ts";
import { openBareEngine } from "../../web/node/site/headless-engine.ts";

const { session } = await openBareEngine(paths.engine, "en");
const scene = (controls, figures = []) => ({ lab: "motion", controls, figures, captions: [] });

test("a part is new only the first time, and an option only in a control that is known", () => {
  const earlier = [scene(["dx"]), scene(["number:float", "number:int"], ["variables"])];
  const later = scene(
    ["dx", "dy", "number:int", "number:dda", "aim:xy", "aim:angle"],
    ["variables"],
  );
  assert.deepEqual(newParts(later, earlier), ["control:dy", "control:number:dda", "control:aim"]);
  assert.deepEqual(newParts(later, [{ lab: "motion" }]), []);
  assert.deepEqual(newParts(later, []), []);
});

test("a control that the settings hold back brings the option that it needs", () => {
  session.open("motion");
  assert.deepEqual(waysIn(scene(["dx", "angle"]), session.status()), ["aim:angle"]);
  session.set([["aim", "angle"]]);
  assert.deepEqual(waysIn(scene(["angle"]), session.status()), []);
});

test("a miss says which way and how far, and a small one never reads as 0", () => {
  const miss = (conditions, value, format = {}) => {
    const [gauge] = gaugesOf(conditions.map((each) => ({ readout: "v", isDrawn: true, ...each })));
    const readout = { name: "v", label: "V", unit: "", decimals: 2, share: false, ...format };
    return missText(gauge, readout, value, session.locale.t);
  };
  const range = [{ min: 79 }, { max: 81 }];
  assert.equal(miss(range, 90), "V: 90. That is 9 more than the goal (79 to 81).");
  assert.equal(miss(range, -1.5), "V: -1.5. That is 80.5 less than the goal (79 to 81).");
  assert.equal(
    miss([{ min: 1.248, max: 1.252 }], 2),
    "V: 2. That is 0.75 more than the goal (1.25).",
  );
  assert.equal(miss([{ is: "100" }], 60), "V: 60. That is 40 less than the goal (100).");
  assert.match(miss([{ max: 0.1 }], 0.1004), /That is 0\.0004 more than the goal \(0\.1 or less/);
  assert.equal(
    miss([{ min: 0.45 }], 0.093, { share: true, decimals: 1 }),
    "V: 9.3%. That is 36 percentage points less than the goal (45% or more).",
  );
  assert.equal(miss([{ is: "true" }], false), "V: no. The goal is “yes”.");
});
