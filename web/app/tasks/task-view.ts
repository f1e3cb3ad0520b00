// One task in a lesson: its answer, its hints, its worked solution and its mark.

import { runsProgram } from "../../core/engine/session.ts";
import {
  type HiddenChoice,
  type HiddenPrediction,
  judgeHiddenChoice,
  judgeHiddenPrediction,
} from "../../core/grading/hidden-answers.ts";
import { judgeChoice, judgeLab, judgePrediction, type Outcome } from "../../core/grading/judge.ts";
import type {
  ChooseCheck,
  GoalCheck,
  PredictCheck,
  TaskCheck,
} from "../../core/grading/task-check.ts";
import { element, isForInputMethod, part, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LabWithCode } from "../editor/lab-code.ts";
import { followWork, pageWork } from "../storage/page-work.ts";
import { ProgramTask } from "./program/program-task.ts";
import { templates, VerdictView } from "./verdict-view.ts";
import { WriteTask } from "./write-task.ts";

/** What a kind of task adds to its box. */
interface Answering {
  check(): Promise<void>;
  /** Called before the lab follows its first link. */
  connect?(lab: LabWithCode): void;
  /** After a Reset. */
  forget?(): void;
}

async function withLab(
  started: Promise<LabWithCode>,
  judge: (lab: LabWithCode) => Outcome | Promise<Outcome>,
): Promise<Outcome> {
  try {
    return await judge(await started);
  } catch {
    return { tone: "neutral", words: t("tasks.needsLab") };
  }
}

function typedAnswering(
  form: HTMLFormElement,
  check: PredictCheck | ChooseCheck | HiddenPrediction | HiddenChoice,
  view: VerdictView,
  started: Promise<LabWithCode>,
): Answering {
  // A text field or the radio buttons, which both have a value.
  const field = form.elements.namedItem("answer") as { value: string };
  let stored = "";
  form.addEventListener("input", view.withdraw.bind(view));
  followWork(({ work }) => {
    const { answer } = work.progress.get(view.task);
    // What is being typed here is left alone.
    if (field.value === stored && answer !== stored) {
      form.reset();
      field.value = answer;
      view.clear();
    }
    stored = answer;
  });

  const judge = (answer: string): Outcome | Promise<Outcome> => {
    if ("mark" in check) return judgeHiddenChoice(check, view.task, answer, t);
    if (check.kind === "choose") return judgeChoice(check, answer, t);
    return withLab(started, (lab) =>
      "expected" in check
        ? judgePrediction(check, answer, lab)
        : judgeHiddenPrediction(check, answer, lab),
    );
  };
  return {
    async check() {
      const answer = field.value;
      await view.record(await judge(answer), answer);
      if (field.value !== answer) view.withdraw();
    },
    forget: form.reset.bind(form),
  };
}

function goalAnswering(
  check: GoalCheck,
  view: VerdictView,
  started: Promise<LabWithCode>,
): Answering {
  // What a verdict is about: the settings, and for a goal with no frame of its own, the run too.
  const stateOf = ({ session }: LabWithCode): string => {
    const { lab, texts, frame } = session.status();
    return JSON.stringify([lab, texts, check.frame ?? frame]);
  };
  let judged: { state: string; outcome: Outcome; isShown: boolean } | undefined;
  return {
    async check() {
      judged = undefined;
      const outcome = await withLab(started, async (lab) => {
        const found = await judgeLab(check, lab);
        judged = { state: stateOf(lab), outcome: found, isShown: true };
        return found;
      });
      await view.record(outcome);
    },
    forget: () => (judged = undefined),
    connect(lab) {
      const isProgram = runsProgram(lab.session.labs.find(({ name }) => name === check.lab));
      const starter = isProgram ? check.start.source : undefined;
      if (starter !== undefined) lab.code.tasks.set(view.task, { name: view.task, starter });
      lab.use({
        showStatus: () => {
          if (!judged || judged.isShown === (judged.state === stateOf(lab))) return;
          judged.isShown = !judged.isShown;
          // A run can come to the same frame by other steering.
          if (judged.isShown && check.frame !== undefined) view.show(judged.outcome);
          else view.withdraw();
        },
      });
    },
  };
}

function connectCheckButton(form: HTMLFormElement, view: VerdictView, answering: Answering): void {
  // A sandboxed frame may forbid submitting a form, and then fires no event for it.
  const takeOver = (event: Event): void => {
    event.preventDefault();
    // The verdict needs the room that a phone's keyboard has.
    if (document.documentElement.hasAttribute("data-keyboard")) part(form, ".primary").focus();
    void answering.check().then(() => {
      view.area.scrollIntoView({ block: "nearest" });
    });
  };
  part(form, ".primary").addEventListener("click", takeOver);
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    if (!isForInputMethod(event)) takeOver(event);
    // Or the browser would press the button for it.
    else if (!event.isComposing) event.preventDefault();
  });
}

/** A site may be built without them. */
function solutionIn(root: HTMLElement): HTMLDetailsElement | null {
  return root.querySelector(".task-help details");
}

function connectHelp(root: HTMLElement, task: string): void {
  const hints = templates(root, "hint");
  const list = part(root, ".hints");
  const button = root.querySelector<HTMLElement>(".hint-button");
  const solution = solutionIn(root);

  button?.addEventListener("click", () => {
    void pageWork().then(({ work: { progress } }) => {
      progress.add([[task, { hints: Math.min(progress.get(task).hints + 1, hints.length) }]]);
      requestAnimationFrame(() => list.lastElementChild?.scrollIntoView({ block: "nearest" }));
    });
  });
  solution?.addEventListener("toggle", () => {
    if (!solution.open) return;
    if (root.matches(".in-hand")) solution.scrollIntoView({ block: "nearest" });
    void pageWork().then(({ work }) => {
      work.progress.openSolution(task);
    });
  });
  if (!button) return;
  followWork(({ work }) => {
    const opened = hints.slice(0, work.progress.get(task).hints);
    while (list.children.length > opened.length) list.lastElementChild?.remove();
    for (const hint of opened.slice(list.children.length))
      list.append(element("li", {}, hint.cloneNode(true)));

    const hasMore = opened.length < hints.length;
    setText(
      button,
      hasMore
        ? t("tasks.hint", { number: opened.length + 1, count: hints.length })
        : t("tasks.noMoreHints"),
    );
    button.setAttribute("aria-disabled", String(!hasMore));
  });
}

function answeringFor(
  root: HTMLElement,
  view: VerdictView,
  started: Promise<LabWithCode>,
): Answering {
  const check = JSON.parse(root.dataset.check ?? "") as TaskCheck | HiddenPrediction | HiddenChoice;
  if (check.kind === "write") return new WriteTask(root, check, view, started);
  if (check.kind === "program") return new ProgramTask(root, check, view, started);
  if (check.kind === "goal") return goalAnswering(check, view, started);
  return typedAnswering(part(root, "form") as HTMLFormElement, check, view, started);
}

/** Returns what must be called with the lab, before that follows its first link. */
export function connectTask(
  root: HTMLElement,
  started: Promise<LabWithCode>,
): (lab: LabWithCode) => void {
  const view = new VerdictView(root, started);
  const answering = answeringFor(root, view, started);
  connectCheckButton(part(root, "form") as HTMLFormElement, view, answering);
  connectHelp(root, view.task);

  let lastReset: number | undefined;
  followWork(({ work: { progress } }) => {
    const { done } = progress.get(view.task);
    root.classList.toggle("done", done);
    setText(part(root, ".done-mark"), done ? t("tasks.done") : "");
    if (progress.lastReset() !== (lastReset ?? progress.lastReset())) {
      solutionIn(root)?.removeAttribute("open");
      answering.forget?.();
      view.clear();
    }
    lastReset = progress.lastReset();
  });
  return (lab) => answering.connect?.(lab);
}
