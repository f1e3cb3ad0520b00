import { html, type Html } from "../../../core/text/html.ts";
import { catalogueOf } from "../../locales/catalogue.ts";
import {
  isWritten,
  type Lesson,
  type Part,
  type PlannedLesson,
  writtenLessons,
} from "../course.ts";
import { lessonPageName } from "./lesson.ts";
import { labShell, type Place, siteFooter, sitePage } from "./page.ts";
import { progressTools, taskCount } from "./progress.ts";

const teasers = [
  ["motion", "lab=motion&number=fixed&bits=4&race=on&x0=0&dx=1/3&rate=2&until=600"],
  ["bounce", "lab=bounce"],
  ["line", "lab=line&x0=2&y0=11&x1=19&y1=4&zoom=10&rate=1/16"],
  ["sphere", "lab=sphere&method=polar&pitch=50"],
] as const;

const embedExample = `<iframe src="…/play.html#lab=motion&number=fixed&dx=1/3"
  title="A moving ball" allow="gamepad" width="760" height="640"
  style="border: 0"></iframe>`;

function courseEntry(place: Place, lesson: Lesson | PlannedLesson): Html {
  const { t } = place;
  if (!isWritten(lesson)) {
    return html`<li class="planned">
      <span class="number">${lesson.number}</span>
      <span class="name">${lesson.planned[place.language]}</span>
      <small>${t("site.planned")}</small>
    </li>`;
  }
  const { title, summary } = lesson.texts[place.language];
  return html`<li>
    <span class="number">${lesson.number}</span>
    <a class="name" href="${place.page(lessonPageName(lesson))}">${title}</a>
    <small>${t("site.minutes", { count: lesson.minutes })}</small>
    <p>${summary}</p>
    ${taskCount(lesson, place.language)}
  </li>`;
}

function coursePart(place: Place, part: Part): Html {
  return html`<section>
    <h3>${part.title[place.language]}</h3>
    <ol>
      ${part.lessons.map((lesson) => courseEntry(place, lesson))}
    </ol>
  </section>`;
}

/** The packages are copies of the site, and cannot hold themselves. */
function forTeachers(place: Place, hasPackages: boolean): Html {
  const { t } = place;
  const offline = html`<a href="${place.file("subpixel-offline.html")}" download
    >${t("site.offlineFile")}</a
  >`;
  if (place.course.title) return html`${hasPackages ? html`<p>${offline}</p>` : undefined}`;
  return html`<section class="teachers">
    <h2>${t("site.forTeachers")}</h2>
    <p>${t("site.teacherPitch")}</p>
    <pre><code>${embedExample}</code></pre>
    ${hasPackages ? html`<p>${offline} · <a href="${place.file("subpixel-scorm.zip")}">${t("site.scormPackage")}</a></p>` : undefined}
  </section>`;
}

/** A teacher's own course shows the lab of its first lesson instead, if any has one. */
function demonstration({ course, language }: Place): Html {
  if (course.title) {
    const start = writtenLessons(course).find(({ hasStart }) => hasStart)?.start[language];
    const shell = labShell(language, start ?? "lab=motion");
    // Importing progress needs the engine, even where there is no lab to show.
    return start === undefined ? html`<div hidden>${shell}</div>` : shell;
  }
  const { t } = catalogueOf(language);
  const buttons = teasers.map(
    ([lab, link]) =>
      html`<button type="button" class="show-me" data-show="${link}">
        ${t(`site.teasers.${lab}`)}
      </button>`,
  );
  return html`${labShell(language, "lab=motion")}
    <div class="teasers">
      <p>${t("site.tryNow")}</p>
      ${buttons}
    </div>`;
}

function wayIn(place: Place, part: Part): Html[] {
  const [first] = part.lessons.filter(isWritten);
  if (!part.wayIn || !first) return [];
  const { language, t } = place;
  return [
    html`<a class="way-in" href="${place.page(lessonPageName(first))}">
      <strong>${part.wayIn.title[language]}</strong>
      <span>${part.wayIn.summary[language]}</span>
      <b>${t("site.beginAt", { number: first.number })}</b>
    </a>`,
  ];
}

/** A course that names none begins at its first lesson. */
function waysIn(place: Place): Html | undefined {
  const ways = place.course.parts.flatMap((part) => wayIn(place, part));
  if (ways.length > 0) return html`<div class="ways-in">${ways}</div>`;
  const [first] = writtenLessons(place.course);
  if (!first) return undefined;
  return html`<a class="button primary" href="${place.page(lessonPageName(first))}"
    >${place.t("site.beginAt", { number: first.number })}</a
  >`;
}

export function homePage(place: Place, hasPackages: boolean): string {
  const { course, language } = place;
  const { t } = catalogueOf(language);
  const pitch = course.summary?.[language] ?? t("site.pitch");

  const main = html`<main>
      <div class="hero">
        <div class="pitch" id="text">
          <h1>${course.title?.[language] ?? t("site.tagline")}</h1>
          <p class="lead">${pitch}</p>
          ${waysIn(place)}
        </div>
        ${demonstration(place)}
      </div>
      <section id="course">
        <h2>${t("site.course")}</h2>
        <div class="course-map">${course.parts.map((part) => coursePart(place, part))}</div>
        <p class="playground">
          <a class="button" href="${place.playground()}">${t("site.playground")}</a>
          ${t("site.playgroundPitch")}
        </p>
        ${progressTools(place.language)}
      </section>
      ${forTeachers(place, hasPackages)}
    </main>
    ${siteFooter(place)}`;

  return sitePage(place, {
    kind: "home",
    title: course.title?.[language] ?? `Subpixel: ${t("site.tagline")}`,
    description: pitch,
    main,
  });
}
