import { labSize, type Scene } from "../../../core/links/scene.ts";
import { html, Html } from "../../../core/text/html.ts";
import type { Lesson } from "../course.ts";
import type { Term } from "../glossary.ts";
import type { Heading } from "../markdown/context.ts";
import { labShell, type Place, siteFooter, sitePage } from "./page.ts";
import { progressTools, taskCount } from "./progress.ts";

export function lessonPageName(lesson: Lesson): string {
  return `lessons/${lesson.name}.html`;
}

export interface LessonContent {
  lesson: Lesson;
  body: Html;
  headings: Heading[];
  /** What the lab shows at the top of a lesson that unfolds. */
  opening: Scene | undefined;
  plainText: ReadonlyMap<string, string>;
  terms: Term[];
  previous: Lesson | undefined;
  next: Lesson | undefined;
}

/** So that the page keeps the right room for its lab while that loads. */
function openingSize(opening: Scene | undefined): string {
  return opening ? labSize(opening) : "bare";
}

function neighbour(place: Place, side: "previous" | "next", lesson: Lesson | undefined): Html {
  const { t } = place;
  if (!lesson) {
    return html`<a class="${side}" href="${place.page("index.html")}#course">
      <small>${place.siteName}</small>${t("site.allLessons")}
    </a>`;
  }
  return html`<a class="${side}" href="${place.page(lessonPageName(lesson))}">
    <small>${t(`site.sides.${side}`)} · ${t("site.lessonNumber", { number: lesson.number })}</small>
    ${lesson.texts[place.language].title}
  </a>`;
}

/** The contents wait until the first section, so that a lesson opens on the thing to try. */
function bodyWithContents({ t }: Place, { body, headings }: LessonContent): Html {
  if (headings.length === 0) return body;
  const contents = html`<details class="contents">
    <summary>${t("site.contents")}</summary>
    <ol>
      ${headings.map(({ id, text }) => html`<li><a href="#${id}">${text}</a></li>`)}
    </ol>
  </details>`;
  const firstSection = Math.max(0, body.text.indexOf("<h2"));
  const [opening, rest] = [body.text.slice(0, firstSection), body.text.slice(firstSection)];
  return html`${new Html(opening)}${contents}${new Html(rest)}`;
}

export function lessonPage(place: Place, content: LessonContent): string {
  const { lesson } = content;
  const { t } = place;
  const { title, summary, language } = lesson.texts[place.language];

  const textUsesLab =
    content.opening !== undefined || content.body.text.includes('class="scrubber"');
  const hasLab = lesson.hasStart || textUsesLab;
  const isOnlyLesson = !content.previous && !content.next;
  const main = html`<main ${hasLab ? undefined : html`data-no-lab`}>
    <div class="lab-column" data-opening="${openingSize(content.opening)}">
      ${labShell(place.language, lesson.start[place.language])}
    </div>
    <article id="text" lang="${language}">
      <p class="eyebrow">
        ${t("site.lessonNumber", { number: lesson.number })} ·
        ${t("site.minutes", { count: lesson.minutes })} ${taskCount(lesson, place.language)}
      </p>
      <h1>${title}</h1>
      <p class="lead">${summary}</p>
      ${bodyWithContents(place, content)}
      ${progressTools(place.language, lesson.tasks !== undefined)}
      <nav class="neighbours" aria-label="${t("site.otherLessons")}">
        ${neighbour(place, "previous", content.previous)}
        ${isOnlyLesson ? undefined : neighbour(place, "next", content.next)}
      </nav>
      ${siteFooter(place)}
    </article>
  </main>`;

  return sitePage(place, {
    kind: "lesson",
    lesson: lesson.name,
    title: `${title} · ${place.siteName}`,
    description: summary,
    trail: html`<a href="${place.page("index.html")}#course">${lesson.part[place.language]}</a> ›
      ${lesson.number} ${title}`,
    main,
  });
}
