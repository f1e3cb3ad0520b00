// Teachers' own exercises: each thing that can be compared, and each rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildExercise } from "../support/one-task.ts";

const passes = /^(All \d+ cases give|The case gives) the right result\.$|draws the right pixels/;

const wrap = `
  function: int wrap_x(int x, int width)
  cases: ["5, 240", "245, 240", "-1, 240"]
  starter: "int wrap_x(int x, int width) { return x; }"
  answer: "int wrap_x(int x, int width) { return (x % width + width) % width; }"`;
const wrapWith = (body: string) => `int wrap_x(int x, int width) {\n${body}\n}`;

test("the simplest case that fails is named, and the debugger steps through it", async () => {
  const { judge, reportOn, workbench } = await buildExercise(wrap);
  assert.equal(
    judge(wrapWith("return x;")),
    "wrap_x(x = 245, width = 240) gives 245, but should give 5.",
  );
  assert.match(judge(wrapWith('printf("4/4"); return 0;')), /x = 5, width = 240\) gives 0/);
  assert.match(judge(wrapWith('puts("to find a fault"); return (x + width) % width;')), passes);
  assert.match(
    judge("int wrap(int x) { return x; }"),
    /refused: The task calls int wrap_x\(int x, int width\)/,
  );

  reportOn(wrapWith("return x % width;"));
  workbench.restart("into");
  const { state, line, calls } = workbench.report();
  assert.deepEqual([state, line], ["held", 2]);
  assert.deepEqual(
    calls[0].variables.map(({ value }) => value),
    ["-1", "240"],
  );
});

test("no macro, hidden name or early exit gets past the judge", async () => {
  const { judge } = await buildExercise(wrap);
  for (const trick of [
    `${wrapWith("return 0;")}\n#define wrap_x(x, w) (((x) % (w) + (w)) % (w))`,
    `${wrapWith("return 0;")}\n#define __observe(after)`,
    wrapWith("int __result = 5; __observe(1); exit(0);"),
    `${wrapWith("return 0;")}\nvoid __try(void) {}`,
  ])
    assert.doesNotMatch(judge(trick), passes, trick);
});

test("a function that the library also has must be the student's own", async () => {
  const { judge } = await buildExercise(`
    function: int abs(int x)
    cases: [-3..3]
    starter: "int abs(int x) { return x; }"
    answer: "int abs(int x) { return x < 0 ? -x : x; }"`);
  assert.match(judge(""), /^refused: The task calls/);
  assert.equal(
    judge("int abs(int x) { return x > 0 ? x : -x; }"),
    "All 7 cases give the right result.",
  );
});

test("random cases are seeded, keep to their ranges, and the shortest failure is shown", async () => {
  const random = "\n  random:\n    width: 1..240\n    x: -3 * width..3 * width";
  const [first, again, other] = await Promise.all(
    ["", "", "\n  seed: 2"].map((seed) => buildExercise(wrap + random + seed)),
  );
  assert.equal(first.exercises.get("trial/own"), again.exercises.get("trial/own"));
  assert.notEqual(first.exercises.get("trial/own"), other.exercises.get("trial/own"));
  const inRange = "if (width < 1 || width > 240 || abs(x) > 3 * width) return -1;";
  const right = wrapWith(`${inRange} while (x < 0) x += width; return x % width;`);
  assert.equal(first.judge(right), "All 303 cases give the right result.");
  const [, x, width] = /x = (-\d), width = (\d)\)/.exec(
    first.judge(wrapWith("return (x + width) % width;")),
  );
  assert.ok(Number(x) < -Number(width));
});

test("private cases are in no page, and count only in marking", async () => {
  const keys = `${wrap}\n  private: ["-98765, 240"]`;
  const nearly = wrapWith("return (x + width) % width;");
  const page = await buildExercise(keys);
  assert.match(page.judge(nearly), passes);
  assert.doesNotMatch(page.page + [...page.exercises.values()].join(), /98765/);
  const { verdict } = (await buildExercise(keys, "marking")).reportOn(nearly);
  assert.deepEqual([verdict.isPrivate, verdict.call], [true, "wrap_x(x = -98765, width = 240)"]);
});

test("one of our exercises takes private cases too", async () => {
  const keys = `
    exercise: round
    setup: lab=fixed&op=mul-rounded
    private: [777777]
    starter: "int round_fix(fix v) { return 0; }"
    answer: "int round_fix(fix v) { return (v + 128) >> 8; }"`;
  const odd = "int round_fix(fix v) { return v == 777777 ? 0 : (v + 128) >> 8; }";
  assert.match((await buildExercise(keys)).judge(odd), passes);
  assert.match((await buildExercise(keys, "marking")).judge(odd), /value = 777777/);
});

test("structs are compared by value, and through a pointer", async () => {
  const head = "Vec advance(struct Ball* ball, Vec push)";
  const { judge, page } = await buildExercise(`
    declarations: |
      #define WIDTH 240
      typedef struct { int x, y; } Vec;
      struct Ball { Vec at; unsigned alive : 1; };
    function: ${head}
    cases:
      - "{{10, 20}, 1}, {1, 2}"
      - "&(struct Ball){.at = {WIDTH - 1, 0}, .alive = 1}, (Vec){5, 0}"
    random: { ball: "{.at = {0..WIDTH - 1, 0..159}, .alive = 1}", push: "{-3..3, -3..3}" }
    starter: "${head} { return push; }"
    answer: |
      ${head} {
        Vec before = ball->at;
        ball->at.x += push.x;
        ball->at.y += push.y;
        ball->alive = ball->at.x < WIDTH;
        return before;
      }`);
  const move = "Vec old = ball->at; ball->at = (Vec){old.x + push.x, old.y + push.y};";
  assert.match(
    judge(`${head} { ${move} push.x = 0; ball->alive &= ball->at.x < WIDTH; return old; }`),
    passes,
  );
  assert.equal(
    judge(`${head} { ${move} return old; }`),
    "advance(ball = {at: {x: 239, y: 0}, alive: 1}, push = {x: 5, y: 0}) gives ball = {at: {x: 244, y: 0}, alive: 1}, but should give ball = {at: {x: 244, y: 0}, alive: 0}.",
  );
  assert.match(
    judge(`${head} { ${move} Vec half; half.x = old.x; return half; }`),
    /gives \{x: 10, y: \?\}, but should give \{x: 10, y: 20\}\./,
  );
  assert.match(page, /Already declared for you[^]*WIDTH/);
});

test("arrays are compared whole, and cannot be read past their end", async () => {
  const head = "void sort(int values[], int n)";
  const bubble = (last: string, order = ">") =>
    `${head} { for (int k = 0; k < n; k++) for (int i = 0; i < ${last}; i++) if (values[i] ${order} values[i + 1]) { int t = values[i]; values[i] = values[i + 1]; values[i + 1] = t; } }`;
  const { judge, reportOn } = await buildExercise(`
    function: ${head}
    cases: ["{3, 1, 2}, 3", "(int[]){7}, 1", "NULL, 0"]
    random: { n: 1..40, values: { length: n, each: -99..99 } }
    draws: 40
    starter: "${head} {}"
    answer: "${bubble("n - 1")}"`);
  assert.equal(judge(bubble("n - 1", ">=")), "All 43 cases give the right result.");
  assert.match(
    judge(bubble("n - 1", "<")),
    /^sort\(values = \{3, 1, 2\}, n = 3\) gives values = \{3, 2, 1\}, but should give values = \{1, 2, 3\}\.$/,
  );
  assert.match(judge(bubble("n - 1 && i < 30")), /, …\}, n = 3\d\) gives values\[\d+\] = /);
  const { verdict, error } = reportOn(bubble("n"));
  assert.match(verdict.message, /stops with an error/);
  assert.match(error.message, /3 elements|index 3|\[3\]/);
});

test("braces inside braces are an array of structs where one struct cannot take them", async () => {
  const head = "int total(const struct Block* blocks, int n, int grid[][2])";
  const { judge } = await buildExercise(`
    declarations: "struct Block { int x, worth; };"
    function: ${head}
    cases: ["{{0, 5}, {8, 7}}, 2, {{1, 2}, {3, 4}}"]
    random: { n: 1..5, blocks: { length: n, each: "{0..239, 1..9}" }, grid: "{{0, 0}, {0, 0..9}}" }
    starter: "${head} { return 0; }"
    answer: "${head} { int sum = grid[1][1]; while (n--) sum += blocks[n].worth; return sum; }"`);
  assert.equal(
    judge(`${head} { return 0; }`),
    "total(blocks = {{x: 0, worth: 5}, {x: 8, worth: 7}}, n = 2, grid = {{1, 2}, {3, 4}}) gives 0, but should give 16.",
  );
});

test("an argument must be left as it was, unless it is ignored", async () => {
  const head = "int largest(int* values, int n)";
  const keys = `
    function: ${head}
    cases: ["{3, 9, 2}, 3"]
    starter: "${head} { return 0; }"
    answer: "${head} { int m = values[0]; while (n--) if (values[n] > m) m = values[n]; return m; }"`;
  const inPlace = `${head} { while (--n) if (values[n] > *values) *values = values[n]; return *values; }`;
  assert.match((await buildExercise(keys)).judge(inPlace), /should give values = \{3, 9, 2\}/);
  assert.match((await buildExercise(`${keys}\n    ignore: [values]`)).judge(inPlace), passes);
});

test("a text ends at its 0, and other bytes count to the last", async () => {
  const trim = await buildExercise(`
    function: char* trim(char* text)
    cases: ['"ab, c  "', '""', '"\u3000あ "']
    random: { text: { length: 0..6, each: "' '..'\\"'" } }
    starter: "char* trim(char* text) { return text; }"
    answer: "char* trim(char* t) { int n = strlen(t); while (n && t[n - 1] == ' ') n--; t[n] = 0; return t; }"`);
  assert.match(
    trim.judge(
      "char* trim(char* t) { for (int n = strlen(t); n && t[n - 1] == ' ';) t[--n] = 0; return t; }",
    ),
    passes,
  );
  assert.match(
    trim.judge("char* trim(char* t) { return t; }"),
    /gives text = "ab, c {2}", .*should give text = "ab, c"/,
  );

  const mark = await buildExercise(`
    function: void mark(char board[9], int at)
    cases: ["{0}, 4"]
    starter: "void mark(char board[9], int at) {}"
    answer: "void mark(char board[9], int at) { board[at] = 'X'; }"`);
  assert.match(
    mark.judge("void mark(char* board, int at) { board[at + 1] = 'X'; }"),
    /should give board = "␀␀␀␀X"/,
  );
});

test("a list on the heap is compared node by node, and a pointer by where it points", async () => {
  const head = "struct Node* push(struct Node* list, int value)";
  const body = (fill: string) =>
    `${head} { struct Node* n = malloc(sizeof *n); ${fill} return n; }`;
  const { judge } = await buildExercise(`
    declarations: "struct Node { int value; struct Node* next; };"
    function: ${head}
    cases: ["NULL, 1", "{2, &(struct Node){3}}, 1"]
    starter: "${head} { return list; }"
    answer: "${body("n->value = value; n->next = list;")}"`);
  assert.match(judge(body("malloc(100); *n = (struct Node){value, list};")), passes);
  assert.match(
    judge(body("n->value = value; n->next = NULL;")),
    /next: NULL\}, but should give \{value: 1, next: list\}/,
  );
  assert.match(
    judge(body("n->value = value; n->next = n;")),
    /should give \{value: 1, next: NULL\}/,
  );
  assert.match(judge(`${head} { return NULL; }`), /gives NULL, but should give \{…\}/);
});

test("floats agree to their rounding, or within the tolerance, and 64 bits exactly", async () => {
  const keys = `
    function: double root(double x)
    cases: [2, -1, 1e12]
    random: { x: 0.0..100 }
    starter: "double root(double x) { return x; }"
    answer: "double root(double x) { return sqrt(x); }"`;
  const strict = await buildExercise(keys);
  assert.match(strict.judge("double root(double x) { return sqrtf(x); }"), passes);
  const rough = "double root(double x) { return sqrt(x) + 0.005; }";
  assert.match(strict.judge(rough), /^root\(x = 2\) gives 1\.419/);
  assert.match(
    strict.judge("double root(double x) { return x < 0 ? 0 : sqrt(x); }"),
    /should give -?nan/,
  );
  assert.match(
    strict.judge("double root(double x) { return x < 0 || x == 2 || x > 999 ? sqrt(x) : 0; }"),
    /x = \d+(\.\d)?\)/,
  );
  assert.match((await buildExercise(`${keys}\n    within: 0,01`)).judge(rough), passes);

  const wide = await buildExercise(`
    function: long long twice(long long x)
    cases: [1LL << 60]
    starter: "long long twice(long long x) { return 2 * x + 1; }"
    answer: "long long twice(long long x) { return 2 * x; }"`);
  assert.match(
    wide.judge("long long twice(long long x) { return 2 * x - 1; }"),
    /should give 2305843009213693952/,
  );
});

test("either of two results can be right", async () => {
  const half = (body: string) => `int half(int x) { return ${body}; }`;
  const { judge } = await buildExercise(`
    function: int half(int x)
    cases: [-5..5]
    starter: "${half("x")}"
    answer: "${half("x >> 1")}"
    either: "${half("(x + 1) >> 1")}"`);
  assert.match(judge(half("x / 2")), passes);
  assert.doesNotMatch(judge(half("x / 2 + 1")), passes);
});

test("printed output is compared as it is seen", async () => {
  const stairs = (last: string, line: string) =>
    `void stairs(int n) { for (int i = 1; i <= ${last}; i++) printf(${line}); }`;
  const { judge } = await buildExercise(`
    function: void stairs(int n)
    cases: [0, 2]
    starter: "void stairs(int n) {}"
    answer: |
      ${stairs("n", '"%d 段\\n", i')}`);
  assert.match(judge(stairs("n", 'i == 1 ? "%d 段 " : "\\n%d 段", i')), passes);
  assert.equal(
    judge(stairs("n", '"%d 段\\n", 1')),
    "stairs(n = 2) prints “1 段” as line 2, but should print “2 段”.",
  );
  assert.match(
    judge(stairs("n - 1", '"%d 段\\n", i')),
    /does not print line 2, which should be “2 段”/,
  );
  assert.match(judge(stairs("n + 1", '"%d 段\\n", i')), /^stairs\(n = 0\) prints too much/);
});

test("pixels on the GBA's screen are compared, and the lab shows the failing case", async () => {
  const head = "void box(int x, int y, int size, unsigned short color)";
  const box = (last: string, color = "color") =>
    `${head} { for (int j = 0; j < size; j++) for (int i = 0; i ${last}; i++) ((volatile unsigned short*)0x06000000)[(y + j) * 240 + x + i] = ${color}; }`;
  const { judge, check, session } = await buildExercise(`
    function: ${head}
    cases: ["10, 20, 2, 0x001F"]
    random: { x: 0..200, y: 0..120, size: 0..30, color: 1..0x7FFF }
    numbers: hex
    starter: "${head} {}"
    answer: "${box("< size")}"`);
  assert.match(check.setup, /lab=code/);
  const withHeader = `#include "gba.h"\n${head} { for (int i = size * size; i--;) m3_plot(x + i % size, y + i / size, color); }`;
  assert.equal(judge(withHeader), "Your function draws the right pixels in all 31 cases.");
  assert.match(
    judge(box("< size - 1")),
    /color = 0x001F\) leaves out the pixel \(x = 11, y = 20\)/,
  );
  assert.match(judge(box("< size", "0x03E0")), /the colour 0x03E0, but it should be 0x001F/);
  assert.match(
    judge(box("<= size")),
    /draws the pixel \(x = 12, y = 20\), which should not be drawn/,
  );
  assert.equal(session.pixels().filter((color) => color === 0x001f).length, 6);
});

test("plotted pixels may come in any order, and one off the screen is named", async () => {
  const { judge, session } = await buildExercise(`
    function: void row(int n)
    cases: [3]
    starter: "void row(int n) {}"
    answer: "void row(int n) { for (int i = 0; i < n; i++) plot(i, 5); }"`);
  assert.match(judge("void row(int n) { plot(0, 5); while (n--) plot(n, 5); }"), passes);
  assert.match(
    judge("void row(int n) { while (n--) plot(n - 1, 5); }"),
    /\(x = -1, y = 5\), which is wrong, and leaves out \(x = 2, y = 5\)/,
  );
  assert.equal(session.pixels().filter((color) => color !== 0).length, 2);
});

test("declared globals begin each case afresh, and are compared", async () => {
  const { judge } = await buildExercise(`
    declarations: |
      int score = 10;
      static const int worth[] = {1, 5};
    function: void hit(int kind)
    cases: [0, 1]
    starter: "void hit(int kind) {}"
    answer: "void hit(int kind) { score += worth[kind]; }"`);
  assert.match(judge("void hit(int kind) { score = 11 + 4 * kind; }"), passes);
  assert.equal(
    judge("void hit(int kind) {}"),
    "hit(kind = 0) gives score = 10, but should give score = 11.",
  );
});

test("a static variable that is not cleared fails in the debugger as it does for the judge", async () => {
  const { judge, workbench } = await buildExercise(`
    function: int sum(int n)
    cases: [2, 3]
    starter: "int sum(int n) { return 0; }"
    answer: "int sum(int n) { return n * (n + 1) / 2; }"`);
  assert.match(
    judge("int sum(int n) {\nstatic int total;\nwhile (n) total += n--;\nreturn total; }"),
    /gives 9/,
  );
  workbench.restart("into");
  assert.equal(
    workbench.report().calls[0].variables.find(({ name }) => name === "total").value,
    "3",
  );
});

test("a driver calls the function in its own way, and can supply what that calls", async () => {
  const { judge, page } = await buildExercise(`
    declarations: "void beep(int pitch);"
    function: void on_key(bool is_down)
    driver: |
      #include <stdio.h>
      void beep(int pitch) { printf("beep %d\\n", pitch); }
      // One frame for each letter.
      void frames(const char* keys) {
        on_key(false);
        for (; *keys; keys++) on_key(*keys == 'A');
      }
    cases: ['"A"', '"AA.A"']
    starter: "void on_key(bool is_down) {}"
    answer: "void on_key(bool is_down) { static bool was; if (is_down && !was) beep(440); was = is_down; }"`);
  assert.match(
    judge("void on_key(bool is_down) { if (is_down) beep(440); }"),
    /^frames\(keys = "AA\.A"\) prints too much/,
  );
  assert.match(page, /How your function is tested/);
});

test("a rule is broken only by code that can run, and is shown at its line", async () => {
  const { reportOn, judge, page } = await buildExercise(`
    function: int eighth(int x)
    cases: [0, 8, 100]
    forbid: [floating-point, division, multiplication, loops, abs]
    starter: "int eighth(int x) { return x; }"
    answer: "int eighth(int x) { return x >> 3; }"`);
  const eighth = (body: string) =>
    `int unused(int x) { return x / 3; }\nint eighth(int x) {\n${body} }`;
  assert.match(judge(eighth("return x >> (int)(6 / 2.0 * 1);")), passes);
  assert.match(judge(eighth("do { x >>= 3; } while (0); return x;")), passes);
  for (const [body, words] of [
    ["return x / 8;", /must not divide/],
    ["return (x - x % 8) >> 3;", /must not divide/],
    ["return div(x, 8).quot;", /must not use div,/],
    ["return x * 32 >> 8;", /must not multiply/],
    ["return ldexp(x, -3);", /integers alone/],
    ["int n = 0; while (x >= 8) { x -= 8; n++; } return n;", /must not use a loop/],
    ["int (*f)(int) = abs; return f(x) >> 3;", /must not use abs/],
  ]) {
    const { verdict, error } = reportOn(eighth(body));
    assert.match(verdict.message, words);
    assert.deepEqual([verdict.passed, error.line], [false, 3], body);
  }
  assert.match(page, /No division or remainder[^]*No abs/);
});

test("a budget of cycles counts the student's code, whatever it is named", async () => {
  const { judge } = await buildExercise(`
    function: int sum(int n)
    cases: [1, 1000]
    random: { n: 0..50 }
    cycles: 100
    starter: "int sum(int n) { return 0; }"
    answer: "int sum(int n) { return n * (n + 1) >> 1; }"`);
  const slow =
    "int __slow(int n) { int s = 0; while (n) s += n--; return s; } int sum(int n) { return __slow(n); }";
  assert.match(
    judge(slow),
    /^The results are right, but sum\(n = 1000\) takes \d+ cycles, and may take at most 100\.$/,
  );
});

test("a budget holds to the very cycle", async () => {
  const withBudget = (cycles: number) =>
    buildExercise(`
    function: int next(int n)
    cases: [1, 2]
    cycles: ${cycles}
    starter: "int next(int n) { return 0; }"
    answer: "int next(int n) { return n + 1; }"`);
  // GBATEK, for Thumb code in ROM: adding takes 1S, which is 3, and bx lr 2S + 1N, which is 11.
  const { reportOn, judge } = await withBudget(14);
  const report = reportOn("int next(int n) { return 1 + n; }");
  assert.deepEqual([report.verdict.passed, report.cycles, report.isExact], [true, 14, true]);
  assert.match(
    judge("int calls; int next(int n) { if (calls++) return n * n / 2 + 1; return 2; }"),
    /takes \d+ cycles, and may take at most 14/,
  );
  await assert.rejects(withBudget(13), /takes 14 cycles, and may take at most 13/);
});

test("a slow answer that is right passes, and an endless one is stopped", async () => {
  const { reportOn, judge } = await buildExercise(`${wrap}\n  random: { x: 0..99, width: 1..9 }`);
  assert.match(
    judge(wrapWith("for (int i = 0; i < 100000; i++) {} return (x % width + width) % width;")),
    passes,
  );
  assert.match(reportOn(wrapWith("for (;;) x ^= 1;")).error.message, /endless/);
});

test("show sets the lab to the failing case", async () => {
  const { reportOn } = await buildExercise(`${wrap}\n  show: x0={width}`.replaceAll("240", "200"));
  assert.equal(reportOn(wrapWith("return x;")).verdict.labState, "x0=200");
});

test("cases read the same however they are typed", async () => {
  const clean = (await buildExercise(wrap)).exercises.get("trial/own");
  for (const [from, to] of [
    ['"5, 240", "245, 240", "-1, 240"', '"５，２４０", " 245,240 ", "−1、240"'],
    ['"5, 240", "245, 240", "-1, 240"', '[5, 240], "wrap_x(245, 240)", "-1, 240 // below"'],
    ["function: int wrap_x(int x, int width)", "function: int　wrap_x（int x, int width）;"],
  ])
    assert.equal(
      (await buildExercise(wrap.replace(from, to))).exercises.get("trial/own"),
      clean,
      to,
    );
});

test("a mistake in an exercise is named at its line", async () => {
  const changed = (from: string, to: string) => wrap.replace(from, to);
  for (const [keys, line, words] of [
    [changed("int wrap_x(int x, int width)", "wrap_x"), 6, /first line, as in/],
    [changed("(int x, int width)", "(int, int)"), 6, /“int” needs a name/],
    [changed("  function: int wrap_x(int x, int width)\n", ""), 2, /give function/],
    [changed('"245, 240"', '"245"'), 7, /wrap_x takes 2, and the case “245” has 1/],
    [changed('"245, 240"', '"(245, 240"'), 7, /brackets/],
    [changed('"245, 240"', '"WIDTH, 240"'), 7, /the case “WIDTH, 240” does not compile.*WIDTH/],
    [changed('"245, 240"', `'"245", 240'`), 7, /does not compile/],
    [
      changed('"245, 240"', '"245, 0"'),
      7,
      /answer stops in wrap_x\(x = 245, width = 0\)\. .* That is at line 9\./,
    ],
    [changed('"245, 240"', '"0..99, 1..99"'), 7, /limit of 1000/],
    [changed("% width; }", "% width }"), 9, /answer does not compile\. /],
    [changed("{ return x; }", "{ return (x + 240) % 240; }"), 8, /passes every case/],
    [changed(/ {2}cases.*\n/, ""), 6, /give cases, random or both/],
    [`${wrap}\n  private: ["1, 0"]`, 10, /answer stops in/],
    [`${wrap}\n  random: { x: 0..9 }`, 10, /no value to “width”/],
    [`${wrap}\n  random: { x: 9..0, width: 1 }`, 10, /ends below where it begins/],
    [`${wrap}\n  random: { x: 0..top, width: 1 }`, 10, /random does not compile.*top/],
    [`${wrap}\n  random: { x: [0, 5, 9], width: 1..9 }`, 10, /such as 1\.\.240/],
    [
      `${wrap}\n  declarations: |\n    int a;\n    struct { int b } c`,
      12,
      /declarations does not compile\. /,
    ],
    [`${wrap}\n  driver: wrap_x(1, 2);`, 10, /defines a function/],
    [`${wrap}\n  forbid: [floats]`, 10, /forbid takes floating-point/],
    [`${wrap}\n  forbid: [division]`, 9, /this code is wrong: This function must not divide/],
    [`${wrap}\n  cycles: 3`, 9, /may take at most 3/],
    [`${wrap}\n  ignore: [y]`, 10, /no “y” to ignore/],
    [`${wrap}\n  show: x0={y}`, 10, /A case has: x, width/],
    [`${wrap}\n  show: nothing={x}`, 10, /the lab cannot show/],
    [`${wrap}\n  exercise: round`, 6, /exercise of your own/],
  ])
    await assert.rejects(buildExercise(keys), (error: Error) => {
      assert.match(error.message, RegExp(`tasks\\.yaml:${line}: `), error.message);
      assert.match(error.message, words);
      return true;
    });
});
