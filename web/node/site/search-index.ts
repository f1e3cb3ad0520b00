import type { Passage } from "../../core/search/find.ts";
import { type Language, sourceLanguage } from "../../core/text/language.ts";
import { catalogueOf } from "../locales/catalogue.ts";
import type { Course } from "./course.ts";
import { termId } from "./templates/glossary.ts";
import { type LessonContent, lessonPageName } from "./templates/lesson.ts";
import { glossaryPageName, pagePath } from "./templates/page.ts";

/** Each section and each term. Tasks are left out, so that no search gives an answer away. */
export function passagesOf(
  course: Course,
  language: Language,
  lessons: LessonContent[],
): Passage[] {
  const { t } = catalogueOf(language);
  return lessons.flatMap(({ lesson, headings, plainText, terms }) => {
    const { title, summary } = lesson.texts[language];
    const hasSummary = plainText.has("summary") && !headings.some(({ id }) => id === "summary");
    const ending = hasSummary ? [{ id: "summary", text: t("site.boxes.summary") }] : [];
    const sections = [{ id: "", text: title }, ...headings, ...ending].map(({ id, text }) => ({
      page: pagePath(course, lessonPageName(lesson), language),
      id: id || "text",
      title: text,
      place: t("site.lessonNumber", { number: lesson.number }) + (id ? ` · ${title}` : ""),
      text: `${id ? "" : summary} ${plainText.get(id) ?? ""}`.trim(),
      isTerm: false,
    }));
    const meanings = terms.map((term) => ({
      page: pagePath(course, glossaryPageName, language),
      id: termId(lesson, term),
      // A reader in another language may know the English term.
      title: [...new Set([term.name[language], term.name[sourceLanguage]])].join(" · "),
      place: t("site.glossary"),
      text: term.plainMeaning,
      otherNames: term.otherNames.join(" "),
      isTerm: true,
    }));
    return [...sections, ...meanings];
  });
}
