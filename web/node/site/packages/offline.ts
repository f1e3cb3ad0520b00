// subpixel-offline.html: the site, zipped, inside one page that unpacks what it needs.

import { html, Html } from "../../../core/text/html.ts";
import { catalogueOf } from "../../locales/catalogue.ts";
import { bundled } from "../bundle.ts";
import type { Course } from "../course.ts";
import type { Output } from "../output.ts";
import { zipOf } from "./zip.ts";

export async function offlinePage(site: Output, course: Course): Promise<string> {
  const [language] = course.languages;
  const files = [...site.files].filter(
    ([path]) => !site.standIns.has(path) && !path.startsWith("subpixel."),
  );
  const script = (await bundled("pages/offline.ts")).toString();
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${course.title?.[language] ?? "Subpixel"}</title>
      </head>
      <body>
        <noscript>${catalogueOf(language).t("site.needsScript")}</noscript>
        ${new Html(`<script id="site" type="application/zip">${zipOf(files).toString("base64")}</script>`)}
        ${new Html(`<script>${script}</script>`)}
      </body>
    </html>`.text;
}
