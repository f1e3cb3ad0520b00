// Stops the build if a task in a lesson that unfolds needs a part of the lab that it does not show.

import { hasControl } from "../../../core/links/parts.ts";
import type { Scene } from "../../../core/links/scene.ts";
import type { LessonContext } from "../markdown/context.ts";
import type { GoalTask, Task } from "./read.ts";

/** Every parameter that the answer changes must have a control that can make that change. */
function checkAnswer(context: LessonContext, task: GoalTask, scene: Scene): void {
  const { session } = context;
  context.visit(task.setup);
  const before = session.run().start;
  context.visit(task.setup, task.answer);
  const { controls } = scene;
  for (const { name, type } of session.lab().parameters) {
    const wanted = session.run().start[name];
    if (type === "text" || wanted === before[name] || !controls) continue;
    const option = `${name}:${wanted ?? ""}`;
    if (controls.includes(name) || controls.includes(option)) continue;
    const missing = hasControl(scene, name) ? option : name;
    context.fail(
      "answer:",
      `answer changes ${name}, and the task does not show that. Add ${missing} to controls= in its setup.`,
    );
  }
}

/** A text names a figure or a control by putting its title in quotation marks. */
function checkPartsNamed(context: LessonContext, task: Task, scene: Scene): void {
  const { session, language } = context;
  const unmet = task.kind === "goal" ? task.conditions.map((each) => each.unmet) : [];
  const words = [task.question, ...task.hints, ...unmet].map((text) => text[language]).join("\n");
  const quoted = [...words.matchAll(/[“"「]([^“”"「」]+)[”"」]/g)].map(([, title]) => title);
  const { figures, parameters, readouts } = session.lab();
  const shown = session.presentFigures().filter((id) => scene.figures?.includes(id) ?? true);
  // A task's own editor brings the code lab's figures with it.
  const drawn = session.status().program === undefined ? figures : [];
  for (const { name, label } of drawn) {
    const hasNamesake = [...parameters, ...readouts].some((each) => each.label === label);
    if (!quoted.includes(label) || shown.includes(name) || hasNamesake) continue;
    context.fail(
      label,
      `the task names the figure “${label}”, and does not show it. Add figures=${name} to a setup in which the lab has it.`,
    );
  }
  for (const { name, label } of parameters) {
    const hasNamesake = [...figures, ...readouts].some((each) => each.label === label);
    if (!quoted.includes(label) || hasControl(scene, name) || hasNamesake) continue;
    context.fail(
      label,
      `the task names the control “${label}”, and does not show it. Add ${name} to controls= in its setup.`,
    );
  }
}

export function checkNeeds(context: LessonContext, task: Task): void {
  const { scene } = context.stage(task.setup);
  if (!scene) return;
  checkPartsNamed(context, task, scene);
  if (task.kind === "goal") checkAnswer(context, task, scene);
}
