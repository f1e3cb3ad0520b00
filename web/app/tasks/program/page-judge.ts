// Judges projects on an engine of their own, which has no canvas. So the student's lab, with its
// settings and its breakpoints, has no part in a verdict, and goes on playing meanwhile.

import createEngine from "subpixel-engine";
import { instantiate } from "../../../core/engine/bind.ts";
import { bindEngine } from "../../../core/engine/engine.ts";
import { Session } from "../../../core/engine/session.ts";
import type { Bench } from "../../../core/grading/program/bench.ts";
import { countsCycles, type ProgramCheck } from "../../../core/grading/program/check.ts";
import { judgingProgram, type ProgramVerdict } from "../../../core/grading/program/judge.ts";
import type { Files } from "../../../core/project/files.ts";
import { download } from "../../common/assets.ts";
import { letPageRun } from "../../common/let-page-run.ts";
import { pageLocale, pageText } from "../../common/locale.ts";
import type { LabWithCode } from "../../editor/lab-code.ts";

let bench: Promise<Bench> | undefined;
/** The tasks of a page take turns. */
let queue: Promise<unknown> = Promise.resolve();

async function openBench(lab: LabWithCode): Promise<Bench> {
  const [wasm, panes] = await Promise.all([download(ENGINE_FILES.wasm), lab.code.open()]);
  const engine = bindEngine(
    await instantiate(createEngine, wasm),
    pageText.catalogues.engine ?? "",
  );
  const session = new Session(engine, pageLocale());
  const workbench = await panes.anotherWorkbench();
  session.connect(workbench);
  return { session, workbench };
}

/** Gives undefined as soon as the verdict is no longer wanted. */
export function judgeInPage(
  lab: LabWithCode,
  check: ProgramCheck,
  files: Files,
  isWanted: () => boolean = () => true,
): Promise<ProgramVerdict | undefined> {
  const judge = async (): Promise<ProgramVerdict | undefined> => {
    const opened = await (bench ??= openBench(lab));
    if (check.trials.some(({ looks }) => looks.some(countsCycles)))
      await (await lab.code.open()).provideGba(opened.workbench);
    const judging = judgingProgram(check, files, opened);
    while (isWanted()) {
      const step = judging.next();
      if (step.done) return step.value;
      await letPageRun();
    }
    return undefined;
  };
  const verdict = queue.then(judge);
  // After a failed download or an abort, the next one starts afresh.
  queue = verdict.catch(() => (bench = undefined));
  return verdict;
}
