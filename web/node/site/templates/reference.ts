import { html, Html } from "../../../core/text/html.ts";
import { gbaHeaderName, gbaReference, type Section } from "../gba-header.ts";
import { listing } from "../markdown/code.ts";
import { type Place, siteFooter, sitePage } from "./page.ts";

const firstProgram = `#include <gba.h>

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  for (int x = 0; x < SCREEN_WIDTH; x++) {
    m3_plot(x, 80, RGB15(31, x / 8, 0));
    vsync();
  }
  while (1) vsync();
}`;

/** A Content Security Policy of 'self' would block the attributes that indent a wrapped line. */
function plainListing(code: string): Html {
  return new Html(listing(code, true).text.replace(/ style="[^"]*"/g, ""));
}

function prose(text: string): Html {
  return html`${text.split("`").map((piece, at) => (at % 2 === 0 ? piece : html`<code>${piece}</code>`))}`;
}

function section({ id, title, introduction, entries }: Section): Html {
  return html`<section>
    <h2 id="${id}">${title}</h2>
    ${introduction === "" ? undefined : html`<p>${prose(introduction)}</p>`}
    <dl>
      ${entries.map(
        ({ code, text }) =>
          html`<div>
            <dt>${plainListing(code)}</dt>
            <dd>${prose(text)}</dd>
          </div>`,
      )}
    </dl>
  </section>`;
}

export function referencePage(place: Place): string {
  const { t } = place;
  const sections = gbaReference(place.language);
  const inPlayground = `${place.playground()}&source=${encodeURIComponent(`${firstProgram}\n`)}`;
  return sitePage(place, {
    kind: "reference",
    title: `${t("reference.title")} · ${place.siteName}`,
    description: t("reference.pitch"),
    main: html`<main id="text">
        <h1>${t("reference.title")}</h1>
        <p class="lead">${t("reference.pitch")}</p>
        <p>${t("reference.use")}</p>
        ${plainListing(firstProgram)}
        <p class="actions">
          <a class="button primary" href="${inPlayground}">${t("reference.run")}</a>
          <a class="button" href="${place.file(gbaHeaderName)}" download="${gbaHeaderName}"
            >${t("reference.download")}</a
          >
        </p>
        <nav class="initials" aria-label="${t("reference.contents")}">
          ${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}
        </nav>
        ${sections.map(section)}
      </main>
      ${siteFooter(place)}`,
  });
}
