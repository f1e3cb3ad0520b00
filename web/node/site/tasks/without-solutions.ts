// What a page may hold of a task's check, in a site that is built with --no-solutions.

import {
  type HiddenChoice,
  type HiddenPrediction,
  markOf,
} from "../../../core/grading/hidden-answers.ts";
import { openingOf, type TaskCheck } from "../../../core/grading/task-check.ts";
import { isLargeAndWhole } from "../../../core/grading/typed-answer.ts";
import type { Task } from "./read.ts";

/** `name` is LESSON/TASK. */
export function withoutSolution(
  check: TaskCheck,
  task: Task,
  name: string,
): TaskCheck | HiddenPrediction | HiddenChoice {
  switch (check.kind) {
    case "predict": {
      const { expected, ...rest } = check;
      const readout = task.kind === "predict" ? task.readout : "";
      return { ...rest, readout, hasThousands: isLargeAndWhole(expected) };
    }
    case "choose":
      return { kind: "choose", mark: markOf(name, check.correct) };
    case "goal":
      return { ...check, replay: undefined, opening: openingOf(check.replay) };
    case "write":
      return { ...check, answer: "" };
    // Its starter depends on the edition too, so `programCheck` has seen to it.
    case "program":
      return check;
  }
}
