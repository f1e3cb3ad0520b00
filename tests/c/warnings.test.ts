import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { paths } from "../../web/node/paths.ts";
import { addOurExercises } from "../../web/node/site/headless-engine.ts";
import { sourcesIn } from "./gcc.ts";
import { engine, runFor, session, workbench } from "./interpreter.ts";

addOurExercises(engine);

const prelude = `
  int g, calls, best, top, k, stack[9], memo[9], ready;
  struct Pair { int x, y; } pair;
  int change(void) { g = 5; return 1; }
  int through(void);
  int look(void) { return g; }
  int next(void) { static int n; return ++n; }
  int bump(int* n) { return ++*n; }
  int move_x(struct Pair* p) { return p->x += 1; }
  int say(int n) { printf("%d", n); return n; }
  int pop(void) { return stack[++top]; }
  int fib(int n) { calls++; if (n > best) best = n; return n < 2 ? n : fib(n - 1) + fib(n - 2); }
  int kept(int n) { return memo[n] ? memo[n] : (memo[n] = n + 1); }
  int total(int n) { int sum = 0; for (k = 0; k < n; k++) sum += k; return sum; }
  int lazy(int n) { if (!ready) { memo[0] = 1; ready = 1; } return n; }
  int poll(const uint16_t* at) { return *at; }
  int through(void) { return change(); }
  int main(void) { int i = 1, j = 2, a[9] = {0}, *p = a; struct Pair* x = &pair;`.replaceAll(
  "\n",
  "",
);

/** The body begins on line 2. */
function warningsOf(body: string) {
  const { error, warnings } = runFor(1, `${prelude}\n${body}\n}`);
  assert.equal(error, null, body);
  return warnings.map(({ line, message }) => `${line} ${message}`);
}

function assertWarns(expected: RegExp, bodies: string[]) {
  for (const body of bodies) {
    const warnings = warningsOf(body);
    assert.equal(warnings.length, 1, `${body}: ${warnings.join("\n")}`);
    assert.match(warnings[0], expected, body);
  }
}

test("the readout has every warning, in order", () => {
  const { warnings } = runFor(
    0,
    "int main() {\n  int a = 0, i = *(short*)0x04000130;\n  if (a = 1);\n  a = i++ + i;\n}",
  );
  assert.deepEqual(
    warnings.map(({ message, ...place }) => ({ ...place, says: message.slice(0, 8) })),
    [
      { file: "main.c", line: 2, column: 18, says: "KEYINPUT" },
      { file: "main.c", line: 3, column: 9, says: "This = a" },
      { file: "main.c", line: 3, column: 13, says: "This ; e" },
      { file: "main.c", line: 4, column: 8, says: "This exp" },
    ],
  );
  assert.equal(workbench.report().warnings.length, 4);
  assert.deepEqual(runFor(0, "oops").warnings, []);
});

test("a register that is read without volatile", () => {
  assertWarns(/^2 (VCOUNT|DISPSTAT|KEYINPUT) changes by itself/, [
    "unsigned short *line = (unsigned short *)0x04000006; while (*line < 160) {}",
    "unsigned short *volatile line = (unsigned short *)0x04000006; i = *line;",
    "while (!(*(uint16_t*)0x04000004 & 1));",
    "struct Io { short control, swap, status, line; }; i = ((struct Io*)0x04000000)->line;",
    "for (i = 0; i < 9; i++) j = ((uint8_t*)0x04000000)[0x130];",
  ]);
  assertWarns(/^1 KEYINPUT/, ["volatile uint16_t* keys = (void*)0x04000130; poll(keys);"]);
});

test("a variable that is changed and used with no order between the two", () => {
  assertWarns(/^2 This expression changes (i|j|p|\*p|a\[…\]|x->x),/, [
    "a[i] = i++;",
    "a[i++] = i;",
    'printf("%d %d", i, i++);',
    "i = i++;",
    "i = ++i + 1;",
    "i += i++;",
    "j = i++ * i++;",
    "j = (i = 3) + i;",
    "*p++ = *p;",
    "j = (*p)++ + *p;",
    "a[i] = a[i]++;",
    "j = x->x++ - x->x;",
    "int n = i-- - i;",
    "if (i++ < i) {}",
  ]);
  assert.ok(warningsOf("i ^= j ^= i ^= j;").length > 0);
});

test("a call whose place in the order matters", () => {
  assertWarns(/^2 Both (change|through|look|bump|move_x)\(\) and the rest/, [
    "i = g + change();",
    "g = through() * g;",
    "a[g] = change();",
    'printf("%d %d", change(), g);',
    "i = look() + g++;",
    "j = i + bump(&i);",
    "j = pair.x + move_x(&pair);",
    "j = x->x + move_x(x);",
  ]);
  assertWarns(/^2 It matters whether this call/, [
    "a[rand() % 3] = rand() % 100;",
    'printf("%d %d", rand(), rand());',
    "i = rand() % 240 + 240 * (rand() % 160);",
    "i = next() - next();",
    "i = pop() / (pop() + 1);",
    "i = look() + change();",
    "j = bump(&i) - bump(&i);",
    "i = say(1) + say(2);",
  ]);
});

test("a loop with a stray ;, and =+", () => {
  assertWarns(/^2 This loop is empty/, ["while (x->x > x->y);", "while (i > j) {}", "for (; g;);"]);
  assertWarns(/^2 This ; ends the loop/, [
    "while (x->x > x->y); { i++; }",
    "for (i = 0; i < 3; i++);\n{ j++; }",
    "for (i = 0; i < 3; i++);\n  j++;",
  ]);
  assertWarns(/^2 =[+-] is an = and then a sign/, [
    "x->x =+ x->y;",
    "i =- 1;",
    "i=+j;",
    "i =+ 2 * j;",
  ]);
});

test("sound code draws none", () => {
  for (const body of [
    "typedef volatile uint16_t vu16; while (*(vu16*)0x04000006 < 100);",
    "while (*(volatile uint16_t*)0x04000006 < 100);\n{ i++; }",
    "volatile struct { short a[4]; }* io = (void*)0x04000000; while (io->a[3] < 100) {}",
    "*(uint32_t*)0x04000000 = 0x403; ((uint16_t*)0x06000000)[0] = 31;",
    "for (volatile int n = 0; n < 9; n++);\nfor (i = 0; a[i]; i++);\nwhile (j--);",
    "a[i++] = j++; i = i + 1; i = (i++, 5); i = say(i++); i = j = 2; a[a[0]] = 1;",
    "j = i++ && i++; j = i++ ? i : i--; j = i ? i++ : i--; j = sizeof i++ + i;",
    "a[0] = a[1]++; a[i] = a[j]++; x->x = x->y++; *p++ = 1; p = &p[1];",
    "g = change(); g += change(); i = say(say(1)); i = change() && g; i = look() + g;",
    "j = pair.y + move_x(&pair); j = j + bump(&i); i = bump(&i) + bump(&j);",
    "i = rand() % 6 + 1 + rand() % 6 + 1; i = pop() * pop(); i = fmax(next(), next());",
    "i = fib(3) - fib(4); i = kept(1) - kept(2); i = total(2) - total(3); i = lazy(1) - lazy(2);",
    "struct Pair at = {rand() % 240, rand() % 160};",
    "i=-1; i =-j; i=+1; i = - 1; i = +j; int n =- 1;",
  ])
    assert.deepEqual(warningsOf(body), [], body);
});

test("nor do the starters, the workloads or the lessons' code", () => {
  for (const folder of [
    join(paths.source, "labs/code/starters"),
    join(import.meta.dirname, "workloads"),
  ])
    for (const [name, source] of sourcesIn(folder))
      assert.deepEqual(runFor(3, source).warnings, [], name);

  const tasks = writtenLessons(readCourse(paths.lessons)).flatMap((lesson) => lesson.tasks.data);
  const written = tasks.filter(({ kind, exercise }) => kind === "write" && exercise);
  const exercises = session.labs.flatMap((lab) => lab.exercises);
  assert.deepEqual(written.map(({ exercise }) => exercise).sort(), exercises.sort());
  for (const { exercise, given = "", starter, answer, also = [] } of written) {
    const { name } = session.labs.find((lab) => lab.exercises.includes(exercise));
    session.open(name, []);
    for (const code of [starter, answer, ...also]) {
      session.setCode(exercise, `${given}\n${code}`);
      const { verdict, warnings } = workbench.report();
      assert.deepEqual([verdict?.passed, warnings], [code !== starter, []], code);
    }
  }
});
