// The three ways to hand on a lab or a lesson: a link, an <iframe> and a <subpixel-lab>.

import { formatWholeLink, type Link } from "../../core/links/link.ts";
import { escapeHtml } from "../../core/text/html.ts";
import type { Language } from "../../core/text/language.ts";

export interface Shared {
  title: string;
  /** With no fragment. */
  page: string;
  link: Link;
  /** The lesson's name, if it is a whole lesson. */
  lesson?: string;
  language: Language;
}

export function linkOf({ page, link }: Shared, isEmbedded = false): string {
  return `${page}${isEmbedded ? "?embed" : ""}#${formatWholeLink(link)}`;
}

export function embeddedLinkOf(shared: Shared): string {
  return linkOf(shared, shared.lesson !== undefined);
}

// Line ends are written as references, so that a snippet is one line and no editor changes them.
function attribute(name: string, value: string): string {
  return ` ${name}="${escapeHtml(value).replaceAll("\r", "&#13;").replaceAll("\n", "&#10;")}"`;
}

export function iframeOf(shared: Shared): string {
  const height = shared.lesson === undefined ? 640 : 720;
  const attributes = attribute("src", embeddedLinkOf(shared)) + attribute("title", shared.title);
  return `<iframe${attributes} allow="gamepad" width="100%" height="${height}" style="border: 0"></iframe>`;
}

/** `defaults` are the parameters that need not be written. */
export function elementOf(
  { link, lesson, language, title }: Shared,
  script: string,
  defaults: ReadonlySet<string>,
): string {
  const { lab, ...rest } = link.reserved;
  const pairs = [
    ["lesson", lesson],
    ["lab", lab],
    ...link.parameters.filter(([name]) => !defaults.has(name)),
    ...Object.entries({ ...rest, v: undefined, whole: undefined, lang: language }),
    ["title", title],
  ];
  const attributes = pairs.map(([name = "", value]) =>
    value === undefined ? "" : attribute(name, value),
  );
  return `<script${attribute("src", script)}></script><subpixel-lab${attributes.join("")}></subpixel-lab>`;
}
