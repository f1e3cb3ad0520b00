import type { Language } from "../../shared/language.ts";
import { taskStrings } from "../../tasks/strings.ts";
import type { Lesson } from "../course.ts";
import { html, type Html } from "../../shared/html.ts";
import { siteStrings } from "../strings.ts";

/** web/tasks/counts.ts brings it up to date, which leaves it the same size. */
export function taskCount({ storedName, tasks }: Lesson, language: Language): Html | undefined {
  const ids = tasks?.data.map(({ id }) => `${storedName}/${id}`);
  if (!ids) return undefined;
  const content = [ids.map(() => html`<i></i>`), taskStrings[language].tasksDone(0, ids.length)];
  return html`<span class="task-count" data-tasks="${ids.join(" ")}">${content}</span>`;
}

export function progressTools(language: Language, hasReport = false): Html {
  const say = siteStrings[language];
  return html`<section class="progress-tools">
    <h3>${say.progress}</h3>
    <p class="where-kept"></p>
    <p class="storage-warning" role="status"></p>
    <p>
      ${hasReport ? html`<button type="button" class="button report">${say.saveReport}</button>` : undefined}
      <button type="button" class="button export">${say.exportProgress}</button>
      <button type="button" class="button import">${say.importProgress}</button>
      <button type="button" class="button reset">${say.resetProgress}</button>
      <input type="file" accept=".json,application/json" hidden />
    </p>
    <p class="confirm" hidden>
      <span id="reset-question"></span>
      <button type="button" class="button erase" aria-describedby="reset-question">
        ${say.resetYes}
      </button>
      <button type="button" class="button keep" aria-describedby="reset-question">
        ${say.resetNo}
      </button>
    </p>
    <div class="feedback" role="status"></div>
  </section>`;
}
