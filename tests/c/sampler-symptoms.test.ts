// A lesson has one reply for each symptom, so code with different faults must not share one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addOurExercises } from "../../web/node/site/headless-engine.ts";
import { engine, session, workbench } from "./interpreter.ts";

addOurExercises(engine);

const height = "2 * uniform() - 1";
const turn = "2 * M_PI * uniform()";
const root = "sqrtf(uniform())";

const sphere = (latitude: string, longitude = turn) =>
  `float latitude = ${latitude}, longitude = ${longitude};
  *x = cosf(latitude) * cosf(longitude); *y = sinf(latitude); *z = cosf(latitude) * sinf(longitude);`;
const disc = (r: string, angle = turn) =>
  `float r = ${r}, angle = ${angle}; *x = r * cosf(angle); *y = r * sinf(angle);`;

const exercises = {
  sphere: {
    "caps+": [
      sphere("(uniform() - 0.5f) * M_PI"),
      sphere(`asinf(${height}) * M_PI`),
      sphere("asinf(uniform() - 0.5f) * M_PI"),
    ],
    "caps-": [
      sphere(height),
      sphere("asinf(uniform() - 0.5f)"),
      sphere(`sinf(${height})`),
      sphere(`asinf(${height}) / M_PI`),
      sphere("asinf(uniform() + uniform() - 1)"),
    ],
    height: [sphere("asinf(uniform())"), sphere(`acosf(${height})`), sphere("uniform()")],
    lopsided: [sphere(`asinf(${height})`, "M_PI * uniform()")],
    nan: [sphere("asinf(2 * uniform()) - 1"), sphere("asinf((uniform() - 0.5f) * M_PI)")],
    curve: [
      `float u = uniform(); ${sphere("asinf(2 * u - 1)", "2 * M_PI * u")}`,
      sphere(`(int)asinf(${height})`),
      sphere("asinf(2u - 1)"),
    ],
    "every axis-": [
      `*x = ${height}; *y = ${height}; *z = ${height};
      float r = hypotf(*x, hypotf(*y, *z)); *x /= r; *y /= r; *z /= r;`,
    ],
    "axis+": [`${sphere("(uniform() - 0.5f) * M_PI")} float up = *y; *y = *z; *z = up;`],
  },
  disc: {
    "centre+": [disc("uniform()"), disc("powf(uniform(), 2)")],
    "centre-": [disc(`sqrtf(${root})`)],
    small: ["*x = uniform() - 0.5f; *y = uniform() - 0.5f;", disc(`0.1f * ${root}`)],
    lopsided: [disc(root, "M_PI * uniform()"), disc(root, "uniform()")],
    curve: [
      disc("1"),
      disc(root, `(int)(${turn})`),
      `float u = uniform(); ${disc("sqrtf(u)", "2 * M_PI * u")}`,
    ],
  },
};

for (const [exercise, symptoms] of Object.entries(exercises)) {
  test(`${exercise}: each likely mistake has the symptom of its kind`, () => {
    const parameters = `float* x, float* y${exercise === "sphere" ? ", float* z" : ""}`;
    session.open(exercise, []);
    for (const [symptom, bodies] of Object.entries(symptoms)) {
      for (const body of bodies) {
        session.setCode(
          exercise,
          `#include <math.h>\nvoid sample_${exercise}(${parameters}) { ${body} }`,
        );
        assert.equal(workbench.report().verdict?.symptom, symptom, body);
      }
    }
  });
}
