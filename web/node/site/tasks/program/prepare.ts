// Turns a program task into its check, and proves that the answer passes and the starter fails.

import { existsSync } from "node:fs";
import { ProgramRun } from "../../../../core/grading/program/bench.ts";
import { countsCycles, type ProgramCheck } from "../../../../core/grading/program/check.ts";
import { endingOf } from "../../../../core/grading/program/hangs.ts";
import {
  judgeProgram,
  type ProgramVerdict,
  symptomOf,
  toTheEnd,
} from "../../../../core/grading/program/judge.ts";
import { hashesOf } from "../../../../core/grading/program/screen.ts";
import { TaskFiles } from "../../../../core/grading/program/task-files.ts";
import { formatLink } from "../../../../core/links/link.ts";
import { isSameContent } from "../../../../core/project/files.ts";
import { limitProblem } from "../../../../core/project/limits.ts";
import { extensionOf } from "../../../../core/project/paths.ts";
import { filesToJson } from "../../../../core/work/files-json.ts";
import { paths } from "../../../paths.ts";
import { SourceError } from "../../../source-file.ts";
import type { LessonContext } from "../../markdown/context.ts";
import type { YamlPath } from "../../read-yaml.ts";
import { nearestName } from "../../spelling.ts";
import { readState } from "../../state.ts";
import type { ProgramTask } from "../read.ts";
import { type Handout, handoutOf, laidOver, reservedNames } from "./handout.ts";
import { contentsOf, type Layer } from "../../layer.ts";
import { framesIn, mostFramesInAll } from "./schema.ts";
import { TaskSource } from "./task-source.ts";
import { keyOfLook, trialsOf } from "./trials.ts";

// In slices of work. One is three million instructions, or some twenty frames of a GBA's time.
const patienceWithAnswer = 100;
const leastPatience = 6;
const timesTheAnswer = 4;

function labOf(
  context: LessonContext,
  source: TaskSource,
): Pick<ProgramCheck, "setup" | "settings"> {
  const { setup } = source.task;
  const own = readState(setup, context);
  const hasProgram = own.reserved.project ?? own.parameters.find(([name]) => name === "source");
  if (own.reserved.lab !== "code" || hasProgram !== undefined)
    source.fail(
      ["setup"],
      "setup: this takes the code lab’s parameters, such as faults=warn. The program comes from starter.",
    );
  const { paused, rate, figures, captions } = context.stage(setup).link.reserved;
  const texts = Object.entries(context.session.status().texts);
  const settings = texts.filter(([name]) => name !== "source");
  const reserved = { lab: "code", paused, rate, figures, captions };
  return { setup: formatLink({ reserved, parameters: settings }), settings };
}

/** Tries projects by all of a task's checks, and stops the build at the place of what is wrong. */
class Prover {
  constructor(
    private readonly context: LessonContext,
    private readonly source: TaskSource,
    private readonly check: ProgramCheck,
  ) {}

  /** Notes in the check what the answer's screens and endings are, and how long it takes to begin. */
  learnFrom(answer: Layer): void {
    const run = this.compiled(["answer"], answer);
    for (const trial of this.check.trials) {
      for (const look of trial.looks) {
        if (!toTheEnd(run.playTo(trial.keys, look.frame, patienceWithAnswer)))
          this.source.fail(["answer"], "answer runs on and on, and never waits for the screen.");
        if (look.kind === "screen") look.hashes = hashesOf(run.pixels(), look.region);
      }
      trial.ending = toTheEnd(endingOf(run, trial));
    }
    this.check.patience = Math.max(leastPatience, timesTheAnswer * run.slicesBeforeWait);
  }

  mustPass(key: YamlPath, project: Layer): void {
    const { results } = this.verdictOn(key, project, this.check);
    const index = results.findIndex(({ passed }) => !passed);
    const { title = "", failure } = results[index] ?? {};
    if (!failure) return;
    const isAnswer = key[0] === "answer";
    this.source.fail(
      isAnswer ? keyOfLook(this.source.task, index, failure.look) : key,
      `${isAnswer ? "answer" : "this project"} fails the check “${title}”. ${failure.message}${this.spellingAdvice(index, failure.look)}`,
    );
  }

  /** For a variable that the project, which was the last to run, has under a name like it. */
  private spellingAdvice(trial: number, index: number): string {
    const look = this.check.trials[trial]?.looks[index];
    if (look?.kind !== "number" || look.quantity.of !== "variable") return "";
    const [name = ""] = look.quantity.path.split(/\W/);
    const variables = this.context.site.workbench
      .definitions()
      .filter(({ kind, line }) => kind === "variable" && line > 0)
      .map((each) => each.name);
    const meant = variables.includes(name) ? undefined : nearestName(name, variables);
    return meant === undefined ? "" : ` Did you mean “${meant}”?`;
  }

  /** A student sees only the checks that are not private, so one of those must fail. Returns the symptom. */
  mustFail(key: YamlPath, project: Layer): string {
    const trials = this.check.trials.filter(({ isPrivate }) => !isPrivate);
    const symptom = symptomOf(this.verdictOn(key, project, { ...this.check, trials }));
    const name = key[0] === "slips" ? "this slip" : "the starter";
    return (
      symptom ??
      this.source.fail(key, `${name} passes every check that students see, and must not.`)
    );
  }

  private compiled(key: YamlPath, project: Layer): ProgramRun {
    const files = contentsOf(project);
    const tooLarge = limitProblem(files, this.context.t);
    if (tooLarge !== undefined) this.source.fail(key, tooLarge);
    const task = new TaskFiles(this.check);
    const stray = [...files.keys()].find((path) => !task.allows(path) && !task.readOnly.has(path));
    if (stray !== undefined)
      this.source.fail(
        key,
        `a student could not add ${stray}, which would stand in for a given file. Put it in the starter.`,
      );

    const run = new ProgramRun(this.context.site, files, this.check.settings);
    const { state, error } = run.report;
    if (state !== "refused" || !error) return run;
    const problem = `the ${String(key[0])} of “${this.source.task.id}” does not compile: ${error.message}`;
    const origin = project.get(error.file)?.origin ?? this.source.fail(key, problem);
    if (origin.isEdit) {
      const { content } = project.get(error.file) ?? {};
      const line = String(content).split("\n")[error.line - 1]?.trim() ?? "";
      this.source.fail(key, `${problem} (${error.file}, line ${error.line}: ${line})`);
    }
    throw new SourceError(origin.path, origin.line + error.line - 1, problem);
  }

  private verdictOn(key: YamlPath, project: Layer, check: ProgramCheck): ProgramVerdict {
    this.compiled(key, project);
    const verdict = judgeProgram(check, contentsOf(project), this.context.site);
    if (verdict.problem !== undefined) this.source.fail(key, verdict.problem);
    return verdict;
  }
}

function changesIn({ starter, answer }: Handout): Layer {
  return new Map(
    [...answer].filter(
      ([path, { content }]) => !isSameContent(content, starter.get(path)?.content),
    ),
  );
}

/** The first C file that the answer changes. */
function fileToOpen({ answer }: ProgramTask, handout: Handout): string | undefined {
  const edits = Array.isArray(answer) ? answer.filter((each) => typeof each !== "string") : [];
  return [...edits.map(({ file }) => file), ...changesIn(handout).keys()].find(
    (path) => handout.starter.has(path) && extensionOf(path) === "c",
  );
}

function provenCheck(context: LessonContext, source: TaskSource, handout: Handout): ProgramCheck {
  const { task } = source;
  const frames = framesIn([...task.checks, ...task.private].flatMap(({ steps }) => steps));
  if (frames > mostFramesInAll)
    source.fail(
      ["checks"],
      `a task’s checks play at most ${mostFramesInAll} frames in all, and these play ${frames}.`,
    );
  const check: ProgramCheck = {
    kind: "program",
    ...labOf(context, source),
    starter: filesToJson(contentsOf(handout.starter)),
    answer: filesToJson(contentsOf(changesIn(handout))),
    opens: fileToOpen(task, handout),
    readOnly: handout.readOnly,
    reserved: reservedNames(handout),
    from: handout.from,
    trials: trialsOf(task, context.language),
    patience: leastPatience,
    slips: [],
  };

  // The build has said that it cannot make ROMs, and the task then tells the student so.
  const needsRoms = check.trials.some(({ looks }) => looks.some(countsCycles));
  if (needsRoms && !existsSync(paths.armLibrary)) return check;

  const prover = new Prover(context, source, check);
  prover.learnFrom(handout.answer);
  prover.mustPass(["answer"], handout.answer);
  prover.mustFail(["starter"], handout.starter);
  task.also.forEach((written, index) => {
    prover.mustPass(["also", index], laidOver(source, handout, ["also", index], written));
  });
  task.slips.forEach(({ code }, index) => {
    const key = ["slips", index, "code"];
    const symptom = prover.mustFail(key, laidOver(source, handout, key, code));
    if (check.slips.includes(symptom)) source.fail(key, "two slips go wrong in the same way.");
    check.slips.push(symptom);
  });
  return check;
}

/** The project that a later task hands out is then the earlier ones' starters, unsolved. */
function withoutSolutions(check: ProgramCheck, source: TaskSource, handout: Handout): ProgramCheck {
  const { starter, unsolved, readOnly } = handout;
  const leaked = readOnly.find(
    (path) => !isSameContent(starter.get(path)?.content, unsolved.get(path)?.content),
  );
  if (leaked !== undefined) {
    const problem = `${leaked} is read-only here and comes from an earlier task’s answer, which a site without solutions leaves out. Leave it editable, or publish it in this task’s starter.`;
    source.fail(["readOnly"], problem);
  }
  return { ...check, starter: filesToJson(contentsOf(unsolved)), answer: undefined };
}

export function programCheck(context: LessonContext, task: ProgramTask): ProgramCheck {
  const { edition, lessons } = context.site;
  const source = TaskSource.of(task, lessons, context.language);
  const handout = handoutOf(source, lessons);
  const whole = provenCheck(context, source, handout);
  if (edition === "marking") return whole;
  const trials = whole.trials.filter(({ isPrivate }) => !isPrivate);
  const check = { ...whole, trials, hasPrivate: task.private.length > 0 || undefined };
  return edition === "full" ? check : withoutSolutions(check, source, handout);
}
