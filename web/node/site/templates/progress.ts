import { type Html, html } from "../../../core/text/html.ts";
import type { Language } from "../../../core/text/language.ts";
import { catalogueOf } from "../../locales/catalogue.ts";
import type { Lesson } from "../course.ts";

/** web/app/tasks/counts.ts brings it up to date, which leaves it the same size. */
export function taskCount({ storedName, tasks }: Lesson, language: Language): Html | undefined {
  const ids = tasks?.data.map(({ id }) => `${storedName}/${id}`);
  if (!ids) return undefined;
  const content = [
    ids.map(() => html`<i></i>`),
    catalogueOf(language).t("tasks.tasksDone", { done: 0, count: ids.length }),
  ];
  return html`<span class="task-count" data-tasks="${ids.join(" ")}">${content}</span>`;
}

export function progressTools(language: Language, hasReport = false): Html {
  const { t } = catalogueOf(language);
  return html`<section class="progress-tools">
    <h3>${t("site.progress")}</h3>
    <p class="where-kept"></p>
    <p class="storage-warning" role="status"></p>
    <p>
      <button type="button" class="button hand-in" aria-haspopup="dialog">
        ${t("site.handIn")}
      </button>
      ${hasReport ? html`<button type="button" class="button report">${t("site.saveReport")}</button>` : undefined}
      <button type="button" class="button export">${t("site.exportProgress")}</button>
      <button type="button" class="button import">${t("site.importProgress")}</button>
      <button type="button" class="button reset">${t("site.resetProgress")}</button>
      <input type="file" accept=".json,application/json" hidden />
    </p>
    <p class="confirm" hidden>
      <span id="reset-question"></span>
      <button type="button" class="button erase" aria-describedby="reset-question">
        ${t("site.resetYes")}
      </button>
      <button type="button" class="button keep" aria-describedby="reset-question">
        ${t("site.resetNo")}
      </button>
    </p>
    <div class="feedback" role="status"></div>
  </section>`;
}
