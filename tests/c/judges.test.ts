// Each exercise, with right answers that are not the lesson's, and answers that are nearly right.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addOurExercises } from "../../web/node/site/headless-engine.ts";
import { engine, session, workbench } from "./interpreter.ts";

addOurExercises(engine);

const point = "float r, angle = 2 * M_PI * uniform();";
const onDisc = "*x = r * cosf(angle); *y = r * sinf(angle);";
const onSphere = `r = sqrtf(1 - *z * *z); ${onDisc}`;
const inCube =
  "*x = 2 * uniform() - 1; *y = 2 * uniform() - 1; *z = 2 * uniform() - 1;" +
  "r = sqrtf(*x * *x + *y * *y + *z * *z);";
const normalise = "*x /= r; *y /= r; *z /= r;";
const sides = "int dx = x1 - x0, dy = y1 - y0, n = abs(dx) > abs(dy) ? abs(dx) : abs(dy);";
const carry =
  "while (x->r >= x->b) { x->r -= x->b; x->q++; } while (x->r < 0) { x->r += x->b; x->q--; }";
const move = "fix p = ball->position + ball->velocity, v = ball->velocity;";
const store = "ball->position = p; ball->velocity = v;";
const bounce = `if (p < low) { p = 2 * low - p; v = abs(v); }
  else if (p > high) { p = 2 * high - p; v = -abs(v); }`;

const steep = (steps: string, across: string, down: string) =>
  `${sides} for (int i = 0; i <= ${steps}; i++) plot(x0 + lround(1.0 * i * ${across} / abs(dy)), y0 + ${down});`;

const exercises = {
  position: {
    head: "float next_position(float position, float velocity)",
    right: ["position += velocity; return position;", "return (double)velocity + position;"],
    wrong: [
      "return position + (int)velocity;",
      "return (int)position + velocity;",
      "return position + fabsf(velocity);",
    ],
  },
  move: {
    head: "struct Axis { fix velocity, position; }; void move_ball(struct Axis* ball)",
    right: [`${move} ${store}`, "(*ball).position += ball[0].velocity;"],
    wrong: [
      `${move} v = 0; ${store}`,
      `${move} p = abs(p); ${store}`,
      `${move} p = (short)p; ${store}`,
    ],
  },
  "two-octants": {
    head: "void draw_line(int x0, int y0, int x1, int y1)",
    right: [steep("dy", "dx", "i")],
    wrong: [steep("dy", "abs(dx)", "i"), steep("dy", "-abs(dx)", "i")],
  },
  "four-octants": {
    head: "void draw_line(int x0, int y0, int x1, int y1)",
    right: [steep("n", "dx", "(dy < 0 ? -i : i)")],
    wrong: [steep("dy", "dx", "i"), steep("n", "(dy < 0 ? abs(dx) : dx)", "(dy < 0 ? -i : i)")],
  },
  round: {
    head: "double shown(fix v) { return v / 256.0; } int round_fix(fix value)",
    right: [
      "return value >= 0 ? (value + 128) / 256 : (value - 127) / 256;",
      "return (2 * value + 256) >> 9;",
      "return (value + 128 + 256 * 16000) / 256 - 16000;",
      "return ((value >> 7) + 1) >> 1;",
      "return (value + (int)(0.5 * 256)) >> 8;",
      "int n = value / 256, r = value % 256; return n + (r >= 128) - (r < -128);",
      "int n = 0; for (; value >= 128; value -= 256) n++; for (; value < -128; value += 256) n--; return n;",
    ],
    wrong: [
      "return floor(value / 256.0 + 0.5);",
      "return floorf(shown(value + 128));",
      "float half = 128; return (value + (int)half) >> 8;",
      "return value >= 0 ? (value + 128) / 256 : (value - 128) / 256;",
      "return (value + 127 + (value >> 8 & 1)) >> 8;",
      "return (value + 128 + 256000) / 256 - 1000;",
      "return (value + 128 + 256 * 15900) / 256 - 15900;",
      "return (signed char)((value + 128) >> 8);",
      "return (unsigned)(value + 128) >> 8;",
    ],
  },
  multiply: {
    head: "fix multiply(fix a, fix b)",
    right: [
      "long long p = 1LL * a * b; return (p - (p & 255)) / 256;",
      "return floor((double)a * b / 256);",
      "return (uint64_t)a * (uint64_t)b >> 8;",
      "return (unsigned)(a >> 8) * b + (unsigned)(a & 255) * (b >> 8) + ((a & 255) * (b & 255) >> 8);",
    ],
    wrong: [
      "return (a >> 8) * b + (((a & 255) * b) >> 8);",
      "return (b >> 8) * a + (((b & 255) * a) >> 8);",
      "return floorf((float)a * b / 256);",
      "return ((int64_t)a * b + 128) >> 8;",
      "return (long)a * b >> 8;",
      "int64_t p = (int64_t)abs(a) * abs(b); return ((a < 0) != (b < 0) ? -p : p) >> 8;",
    ],
  },
  bounce: {
    head: "struct Axis { fix velocity, position; }; void step_ball(struct Axis* ball, fix low, fix high)",
    right: [
      `${move} if (p > high) { p -= 2 * (p - high); if (v > 0) v = -v; } if (p < low) { p += 2 * (low - p); if (v < 0) v = -v; } ${store}`,
      `${move} fix wall = fmin(fmax(p, low), high); if (wall != p) v = copysign(v, wall - p); p = 2 * wall - p; ${store}`,
      `${move} ${bounce} *ball = (struct Axis){.position = p, .velocity = v};`,
    ],
    wrong: [
      `${move} ${bounce.replace("p > high", "p > high + 1")} ${store}`,
      `${move} ${bounce.replace("p < low", "p < low && v != 0")} ${store}`,
      `${move} ${bounce.replace("p < low", "(unsigned)p < low")} ${store}`,
      `${move} ${bounce} ${store.replace("= p", "= (short)p")}`,
      `fix p = ball->position, v = ball->velocity; ${bounce} p += v; ${store}`,
    ],
  },
  dda: {
    head: "struct Dda { int q, r, a, b; }; void dda_step(struct Dda* x)",
    right: [
      "int n = x->r + x->a, r = (n % x->b + x->b) % x->b; x->q += (n - r) / x->b; x->r = r;",
      "int n = x->q * x->b + x->r + x->a; x->q = floor((double)n / x->b); x->r = n - x->q * x->b;",
      `for (int i = 0; i < abs(x->a); i++) { x->r += x->a < 0 ? -1 : 1; ${carry} }`,
      `int a = x->a; x->q += a / x->b; x->a %= x->b; x->r += x->a; ${carry} x->a = a;`,
    ],
    wrong: [
      `x->q += x->a / x->b; x->a %= x->b; x->r += x->a; ${carry}`,
      `x->r += x->a; ${carry} x->b = 0;`,
      `x->r += x->a; for (int i = 0; i < 10; i++) { ${carry.replaceAll("while", "if")} }`,
      "int n = x->r + x->a; x->q += n / x->b - (n < 0); x->r = n % x->b + (n < 0 ? x->b : 0);",
    ],
  },
  octant: {
    head: "void draw_line(int x0, int y0, int x1, int y1)",
    right: [
      `${sides} for (int y = y0; y <= y1; y++) { int best = 0; double at = x0 + 1.0 * dx * (y - y0) / dy; for (int x = 0; x < 240; x++) if (fabs(x - at) < fabs(best - at)) best = x; plot(best, y); }`,
      `${sides} for (int y = 0; y < 160; y++) for (int x = 0; x < 240; x++) { int e = 2 * ((x - x0) * dy - (y - y0) * dx); if (y >= y0 && y <= y1 && e >= -dy && e < dy) plot(x, y); }`,
      `${sides} int x = (x0 << 16) + 0x8000; for (int y = y0; y <= y1; y++, x += (dx << 16) / dy) plot(x >> 16, y);`,
      `${sides} for (int i = 0; 2 * i < dy + 1; i++) { int q = lround(1.0 * i * dx / dy); if (2 * i < dy) plot(x0 + q, y0 + i); plot(x1 - q, y1 - i); }`,
    ],
    wrong: [
      `${sides} int x = (x0 << 8) + 128; for (int y = y0; y <= y1; y++, x += (dx << 8) / dy) plot(x >> 8, y);`,
      `${sides} for (int i = 0; i <= dy; i++) plot((i * dx + dy / 2) / dy, y0 + i);`,
      `${sides} for (int i = 0; i <= dy; i++) plot(x0 + (i * dx + dy / 2 + 1) / dy, y0 + i);`,
      `${sides} for (int i = 0; i <= dy; i++) { plot(x0 + i * dx / dy, y0 + i); plot(x0 + (i * dx + dy - 1) / dy, y0 + i); }`,
    ],
  },
  line: {
    head: "void draw_line(int x0, int y0, int x1, int y1)",
    right: [
      `${sides} plot(x0, y0); for (int i = 1; i <= n; i++) plot(lround(x0 + 1.0 * dx * i / n), lround(y0 + 1.0 * dy * i / n));`,
      `${sides} if (!n) plot(x0, y0); else for (int i = n; i >= 0; i--) plot((2 * (x0 * n + dx * i) + n) / (2 * n), (2 * (y0 * n + dy * i) + n) / (2 * n));`,
      `if (x0 > x1) return draw_line(x1, y1, x0, y0); ${sides} double x = x0 + 0.5, y = y0 + 0.5; for (int i = 0; i <= n; i++, x += 1.0 * dx / n, y += 1.0 * dy / n) plot(x, y);`,
    ],
    wrong: [
      `${sides} for (int i = 0; i <= n; i++) plot(lround(x0 + 1.0 * dx * i / n), lround(y0 + 1.0 * dy * i / n));`,
      `${sides} plot(x0, y0); for (int i = 1; i <= n; i++) plot(x0 + (dx * i + n / 2) / n, y0 + (dy * i + n / 2) / n);`,
      `${sides} n = abs(dx) + abs(dy); plot(x0, y0); for (int i = 1; i <= n; i++) plot(lround(x0 + 1.0 * dx * i / n), lround(y0 + 1.0 * dy * i / n));`,
      "if (abs(x1 - x0) < 2 && abs(y1 - y0) < 2) { plot(x0, y0); plot(x1, y1); return; } int x = (x0 + x1) / 2, y = (y0 + y1) / 2; draw_line(x0, y0, x, y); draw_line(x, y, x1, y1);",
    ],
  },
  pressed: {
    head: "uint32_t just_pressed(uint32_t before, uint32_t now)",
    right: [
      "return now - (now & before);",
      "return (now | before) ^ before;",
      "uint32_t m = 0; for (int i = 0; i < 32; i++) if ((now >> i & 1) > (before >> i & 1)) m |= 1 << i; return m;",
    ],
    wrong: [
      "return now > before ? now - before : 0;",
      "return now & ~before & 0x3FF;",
      "uint32_t m = now & ~before; return m & -m;",
      "static uint32_t last; uint32_t m = now & ~last; last = now; return m;",
    ],
  },
  deadzone: {
    head: "bool is_outside(double x, double y, double r)",
    right: [
      "return pow(2 * x - 1, 2) + pow(2 * y - 1, 2) > 4 * r * r;",
      "return !(sqrtf((x - 0.5f) * (x - 0.5f) + (y - 0.5f) * (y - 0.5f)) <= r);",
      "return x * x + y * y - x - y + 0.5 > r * r;",
      "return hypot(x - 0.5, y - 0.5) / r > 1;",
    ],
    wrong: [
      "return fabs(x - 0.5) > r || fabs(y - 0.5) > r;",
      "return fabs(x - 0.5) + fabs(y - 0.5) > r;",
      "return hypot(2 * x - 1, 2 * y - 1) > r;",
      "return hypot(x - 127 / 255.0, y - 127 / 255.0) > r;",
      "return hypot(x - 0.5, y - 0.5) > r + 0.002;",
    ],
  },
  pipeline: {
    head: "double game_input(int value)",
    right: [
      "return value * value < 557 ? 0 : value / fmax(abs(value), 118);",
      "float v = value * (1 / 118.0f); return copysign(fmin(fabs(v), 1) * (fabs(v) >= 0.2), v);",
      "if (value < 0) return -game_input(-value); return 5 * value < 118 ? 0 : value > 118 ? 1 : value / 118.;",
    ],
    wrong: [
      "return abs(value) < 0.2 * 127 ? 0 : fmax(-1, fmin(1, value / 118.0));",
      "return abs(value) < 24 ? 0 : abs(value) >= 117 ? copysign(1, value) : value / 118.0;",
      "return abs(value) < 24 ? 0 : fmax(-1, fmin(1, value * 256 / 118 / 256.0));",
      "return abs(value) < 24 || value == 100 ? 0 : fmax(-1, fmin(1, value / 118.0));",
    ],
  },
  disc: {
    head: "void sample_disc(float* x, float* y)",
    right: [
      `${point} r = uniform() + uniform(); if (r > 1) r = 2 - r; ${onDisc}`,
      `${point} r = sqrt(1 - rand() % 10000 / 10000.0); ${onDisc}`,
      "*x = 2 * uniform() - 1; *y = 2 * uniform() - 1; if (hypotf(*x, *y) > 1) sample_disc(x, y);",
    ],
    wrong: [
      `${point} r = powf(uniform(), 0.45); ${onDisc}`,
      `${point} r = 0.97f * sqrtf(uniform()); ${onDisc}`,
      `${point} r = sqrtf(uniform()); angle *= 6 / (2 * M_PI); ${onDisc}`,
      "*x = 2 * uniform() - 1; *y = (2 * uniform() - 1) * sqrtf(1 - *x * *x);",
      "*x = 2 * uniform() - 1; *y = 2 * uniform() - 1; float r = fmaxf(1, hypotf(*x, *y)); *x /= r; *y /= r;",
    ],
  },
  sphere: {
    head: `float normal(void) { float r = sqrtf(-2 * logf(1 - uniform())); return r * cosf(2 * M_PI * uniform()); }
      void sample_sphere(float* x, float* y, float* z)`,
    right: [
      `${point} *z = 1 - 2 * uniform(); ${onSphere}`,
      `*x = normal(); *y = normal(); *z = normal(); float r = hypotf(*x, hypotf(*y, *z)); ${normalise}`,
      "float u, v, s; do { u = 2 * uniform() - 1; v = 2 * uniform() - 1; s = u * u + v * v; } while (s >= 1); *x = 2 * u * sqrtf(1 - s); *y = 2 * v * sqrtf(1 - s); *z = 1 - 2 * s;",
    ],
    wrong: [
      `${point} *z = 0.95f * (1 - 2 * uniform()); ${onSphere}`,
      `${point} *z = 1 - 2 * uniform(); r = 1 - fabsf(*z); ${onDisc}`,
      `${point} *z = 1 - angle / M_PI; ${onSphere}`,
      `float r; do { ${inCube} } while (r > 1.2f); ${normalise}`,
    ],
  },
};

function reportOn(exercise: string, source: string) {
  session.open(session.labs.find((lab) => lab.exercises.includes(exercise)).name, []);
  session.setCode(exercise, source);
  return workbench.report();
}

test("every exercise is here", () => {
  const all = session.labs.flatMap((lab) => lab.exercises);
  assert.deepEqual(Object.keys(exercises).sort(), all.sort());
});

for (const [exercise, { head, right, wrong }] of Object.entries(exercises)) {
  test(`${exercise}: unusual right answers pass, and near misses do not`, () => {
    for (const body of [...right, ...wrong]) {
      const { verdict, error, warnings } = reportOn(
        exercise,
        `#include <math.h>\n${head} {\n${body}\n}`,
      );
      const why = `${body}\n${verdict?.message} ${error?.message}`;
      assert.equal(verdict?.passed, right.includes(body), why);
      assert.deepEqual(warnings, [], body);
    }
  });
}

test("a failing case names each parameter, and the lab can be set to it", () => {
  const showing = [];
  for (const [exercise, { head, wrong }] of Object.entries(exercises)) {
    const parameters = /\(([^(]*)\)$/.exec(head)[1].match(/\w+(?=,|$)/g);
    for (const body of wrong) {
      const { call, labState } = reportOn(exercise, `#include <math.h>\n${head} {${body}}`).verdict;
      for (const name of call === "" ? [] : parameters)
        assert.match(call, RegExp(`\\b${name} = |&${name}\\b`));
      // It throws if the lab refuses a value.
      session.set([...new URLSearchParams(labState)]);
      if (labState !== "") showing.push(exercise);
    }
  }
  const wanted = "four-octants line multiply octant pipeline position round two-octants";
  assert.equal([...new Set(showing)].sort().join(" "), wanted);
});

test("floating point under “integers alone” is shown at its line", () => {
  const { verdict, error } = reportOn(
    "round",
    "int round_fix(fix v) {\nreturn floor(v / 256. + .5); }",
  );
  assert.match(verdict.message, /integers alone, and line 2/);
  assert.equal(error.line, 2);
});

test("a slow function is not called endless", () => {
  const slow = "int round_fix(fix v) { for (int i = 0; i < 50000; i++) {} return v + 128 >> 8; }";
  assert.match(reportOn("round", slow).error.message, /too many steps/);
  assert.match(reportOn("round", slow.replace("i++", "i += 0")).error.message, /endless/);
});

test("a wrong signature is shown where it is", () => {
  for (const [exercise, line, source] of [
    ["round", 2, "#include <stdint.h>\nint round_fix(fix a, fix b) { return a; }\nvoid f() {}"],
    ["round", 3, "void f() {}\n\nint roundfix(fix a) { return abs(a); }"],
    ["round", 2, "#define F(x) x\nvoid round_fix(fix a) {}"],
    ["dda", 3, "struct Dda { int q, r, a, b; };\n\nvoid dda_step(struct Dda x) {}"],
    ["dda", 2, "\nstruct Dda { int q, r; };\nvoid dda_step(struct Dda* x) {}"],
  ]) {
    const { error } = reportOn(exercise, source);
    assert.deepEqual([error.line, error.message.slice(0, 14)], [line, "The task calls"], source);
  }
});

test("only a sampler's point that is wrong by itself has a call to step through", () => {
  const callOf = (body) =>
    reportOn("disc", `void sample_disc(float* x, float* y) { ${body} }`).verdict.call;
  assert.equal(callOf("*x = *y = 1;"), "sample_disc(&x, &y)");
  assert.equal(callOf("*x = uniform(); *y = 0;"), "");
});

test("rounding with another constant is not taken for the mistake of the exact halves", () => {
  const symptomOf = (added) =>
    reportOn("round", `int round_fix(fix v) { return (v + ${added}) >> 8; }`).verdict.symptom;
  for (const added of [80, 100, 126]) assert.notEqual(symptomOf(added), symptomOf(127));
});
