// What the student's page and the summary share. Each is one file, with no script.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { html, Html } from "../../../core/text/html.ts";
import { paths } from "../../paths.ts";
import type { MarkedTask, Scheme } from "../scheme.ts";

const styleFiles = ["app/styles/theme.css", "node/grade/output/marks.css"];
let style: Html | undefined;

const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

export function page({ language, t, title: course }: Scheme, title: string, body: Html): string {
  const sheets = (): string[] =>
    styleFiles.map((file) => readFileSync(join(paths.web, file), "utf8"));
  style ??= new Html(`<style>${sheets().join("")}</style>`);
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · ${course}</title>
        ${style}
      </head>
      <body>
        <main>${body}</main>
        <footer>${t("grade.footer")}</footer>
      </body>
    </html>`.text;
}

/** `share` is from 0 to 1. The number that it stands for is always beside it. */
export function bar(share: number): Html {
  const width = Math.round(100 * (share || 0));
  return html`<span class="bar" aria-hidden="true"><span style="width: ${width}%"></span></span>`;
}

export function lessonTitle({ lesson }: MarkedTask, { language }: Scheme): string {
  return `${lesson.number}. ${lesson.texts[language].title}`;
}
