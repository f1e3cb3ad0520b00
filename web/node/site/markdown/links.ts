// [Show me: a third of a pixel](show:dx=1/3&until=600) is a button that sets up the lab.
// [the handout](blink.c) saves a file, and [last week](../shifts/en.md#masks) leads to a lesson.

import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import type MarkdownIt from "markdown-it";
import { formatLink } from "../../../core/links/link.ts";
import { html, type Html } from "../../../core/text/html.ts";
import { languages } from "../../locales/catalogue.ts";
import { builtInLesson, lessonCalled } from "../course.ts";
import type { LessonContext } from "./context.ts";
import { lessonFile } from "./lesson-files.ts";

type Attributes = [string, string][];

const showScheme = "show:";
const leftAsItIs = /^(?:[a-z][\w+.-]*:|\/|#|$)|^[^#?]*\.html(?:[#?]|$)/i;
const lessonText = new RegExp(`^\\.\\./(.+)/(?:${languages.join("|")})\\.md(#.*)?$`);

function noSuchLesson(context: LessonContext, name: string): never {
  return context.fail(name, `course.yaml lists no lesson “${name}”.`);
}

/** Its number in this course, or its title if it is one of ours that the course leaves out. */
export function lessonReference(context: LessonContext, name: string): Html {
  const { t } = context;
  const lesson = lessonCalled(name, context.site.lessons);
  if (lesson) {
    const words = t("site.lessonInText", { number: lesson.number });
    return html`<a href="${lesson.name}.html">${words}</a>`;
  }
  const other = builtInLesson(name) ?? noSuchLesson(context, name);
  return html`${t("site.lessonElsewhere", { title: other.texts[context.language].title })}`;
}

function localLink(address: string, context: LessonContext): Attributes {
  const [, folder, section = ""] = lessonText.exec(address) ?? [];
  if (folder !== undefined) {
    const { name } = lessonCalled(folder, context.site.lessons) ?? noSuchLesson(context, folder);
    return [["href", `${name}.html${section}`]];
  }
  const path =
    lessonFile(address, context) ??
    context.fail(
      address,
      `“${address}” is not a file in the lesson’s folder, or a lesson such as ../other/en.md. A web address begins with https://.`,
    );
  const type = /^\.\w+$/.test(extname(path)) ? extname(path) : ".bin";
  return [
    ["href", context.site.addFile(`handout${type}`, readFileSync(path))],
    ["download", basename(path)],
  ];
}

export function links(markdown: MarkdownIt): void {
  markdown.renderer.rules.link_open = (
    tokens,
    index,
    options,
    context: LessonContext,
    renderer,
  ) => {
    const opening = tokens[index];
    const closing = tokens.slice(index).find(({ type }) => type === "link_close");
    const address = markdown.normalizeLinkText(opening?.attrGet("href") ?? "");

    if (opening && closing && address.startsWith(showScheme)) {
      const { link, reveal, scene } = context.offer(address.slice(showScheme.length));
      opening.tag = closing.tag = "button";
      opening.attrs = [
        ["type", "button"],
        ["class", "show-me"],
        ["data-show", formatLink(link)],
      ];
      if (reveal !== undefined) opening.attrSet("data-reveal", reveal);
      if (scene) opening.attrSet("data-scene", JSON.stringify(scene));
    } else if (opening && !leftAsItIs.test(address)) {
      for (const [name, value] of localLink(address, context)) opening.attrSet(name, value);
    }
    return renderer.renderToken(tokens, index, options);
  };
}
