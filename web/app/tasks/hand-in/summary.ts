// What the file will hold, so that nobody hands in an empty one unawares.

import { type Contents, stateOf, type TaskState } from "../../../core/work/hand-in-contents.ts";
import { element } from "../../common/dom.ts";
import { pageLanguage, t } from "../../common/locale.ts";
import { siteAddress } from "../../common/site.ts";

/** In the order in which they are listed. */
const states = ["done", "elsewhere", "unchecked", "tried", "untouched"] as const;

function counted(found: TaskState[]): HTMLElement[] {
  return states.flatMap((state) => {
    const count = found.filter((each) => each === state).length;
    return count === 0
      ? []
      : element("span", { class: state }, t(`handin.states.${state}`, { count }));
  });
}

function note(words: string, isWarning = false): HTMLElement {
  return element("p", { class: isWarning ? "note warning" : "note" }, words);
}

function notBegun(titles: string[]): HTMLElement {
  const summary = element("summary", {}, t("handin.lessonsNotBegun", { count: titles.length }));
  return element("details", { class: "note" }, summary, titles.join(" · "));
}

export function summaryOf(contents: Contents): HTMLElement[] {
  const language = pageLanguage();
  const lessons = LESSON_TASKS.map((lesson) => ({
    ...lesson,
    found: lesson.tasks.map(([task, proof]) => stateOf(task, proof, contents)),
  }));
  const begun = lessons.filter(({ found }) => found.some((state) => state !== "untouched"));
  const waiting = lessons.filter((lesson) => lesson.found.length > 0 && !begun.includes(lesson));
  const all = begun.flatMap(({ found }) => found);
  const privateCount = begun.flatMap(({ withPrivate }) => withPrivate).length;
  const rows = begun.map(({ title, page, found }) =>
    element(
      "li",
      {},
      element("a", { href: siteAddress(page[language]) }, title[language]),
      element("div", { class: "counts" }, ...counted(found)),
    ),
  );
  const { leftOut } = contents;
  return [
    element("p", { class: "counts total" }, ...counted(all)),
    ...(rows.length > 0 ? [element("ul", {}, ...rows)] : [note(t("handin.noAnswers"), true)]),
    ...(waiting.length > 0 ? [notBegun(waiting.map(({ title }) => title[language]))] : []),
    ...(privateCount > 0 ? [note(t("handin.aboutPrivate", { count: privateCount }))] : []),
    ...(all.includes("elsewhere") ? [note(t("handin.aboutElsewhere"), true)] : []),
    ...(all.includes("unchecked") ? [note(t("handin.aboutUnchecked"))] : []),
    ...(leftOut > 0 ? [note(t("handin.leftOut", { count: leftOut }), true)] : []),
  ];
}
