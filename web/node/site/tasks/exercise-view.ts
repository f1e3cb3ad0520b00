// What a student must know of a teacher's own exercise, beside its question.

import { html, type Html } from "../../../core/text/html.ts";
import { operations } from "../exercises/schema.ts";
import { listing } from "../markdown/code.ts";
import type { LessonContext } from "../markdown/context.ts";
import type { WriteTask } from "./read.ts";

function rulesOf({ forbid = [], cycles, within }: WriteTask, { t }: LessonContext): string[] {
  const forbidden = forbid.map((name) => {
    const operation = operations.find((each) => each === name);
    return operation ? t(`site.rules.${operation}`) : t("site.rules.function", { name });
  });
  return [
    ...forbidden,
    ...(cycles === undefined ? [] : [t("site.rules.cycles", { cycles })]),
    ...(within ? [t("site.rules.within", { within })] : []),
  ];
}

export function exerciseView(task: WriteTask, context: LessonContext): Html {
  const { t } = context;
  const rules = rulesOf(task, context).map((rule) => html`<li>${rule}</li>`);
  const folded = (title: string, code: string | undefined, isOpen: boolean): Html | undefined =>
    code === undefined
      ? undefined
      : html`<details class="provided" ${isOpen ? html`open` : undefined}>
          <summary>${title}</summary>
          ${listing(code.trimEnd(), true)}
        </details>`;
  return html`${
    rules.length > 0
      ? html`<ul class="rules" aria-label="${t("site.rules.title")}">
          ${rules}
        </ul>`
      : undefined
  }
  ${folded(t("site.declarations"), task.declarations, true)}
  ${folded(t("site.driver"), task.driver, false)}`;
}
