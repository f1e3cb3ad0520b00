// subpixel-scorm.zip: the site as one SCORM 1.2 unit.

import { createHash } from "node:crypto";
import { entryNames, mostTasks } from "../../../core/scorm/suspend-data.ts";
import { fingerprint } from "../../../core/stored/fingerprint.ts";
import { escapeHtml, html } from "../../../core/text/html.ts";
import { catalogueOf } from "../../locales/catalogue.ts";
import { SourceError } from "../../source-file.ts";
import { bundled } from "../bundle.ts";
import type { Course } from "../course.ts";
import { outlineOf } from "../outline.ts";
import type { Output } from "../output.ts";
import { zipOf } from "./zip.ts";

const noticeNames = [
  "no-lms",
  "preview",
  "review",
  "higher-score",
  "unreadable",
  "unsaved",
] as const;

function checkRoomFor(course: Course, tasks: string[]): void {
  const refusal = (problem: string): Error => new SourceError(course.file.path, 1, problem);
  if (tasks.length > mostTasks)
    throw refusal(
      `SCORM has room for the progress of ${mostTasks} tasks, and this course has ${tasks.length}.`,
    );
  const names = entryNames(tasks);
  const byKey = new Map(names.map((name) => [fingerprint(name), name]));
  const clash = names.find((name) => byKey.get(fingerprint(name)) !== name);
  if (clash !== undefined)
    throw refusal(
      `SCORM would store the task ${clash} under the same key as another. Change its id.`,
    );
}

/** By this a page knows that it belongs in an LMS, wherever it is opened. */
function markedAsInPackage(page: Uint8Array): Buffer {
  return Buffer.from(Buffer.from(page).toString().replace("<html", "<html data-scorm"));
}

function launchPage(course: Course, title: string, pages: string[]): string {
  const [language] = course.languages;
  const notices = course.languages.flatMap((each) =>
    noticeNames.map((name) => {
      const words = catalogueOf(each).t(`site.lmsNotices.${name}`);
      return html`<p data-notice="${name}" lang="${each}" hidden>${words}</p>`;
    }),
  );
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="stylesheet" href="scorm.css" />
        <script defer src="scorm.js"></script>
      </head>
      <body>
        <div role="alert">${notices}</div>
        <iframe
          title="${title}"
          allow="gamepad; clipboard-write"
          data-pages="${JSON.stringify(pages)}"
        ></iframe>
      </body>
    </html>`.text;
}

function manifest(title: string, paths: string[]): string {
  const identifier = `subpixel-${createHash("sha256").update(title).digest("hex").slice(0, 12)}`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeHtml(title)}</title>
      <item identifier="lessons" identifierref="site">
        <title>${escapeHtml(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="scorm.html">
${paths.map((path) => `      <file href="${escapeHtml(path)}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}

export async function scormPackage(site: Output, course: Course): Promise<Buffer> {
  const outline = outlineOf(course);
  const { title } = outline;
  checkRoomFor(course, outline.tasks);
  // The LMS's own origin serves it, so nothing needs a stand-in.
  const files = new Map([...site.files].filter(([path]) => !site.standIns.has(path)));
  const pages = [...files.keys()].filter((path) => path.endsWith(".html") && path !== "play.html");
  for (const [path, content] of files) {
    if (path.endsWith(".html")) files.set(path, markedAsInPackage(content));
  }
  const define = { COURSE: JSON.stringify(outline) };
  files.set("scorm.html", Buffer.from(launchPage(course, title, pages)));
  files.set("scorm.js", await bundled("pages/scorm.ts", { define }));
  files.set("scorm.css", await bundled("styles/scorm.css"));
  return zipOf([["imsmanifest.xml", Buffer.from(manifest(title, [...files.keys()]))], ...files]);
}
