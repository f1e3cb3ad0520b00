import { html, type Html } from "../../../core/text/html.ts";
import { sourceLanguage } from "../../../core/text/language.ts";
import { catalogueOf } from "../../locales/catalogue.ts";
import type { Lesson } from "../course.ts";
import type { Term } from "../glossary.ts";
import { initialOf } from "../initials.ts";
import { type LessonContent, lessonPageName } from "./lesson.ts";
import { type Place, siteFooter, sitePage } from "./page.ts";

export function termId(lesson: Lesson, term: Term): string {
  return `${lesson.name}.${term.id}`;
}

function entry(place: Place, lesson: Lesson, term: Term): Html {
  const { language } = place;
  const english = term.name[sourceLanguage];
  const hasOtherName = english !== term.name[language];
  const address = place.page(lessonPageName(lesson)) + (term.section ? `#${term.section.id}` : "");
  return html`<div id="${termId(lesson, term)}">
    <dt>
      ${term.name[language]}
      ${hasOtherName ? html`<small lang="${sourceLanguage}">${english}</small>` : undefined}
    </dt>
    <dd>
      ${term.meaning}
      <a href="${address}">
        ${catalogueOf(language).t("site.lessonNumber", { number: lesson.number })} ·
        ${term.section?.text ?? lesson.texts[language].title}
      </a>
    </dd>
  </div>`;
}

export function glossaryPage(place: Place, lessons: LessonContent[]): string {
  const { t } = place;
  const order = new Intl.Collator(place.language);
  const entries = lessons
    .flatMap(({ lesson, terms }) => terms.map((term) => ({ lesson, term })))
    .sort((one, other) => order.compare(one.term.sortKey, other.term.sortKey));
  const initialFor = ({ term }: { term: Term }): string => initialOf(term.sortKey, place.language);
  const initials = [...new Set(entries.map(initialFor))];
  const listUnder = (initial: string): Html[] =>
    entries
      .filter((each) => initialFor(each) === initial)
      .map(({ lesson, term }) => entry(place, lesson, term));

  return sitePage(place, {
    kind: "glossary",
    title: `${t("site.glossary")} · ${place.siteName}`,
    description: t("site.glossaryPitch"),
    main: html`<main id="text">
        <h1>${t("site.glossary")}</h1>
        <p class="lead">${t("site.glossaryPitch")}</p>
        <nav class="initials" aria-label="${t("site.glossaryIndex")}">
          ${initials.map((initial) => html`<a href="#from-${initial}">${initial}</a>`)}
        </nav>
        ${initials.map(
          (initial) =>
            html`<h2 id="from-${initial}">${initial}</h2>
              <dl>${listUnder(initial)}</dl>`,
        )}
      </main>
      ${siteFooter(place)}`,
  });
}
