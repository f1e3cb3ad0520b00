import { followWork } from "../keeping/page-work.ts";
import { element } from "../player/dom.ts";
import type { Language } from "../shared/language.ts";
import { taskStrings } from "./strings.ts";

/** "2 of 4 tasks done", with a square for each task, on the course map and above a lesson. */
export function connectTaskCounts(language: Language): void {
  for (const count of document.querySelectorAll<HTMLElement>(".task-count")) {
    const tasks = (count.dataset.tasks ?? "").split(" ");
    followWork(({ work }) => {
      const marks = tasks.map((task) => work.progress.get(task).done);
      if (count.dataset.marks === marks.join()) return;
      count.dataset.marks = marks.join();
      const squares = marks.map((done) => element("i", { class: done ? "done" : "" }));
      const words = taskStrings[language].tasksDone(marks.filter(Boolean).length, tasks.length);
      count.replaceChildren(...squares, words);
    });
  }
}
