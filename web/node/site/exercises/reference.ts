// Runs a reference answer on an exercise's cases, and says what is wrong if it cannot be run.

import type { CodeError, ObservedCase } from "../../../core/bridge/shapes.ts";
import { refusalOf } from "../../../core/engine/refusal.ts";
import type { Session } from "../../../core/engine/session.ts";
import type { Workbench } from "../../../core/engine/workbench.ts";
import { explainCompileError, explainStop } from "./advice.ts";
import { definitionOf, draftCases } from "./definition.ts";
import type { Harness, Piece } from "./harness.ts";
import { type Exercise, ExerciseError } from "./schema.ts";

export interface Bench {
  session: Session;
  workbench: Workbench;
}

const scratch = "builder/reference";

function load({ session, workbench }: Bench, definition: string, source: string): void {
  workbench.defineExercise(scratch, definition);
  const refusal = refusalOf(() => {
    session.setCode(scratch, source);
  });
  if (refusal !== undefined) throw new ExerciseError("answer:", refusal);
}

/** Hidden C has no lines, so all of it is compiled again as if a student had written it. */
function compileError(bench: Bench, exercise: Exercise, harness: Harness, code: Piece): Error {
  const declarations = { code: exercise.declarations ?? "", quote: "declarations:" };
  const pieces = [{ ...declarations, name: "declarations" }, code, ...harness.caller];
  const source = pieces.map((piece) => piece.code.replace("__try", "__tried")).join("\n");
  const caller = [{ ...code, code: "void __try(void) { __tried(); }" }];
  const visible = definitionOf({ ...exercise, declarations: "" }, { ...harness, caller }, []);
  load(bench, visible, bench.workbench.projects.sourceFor(source));

  const { error, warnings } = bench.workbench.report();
  const placeOf = (fault: CodeError): { piece: Piece; line: number } => {
    let { line } = fault;
    for (const piece of pieces) {
      const count = piece.code.split("\n").length;
      if (line <= count) return { piece, line };
      line -= count;
    }
    return { piece: code, line: 1 };
  };
  // In a harness, what would be a warning is an error.
  const isInHarness = (each: CodeError): boolean => harness.caller.includes(placeOf(each).piece);
  const fault = error ?? warnings.find(isInHarness);
  if (!fault) return new ExerciseError(code.quote, `${code.name} does not fit function.`);
  const { piece, line } = placeOf(fault);
  const hasLines = ["declarations", "driver", code.name].includes(piece.name);
  const message = explainCompileError(fault, piece, exercise).replaceAll(
    "__call",
    harness.called.name,
  );
  const problem = `${piece.name} does not compile. ${message}`;
  return new ExerciseError(piece.quote, problem, hasLines ? { key: piece.name, line } : undefined);
}

export function compiles(bench: Bench, exercise: Exercise, harness: Harness): boolean {
  load(bench, definitionOf(exercise, harness, draftCases(harness, 1).slice(0, 1)), exercise.answer);
  return bench.workbench.observeCases().length > 0;
}

/** `draft` is a definition whose cases want nothing yet. */
export function observe(
  bench: Bench,
  { exercise, harness, draft }: { exercise: Exercise; harness: Harness; draft: string },
  key: "answer" | "either",
): ObservedCase[] {
  const code = { code: exercise[key] ?? "", quote: `${key}:`, name: key };
  load(bench, draft, code.code);
  const cases = bench.workbench.observeCases();
  const last = cases.at(-1);
  if (!last) throw compileError(bench, exercise, harness, code);
  if (!last.fault) return cases;

  const listed = [...harness.chosen, ...harness.hidden][cases.length - 1];
  const { line, message } = last.fault;
  const isInCase = last.before.length === 0 && harness.called.parameters.length > 0;
  const isBackward = message.includes("low <= high");
  const problem = isInCase
    ? `${listed ? "this case" : "a random case"} cannot be made: ${isBackward ? "a range ends below where it begins." : message}`
    : `${key} stops in ${last.call}. ${explainStop(last.fault)}`;
  throw new ExerciseError(
    listed?.quote ?? "random:",
    problem,
    isInCase ? undefined : { key, line },
  );
}
