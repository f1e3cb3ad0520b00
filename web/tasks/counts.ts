import { element } from "../player/dom.ts";
import type { Language } from "../shared/language.ts";
import type { Progress } from "./progress.ts";
import { taskStrings } from "./strings.ts";

/** "2 of 4 tasks done", with a square for each task, on the course map and above a lesson. */
export function connectTaskCounts(progress: Progress, language: Language): void {
  for (const count of document.querySelectorAll<HTMLElement>(".task-count")) {
    const tasks = (count.dataset.tasks ?? "").split(" ");
    progress.listeners.push(() => {
      const marks = tasks.map((task) => progress.get(task).done);
      const squares = marks.map((done) => element("i", { class: done ? "done" : "" }));
      const words = taskStrings[language].tasksDone(marks.filter(Boolean).length, tasks.length);
      count.replaceChildren(...squares, words);
    });
  }
}
