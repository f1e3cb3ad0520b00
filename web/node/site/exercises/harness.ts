// The hidden C around a student's function. src/judge/observation.cpp looks into its __call.

import { type Called, listedCases, type ListedCase, randomSteps } from "./arguments.ts";
import { lastFunctionIn, readSignature, type Signature } from "./c-text.ts";
import { type Exercise, ExerciseError } from "./schema.ts";

/** Some C, and the text of the YAML that it is from. */
export interface Piece {
  code: string;
  quote: string;
  /** What an error message calls it. */
  name: string;
}

export interface Harness {
  library: string;
  /** The student's function. */
  signature: Signature;
  /** That, or the driver's. */
  called: Signature;
  chosen: ListedCase[];
  hidden: ListedCase[];
  caller: Piece[];
}

/** What the reference answer has shown that each case needs. */
export interface Needs {
  usesScreen: boolean;
  globals: readonly string[];
}

const library = `typedef int fix;
void __plot(int x, int y) { __out(x); __out(y); }
void plot(int x, int y) { __plot(x, y); }
`;

// Inside a function, their types cannot clash with the student's.
const macros = `static void __macros(void) {
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
}`;

// SplitMix64, which leaves the student's rand() alone. A real number has few enough digits to read.
const drawing = `static unsigned long long __seed;
static long long __whole(long long low, long long high) {
  if (low > high) __assertion_failed("low <= high");
  unsigned long long bits = __seed += 0x9E3779B97F4A7C15, count = 1ULL + high - low;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  bits ^= bits >> 31;
  return low + (count == 0 ? bits : bits % count);
}
static double __real(double low, double high) {
  if (low > high) __assertion_failed("low <= high");
  if (low == high) return low;
  double exponent = __builtin_floor(__builtin_log10(high - low)) - 3;
  double scale = __builtin_pow(10, __builtin_fabs(exponent));
  if (exponent > 0) return __whole(__builtin_ceil(low / scale), __builtin_floor(high / scale)) * scale;
  return __whole(__builtin_ceil(low * scale), __builtin_floor(high * scale)) / scale;
}
#define __between(low, high) ((__typeof__((low) + (high))) \\
  _Generic((low) + (high), float: __real, double: __real, default: __whole)(low, high))`;

function signatureOf(text: string, quote: string): Signature {
  const signature = readSignature(text);
  if (typeof signature === "string") throw new ExerciseError(quote, `${quote} ${signature}`);
  return signature;
}

function driverOf(driver: string): Signature {
  const head = lastFunctionIn(driver);
  if (head === undefined) {
    const problem = "a driver is C that defines a function, which each case then calls.";
    throw new ExerciseError("driver:", problem);
  }
  return signatureOf(head, "driver:");
}

function namesOf({ parameters }: Signature): string {
  return parameters.map(({ name }) => name).join(", ");
}

function observedCall(called: Signature): string {
  const declarations = called.parameters.map(({ declaration }) => declaration).join(", ");
  const call = `${called.name}(${namesOf(called)});`;
  const body =
    called.result === "void"
      ? `${call} __observe(1);`
      : `${called.result} __result = ${call} __observe(1); return __result;`;
  return `static ${called.result} __call(${declarations || "void"}) { __observe(0); ${body} }`;
}

function randomCase({ random, seed = 1 }: Exercise, called: Called): Piece[] {
  const piece = (code: string, quote = "random:"): Piece => ({ code, quote, name: "random" });
  if (!random) return [piece("static void __random(int number) {}")];
  return [
    piece(drawing),
    piece(`static void __random(int number) { __seed = ${seed}ULL << 32 | number;`),
    ...randomSteps(random, called).map(({ statement, quote }) => piece(statement, quote)),
    piece(`__call(${namesOf(called)}); }`),
  ];
}

/** The fifth input is the number of a case, or 0 for a lab's own call. */
function entry({ lab = "" }: Exercise, listed: number, needs?: Needs): string {
  const cases = Array.from(
    { length: listed },
    (_, index) => `case ${index + 1}: __case${index}(); break;`,
  );
  const modeThree = "*(volatile unsigned short*)0x04000000 = 0x0403;";
  // The linker leaves out a variable that nothing names.
  const named = (needs?.globals ?? []).map((name) => `(void)&${name};`);
  return `void __try(void) { ${named.join(" ")} ${needs?.usesScreen ? modeThree : ""}
    int __number = __in(4);
    switch (__number) { case 0: { ${lab} } break; ${cases.join(" ")} default: __random(__number - ${listed}); } }`;
}

export function harnessOf(exercise: Exercise, needs?: Needs): Harness {
  const signature = signatureOf(exercise.function, "function:");
  const { driver, nestsArrays = false } = exercise;
  const called = { ...(driver === undefined ? signature : driverOf(driver)), nestsArrays };
  const hasNoChoice = called.parameters.length === 0 && exercise.random === undefined;
  const chosen = listedCases(exercise.cases ?? (hasNoChoice ? [""] : []), called);
  const hidden = listedCases(exercise.private ?? [], called);
  const listed = [...chosen, ...hidden];
  const ofFunction = (code: string): Piece => ({ code, quote: "function:", name: "function" });
  const caller = [
    ofFunction(macros),
    { code: driver ?? "", quote: "driver:", name: "driver" },
    ofFunction(observedCall(called)),
    ...listed.map((each, index) => ({
      code: `static void __case${index}(void) { ${each.setup}__call(${each.arguments}); }`,
      quote: each.quote,
      name: `the case “${each.quote}”`,
    })),
    ...randomCase(exercise, called),
    ofFunction(entry(exercise, listed.length, needs)),
  ];
  return { library: library + (exercise.library ?? ""), signature, called, chosen, hidden, caller };
}
