import { posix } from "node:path";
import { html, type Html } from "../../../core/text/html.ts";
import { type Language, sourceLanguage } from "../../../core/text/language.ts";
import type { Translate } from "../../../core/text/messages.ts";
import { catalogueOf } from "../../locales/catalogue.ts";
import type { Assets } from "../assets.ts";
import { type Course, writtenLessons } from "../course.ts";
import { noticesPath } from "../notices.ts";

export const glossaryPageName = "glossary.html";
export const referencePageName = "gba.html";

/** `name` is the page's path in the course's first language, such as `lessons/lines.html`. */
export function pagePath(course: Course, name: string, language: Language): string {
  return language === course.languages[0] ? name : `${language}/${name}`;
}

/** Where a page lies in the site, and how it reaches the others by relative addresses. */
export class Place {
  constructor(
    readonly name: string,
    readonly language: Language,
    readonly course: Course,
    readonly assets: Assets,
  ) {}

  get t(): Translate {
    return catalogueOf(this.language).t;
  }

  get path(): string {
    return pagePath(this.course, this.name, this.language);
  }

  file(path: string): string {
    return posix.relative(posix.dirname(this.path), path);
  }

  asset(
    name: Exclude<keyof Assets, "searchScripts" | "scripts" | "siteFonts" | "mathsFonts">,
  ): string {
    return this.file(`assets/${this.assets[name] ?? ""}`);
  }

  page(name: string, language = this.language): string {
    return this.file(pagePath(this.course, name, language));
  }

  get siteName(): string {
    return this.course.title?.[this.language] ?? "Subpixel";
  }

  playground(): string {
    return `${this.file("play.html")}#lab=code${this.language === sourceLanguage ? "" : `&lang=${this.language}`}`;
  }

  get hasGlossary(): boolean {
    return writtenLessons(this.course).some(({ glossary }) => glossary);
  }
}

/** The frame that web/app/player fills. It keeps the lab's place, so the text does not move later. */
export function labShell(language: Language, start = ""): Html {
  const { t } = catalogueOf(language);
  return html`<section class="lab" aria-label="${t("site.lab")}" data-start="${start}">
    <div class="lab-probe"><div></div></div>
    <div class="lab-surface">
      <canvas
        id="canvas"
        tabindex="0"
        role="application"
        aria-label="${t("site.lab")}"
        aria-describedby="screen-in-words"
      ></canvas>
      <div class="lab-overlay"></div>
    </div>
    <div class="lab-loading"><noscript>${t("site.needsScript")}</noscript></div>
    <div class="lab-notice" role="alert"></div>
    <div class="lab-bar"></div>
    <div class="lab-keys"></div>
    <div class="lab-values"><p id="screen-in-words" aria-atomic="true"></p></div>
  </section>`;
}

export function documentOf(place: Place, title: string, head: Html, body: Html): string {
  return html`<!doctype html>
    <html lang="${place.language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="${place.asset("icon")}" />
        ${head}
        ${place.assets.liveScript && html`<script defer src="${place.asset("liveScript")}"></script>`}
      </head>
      ${body}
    </html>`.text;
}

function languageLink(place: Place, language: Language): Html {
  return html`<a
    href="${place.page(place.name, language)}"
    lang="${language}"
    hreflang="${language}"
    aria-current="${String(language === place.language)}"
    >${catalogueOf(language).settings.name}</a
  >`;
}

function glossaryLink(place: Place): Html | undefined {
  if (!place.hasGlossary) return undefined;
  const glossary = place.t("site.glossary");
  return html`<a class="glossary-link" href="${place.page(glossaryPageName)}">${glossary}</a>`;
}

function searchButton({ assets, language }: Place): Html {
  const search = catalogueOf(language).t("site.search");
  return html`<button
    class="search-button"
    type="button"
    aria-label="${search}"
    aria-haspopup="dialog"
    data-script="${assets.searchScripts[language]}"
  >
    <svg width="18" height="18" aria-hidden="true">
      <circle cx="7.5" cy="7.5" r="6" />
      <path d="m12 12 5 5" />
    </svg>
    <span>${search}</span>
  </button>`;
}

export function siteFooter(place: Place): Html {
  const { t } = place;
  return html`<footer class="site-footer">
    ${glossaryLink(place)} ${place.hasGlossary ? "·" : ""}
    <a href="${place.playground()}">${t("site.playground")}</a> ·
    <a href="${place.page(referencePageName)}">${t("reference.title")}</a> · ${t("site.licence")}
    <a href="${place.file(noticesPath)}">${t("site.notices")}</a>
  </footer>`;
}

function styleSheet(place: Place, name: "site" | "maths"): Html {
  const fonts = place.assets[`${name}Fonts`].map(
    (font) =>
      html`<link rel="preload" as="font" crossorigin href="${place.file(`assets/${font}`)}" />`,
  );
  return html`<link rel="stylesheet" href="${place.asset(`${name}Style`)}" />${fonts}`;
}

export interface SitePage {
  kind: "home" | "lesson" | "glossary" | "reference";
  lesson?: string;
  title: string;
  description: string;
  trail?: Html;
  main: Html;
}

/** A page with the site's header. Its `main` has an element with the id "text", and a lab if it is the home page or a lesson. */
export function sitePage(place: Place, page: SitePage): string {
  const { t } = place;
  const hasLab = page.kind === "home" || page.kind === "lesson";
  const hasMaths = page.kind === "lesson" || page.kind === "glossary";
  const { script, text } = place.assets.scripts[hasLab ? "lesson" : "glossary"];
  const head = html`<meta name="description" content="${page.description}" />
    <script src="${place.asset("earlyScript")}"></script>
    ${hasMaths ? styleSheet(place, "maths") : undefined} ${styleSheet(place, "site")}
    ${[text[place.language], script].map(
      (name) => html`<script defer src="${place.file(`assets/${name}`)}"></script>`,
    )}`;

  const body = html`<body class="${page.kind}" data-lesson="${page.lesson}">
    <header class="site-header">
      <a class="skip-link" href="#text">${t("site.skipToText")}</a>
      <a class="brand" href="${place.page("index.html")}">
        <img src="${place.asset("icon")}" alt="" width="24" height="24" />${place.siteName}
      </a>
      <span class="trail">${page.trail}</span>
      ${glossaryLink(place)} ${searchButton(place)}
      <nav
        class="languages"
        aria-label="${t("site.languageMenu")}"
        data-count="${place.course.languages.length}"
      >
        ${place.course.languages.map((language) => languageLink(place, language))}
      </nav>
      <button
        class="theme-button"
        type="button"
        aria-label="${t("site.switchTheme")}"
        title="${t("site.switchTheme")}"
      ></button>
    </header>
    ${page.main}
  </body>`;
  return documentOf(place, page.title, head, body);
}
