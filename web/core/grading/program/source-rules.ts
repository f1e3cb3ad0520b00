// What a check asks of how a program is written, whatever it does as it runs.

import type { CodeDefinition, CodeReport } from "../../bridge/shapes.ts";
import type { Files } from "../../project/files.ts";
import type { Translate } from "../../text/messages.ts";
import type { ProgramRun } from "./bench.ts";
import type { Expectation, VariableQuantity } from "./check.ts";
import { variableOf } from "./quantities.ts";

/** Directly, or through a typedef such as vu32. */
function hasVolatile({ detail }: CodeDefinition, all: readonly CodeDefinition[]): boolean {
  const words = new Set(detail.split(/\W+/));
  // A Set's loop also visits what is added meanwhile.
  for (const word of words) {
    const type = all.find(({ name, kind }) => name === word && kind === "type");
    for (const each of type?.detail.split(/\W+/) ?? []) words.add(each);
  }
  return words.has("volatile");
}

function declarationProblem(
  { bench: { workbench } }: ProgramRun,
  { path, isGlobal, isVolatile }: VariableQuantity,
  t: Translate,
): string | undefined {
  const name = variableOf(path);
  if (!(isGlobal || isVolatile) || workbench.variable(name).length === 0) return undefined;
  const all = workbench.definitions();
  const globals = all.filter(
    (each) => each.name === name && each.kind === "variable" && each.lastLine === 0,
  );
  if (isGlobal && globals.every(({ isPrivate }) => isPrivate))
    return t("program.notGlobal", { name });
  if (isVolatile && !globals.some((each) => hasVolatile(each, all)))
    return t("program.notVolatile", { name });
  return undefined;
}

function inWords([first]: CodeReport["warnings"], t: Translate): string | undefined {
  return (
    first && t("program.warned", { file: first.file, line: first.line, reason: first.message })
  );
}

export function warningIn(files: Files, { report }: ProgramRun, t: Translate): string | undefined {
  const warnings = report.warnings.filter(({ file }) => files.has(file));
  return inWords(warnings, t);
}

export function sourceProblem(
  run: ProgramRun,
  look: Expectation,
  t: Translate,
): string | undefined {
  if (look.kind === "number" && look.quantity.of === "variable")
    return declarationProblem(run, look.quantity, t);
  return look.kind === "warnings" ? inWords(run.report.warnings, t) : undefined;
}
