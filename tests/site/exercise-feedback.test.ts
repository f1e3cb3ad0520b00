// What a student is shown of a teacher's own exercise, besides whether it passes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeCode } from "../../web/core/grading/judge.ts";
import { pixelDifference } from "../../web/core/grading/pixel-difference.ts";
import { holdsEarlierWork } from "../../web/core/grading/program/earlier-work.ts";
import { buildExercise } from "../support/one-task.ts";

test("an array's elements are shown, a rule is said once, and private cases are owned up to", async () => {
  const head = "int first(const int a[], struct P* p)";
  const { page, check, reportOn, workbench, session } = await buildExercise(`
    declarations: "struct P { int hp; };"
    function: ${head}
    forbid: [division]
    cases: ["{3, 1, 2}, {7}"]
    private: ["{5}, {1}"]
    starter: "${head} { return 0; }"
    answer: "${head} { return a[0]; }"`);
  assert.match(page, /data-labless/);

  const right = `${head} { return a[0]; }`;
  assert.match(judgeCode(check, right, reportOn(right), session.locale.t).words, /tries more/);
  workbench.restart("into");
  assert.deepEqual(
    workbench.report().calls[0].variables.map(({ value }) => value),
    ["{3, 1, 2}", "{hp: 7}"],
  );

  const { verdict, error } = reportOn(`${head} { return a[0] / a[1]; }`);
  assert.equal(error.message, verdict.message);
});

test("a printed character that only looks right is named", async () => {
  const printing = (text: string) => `void say(int n) { puts("${text}"); }`;
  const { judge } = await buildExercise(`
    function: void say(int n)
    cases: [1]
    starter: "void say(int n) {}"
    answer: '${printing("残り 1:05　秒")}'`);
  assert.match(judge(printing("残り　1:05　秒")), /line 1, with a full-width space, but/);
  assert.match(judge(printing("残り 1:05 秒")), /秒”, with a full-width space\.$/);
  assert.match(judge(printing("残り 1：05　秒")), /： \(U\+FF1A\).*: \(U\+003A\)/);
  for (const other of ["残り 1:05　分", "残り", "残り 1:05　秒です"])
    assert.match(judge(printing(other)), /as line 1, but should print “残り 1:05\u3000秒”\.$/);
});

test("the part of a picture that is shown has the wrong pixels", async () => {
  const row = (last: string) => `void row(int n) { for (int x = 0; x ${last}; x++) plot(x, 9); }`;
  const { page, reportOn } = await buildExercise(`
    function: void row(int n)
    cases: [100]
    starter: "void row(int n) {}"
    answer: "${row("< n")}"`);
  assert.doesNotMatch(page, /data-labless/);
  const differenceOf = (code: string) => {
    const { drawnPixels, wantedPixels } = reportOn(code).verdict;
    return pixelDifference(drawnPixels, wantedPixels);
  };
  assert.deepEqual(
    differenceOf(row("<= n"))
      .rows.flat()
      .filter(({ drawn, wanted }) => drawn !== wanted),
    [{ x: 100, y: 9, drawn: 0x7fff, wanted: undefined, fault: "extra" }],
  );
  assert.deepEqual(differenceOf("void row(int n) {}").counts, { missing: 100, extra: 0, color: 0 });
  assert.equal(differenceOf(row("< n")), undefined);
});

test("an edit does not make an unsolved project the student's earlier one", () => {
  const project = (body: string) => new Map([["main.c", `void f(void) {\n${body}\n}`]]);
  const [starter, earlier] = [project(""), project("x += 2;")];
  assert.equal(holdsEarlierWork(project("score++;"), earlier, starter), false);
  assert.equal(holdsEarlierWork(project("  x += 2;\nscore++;"), earlier, starter), true);
});

test("what is left behind the elements that were kept is no part of the result", async () => {
  const removing = (body: string) => `int keep(int hp[], int n) { int k = 0; ${body} return k; }`;
  const copying = "for (int i = 0; i < n; i++) if (hp[i]) hp[k++] = hp[i];";
  const { judge } = await buildExercise(`
    function: int keep(int hp[], int n)
    cases: ["{0, 0, 5, 1}, 4", "{5, 0}, 2"]
    random: { n: 1..8, hp: { length: n, each: 0..3 } }
    starter: "${removing("")}"
    answer: "${removing(copying)}"`);
  assert.match(
    judge(removing(`${copying} for (int i = k; i < n; i++) hp[i] = -1;`)),
    /give the right result/,
  );
  assert.match(judge(removing(`${copying} hp[0] = 9;`)), /should give hp = \{5, 1, /);
});

test("all of an array is compared where the result only counts something", async () => {
  const clamping = (last: string) =>
    `int clamp(int a[], int n) { int k = 0; for (int i = 0; i < n; i++) if (a[i] < 0) a[i] = 0, k++; ${last} return k; }`;
  const { judge } = await buildExercise(`
    function: int clamp(int a[], int n)
    cases: ["{-1, 0, 3}, 3", "{2, -1}, 2"]
    starter: "int clamp(int a[], int n) { return 0; }"
    answer: "${clamping("")}"`);
  assert.match(judge(clamping("a[n - 1] = 7;")), /gives a = \{0, 0, 7\}/);
});

test("a text needs its 0, and a forbidden function's relatives are forbidden too", async () => {
  const writing = (body: string) => `void two(char* out, int n) { ${body} }`;
  const digits = "out[0] = 48 + n / 10; out[1] = 48 + n % 10;";
  const { judge } = await buildExercise(`
    function: void two(char* out, int n)
    forbid: [sprintf]
    cases: ['(char[6]){""}, 42']
    random: { out: '(char[6]){""}', n: 0..99 }
    starter: "${writing("")}"
    answer: "${writing(`${digits} out[2] = 0;`)}"`);
  assert.match(
    judge(writing(`for (int i = 0; i < 6; i++) out[i] = 0; ${digits}`)),
    /give the right result/,
  );
  assert.match(judge(writing(digits)), /gives out = "42"…, but should give out = "42"/);
  assert.match(judge(`#include <stdio.h>\n${writing('snprintf(out, 6, "%02d", n);')}`), /snprintf/);
});

test("a teacher can have the leftovers compared", async () => {
  const removing = (last: string) =>
    `int keep(int hp[], int n) { int k = 0; for (int i = 0; i < n; i++) if (hp[i]) hp[k++] = hp[i]; ${last} return k; }`;
  const { judge } = await buildExercise(`
    function: int keep(int hp[], int n)
    leftovers: compare
    cases: ["{0, 5, 1}, 3"]
    starter: "int keep(int hp[], int n) { return 0; }"
    answer: "${removing("")}"`);
  assert.match(judge(removing("hp[k] = 0;")), /\{5, 1, 0\}, but should give hp = \{5, 1, 1\}/);
});

test("the feedback says the failing case, and what has ended a text too soon", async () => {
  const writing = (body: string) => `void two(char* out, int n) { ${body} out[2] = 0; }`;
  const { check, reportOn, session } = await buildExercise(`
    function: void two(char* out, int n)
    cases: ['(char[6]){""}, 40']
    starter: "${writing("")}"
    answer: "${writing("out[0] = 48 + n / 10; out[1] = 48 + n % 10;")}"`);
  const missOf = (body: string) =>
    judgeCode(check, writing(body), reportOn(writing(body)), session.locale.t).miss;
  assert.match(missOf("out[0] = 52; out[1] = 49;"), /n = 40\) gives out = "41", but .* "40"\.$/);
  assert.match(missOf("out[0] = 0; out[1] = 52;"), /out = "", .* because its first byte is 0/);
  assert.match(missOf("out[0] = 52; out[1] = n % 10;"), /out = "4", .* The digit is '0'/);
  assert.match(missOf("out[6] = 0;"), /stops with an error\. Index 6 is outside/);
});

test("the build's advice is the same in every language", async () => {
  const mistakes = [
    [`random: { x: 0..most, most: 1..9 }`, "return x;", /“most” is used above the line/],
    [`random: { x: 0..xx, xx: 1..9 }`, "return x;", /“xx” is used above the line/],
    ["cases: [1]", "u16 y = x; return y;", /What declarations includes/],
    ["cases: [KEY_A]", "return x;", /What declarations includes/],
  ] as const;
  for (const language of ["en", "ja"]) {
    const building = (head: string, keys: string, body: string) =>
      buildExercise(
        `function: ${head}\n${keys}\nstarter: "${head} { return -1; }"\nanswer: "${head} { ${body} }"`,
        "full",
        language,
      );
    for (const [keys, body, advice] of mistakes)
      await assert.rejects(building("int f(int x)", keys, body), advice);
    await assert.rejects(
      building("int f(char* text)", `cases: ['"ab"']`, "return text[5] = 0;"),
      /A text in quotes is just that long/,
    );
  }
});
