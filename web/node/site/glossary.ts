// A lesson's terms, ready for a page.

import type { Html } from "../../core/text/html.ts";
import type { Translated } from "../../core/text/language.ts";
import { SourceError, type SourceFile } from "../source-file.ts";
import type { GlossaryFile } from "./glossary-file.ts";
import type { Heading, LessonContext } from "./markdown/context.ts";
import { renderMarkdown } from "./markdown/render.ts";

export interface Term {
  id: string;
  name: Translated<string>;
  sortKey: string;
  otherNames: string[];
  /** The heading of the lesson under which it is explained. */
  section?: Heading;
  meaning: Html;
  plainMeaning: string;
}

export function renderTerms(
  glossary: GlossaryFile,
  headings: Heading[],
  contextFor: (file: SourceFile) => LessonContext,
): Term[] {
  return glossary.data.map(({ id, term, reading, also, section, meaning }, index) => {
    const context = contextFor(glossary.file);
    const { language } = context;
    const heading = headings.find((each) => each.id === section);
    if (section !== undefined && !heading) {
      const known = headings.map((each) => each.id).join(", ");
      throw new SourceError(
        glossary.file.path,
        glossary.lineOf([index, "section"]),
        `the lesson has no section “${section}”. It has: ${known}.`,
      );
    }
    return {
      id,
      name: term,
      sortKey: (context.catalogue.settings.sortsByReading ? reading : undefined) ?? term[language],
      otherNames: reading === undefined ? also : [reading, ...also],
      section: heading,
      meaning: renderMarkdown(meaning[language], context, glossary.lineOf([index, "meaning"])),
      plainMeaning: context.plainText.get("") ?? "",
    };
  });
}
