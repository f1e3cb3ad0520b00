import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { followWork } from "../storage/page-work.ts";

/** "2 of 4 tasks done", with a square for each task, on the course map and above a lesson. */
export function connectTaskCounts(): void {
  for (const count of document.querySelectorAll<HTMLElement>(".task-count")) {
    const tasks = (count.dataset.tasks ?? "").split(" ");
    followWork(({ work }) => {
      const marks = tasks.map((task) => work.progress.get(task).done);
      if (count.dataset.marks === marks.join()) return;
      count.dataset.marks = marks.join();
      const squares = marks.map((done) => element("i", { class: done ? "done" : "" }));
      const words = t("tasks.tasksDone", {
        done: marks.filter(Boolean).length,
        count: tasks.length,
      });
      count.replaceChildren(...squares, words);
    });
  }
}
