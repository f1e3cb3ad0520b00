import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "../../core/engine/session.ts";
import { applyLink } from "../../core/links/apply-link.ts";
import { type Link, parseLink } from "../../core/links/link.ts";
import { html } from "../../core/text/html.ts";
import type { Language } from "../../core/text/language.ts";
import { languages } from "../locales/catalogue.ts";
import { checkCatalogues } from "../locales/check.ts";
import { paths } from "../paths.ts";
import { SourceError, type SourceFile } from "../source-file.ts";
import { addAssets, type Assets } from "./assets.ts";
import { bundled } from "./bundle.ts";
import { type Course, type Lesson, readCourse, writtenLessons } from "./course.ts";
import { gbaHeader, gbaHeaderName } from "./gba-header.ts";
import { renderTerms } from "./glossary.ts";
import { openHeadlessEngine } from "./headless-engine.ts";
import { lessonTasksOf } from "./lesson-tasks.ts";
import { type Edition, LessonContext, type SiteTools } from "./markdown/context.ts";
import { renderMarkdown } from "./markdown/render.ts";
import { Mistakes } from "./mistakes.ts";
import { noticesPath, thirdPartyNotices } from "./notices.ts";
import { outlineOf } from "./outline.ts";
import { Output } from "./output.ts";
import { offlinePage } from "./packages/offline.ts";
import { scormPackage } from "./packages/scorm.ts";
import { passagesOf } from "./search-index.ts";
import { readSnippets } from "./snippets.ts";
import { StyleAttributes } from "./style-attributes.ts";
import { renderTask } from "./tasks/render.ts";
import { glossaryPage } from "./templates/glossary.ts";
import { homePage } from "./templates/home.ts";
import { type LessonContent, lessonPage, lessonPageName } from "./templates/lesson.ts";
import { glossaryPageName, pagePath, Place, referencePageName } from "./templates/page.ts";
import { playPage } from "./templates/play.ts";
import { referencePage } from "./templates/reference.ts";

function checkedStart(lesson: Lesson, language: Language, session: Session): Link {
  const start = parseLink(lesson.start[language]);
  const [problem] = applyLink(session, start).problems;
  if (problem !== undefined) throw lesson.settings.errorAt("start:", problem);
  return { ...start, reserved: { ...start.reserved, lab: session.status().lab } };
}

function renderLesson(
  lesson: Lesson,
  language: Language,
  contextFor: (file: SourceFile) => LessonContext,
  mistakes: Mistakes,
): Pick<LessonContent, "body" | "headings" | "opening" | "plainText" | "terms"> {
  const { file, body } = lesson.texts[language];
  const context = contextFor(file);
  const { tasks } = lesson;
  const brokenIds = tasks?.broken.map(({ id }) => String(id)) ?? [];
  for (const id of brokenIds) context.unplacedTasks.set(id, () => html``);
  tasks?.data.forEach(({ id }, index) => {
    context.unplacedTasks.set(id, (number) => {
      const own = contextFor(tasks.file);
      own.scene = context.scene;
      const task = mistakes.attempt(() => renderTask(lesson.storedName, tasks, index, number, own));
      return task ?? html``;
    });
  });

  const rendered = renderMarkdown(body, context);
  const id = [...context.unplacedTasks.keys()].find((each) => !brokenIds.includes(each));
  if (id !== undefined) {
    throw new SourceError(
      file.path,
      1,
      `the task “${id}” has no place. Add a line {{task ${id}}}.`,
    );
  }
  const { headings, opening, plainText } = context;
  const terms = lesson.glossary ? renderTerms(lesson.glossary, headings, contextFor) : [];
  return { body: rendered, headings, opening, plainText, terms };
}

export async function openSiteTools(
  course: Course,
  language: Language,
  edition: Edition = "full",
  output = new Output(),
): Promise<SiteTools> {
  const root = language === course.languages[0] ? "../" : "../../";
  return {
    ...(await openHeadlessEngine(paths.engine, language)),
    edition,
    snippets: readSnippets(paths.kernels),
    lessons: writtenLessons(course),
    addFile: (name, content) => `${root}assets/${output.addAsset(name, content).name}`,
  };
}

/** Every written lesson of the course in one language, checked against the engine. */
export async function renderLessons(
  course: Course,
  language: Language,
  tools?: SiteTools,
): Promise<LessonContent[]> {
  const site = tools ?? (await openSiteTools(course, language));
  const { lessons } = site;
  const mistakes = new Mistakes();
  const contentOf = (lesson: Lesson, index: number): LessonContent => {
    const start = checkedStart(lesson, language, site.session);
    const contextFor = (file: SourceFile): LessonContext =>
      new LessonContext(file, language, site, start);
    return {
      lesson,
      ...renderLesson(lesson, language, contextFor, mistakes),
      previous: lessons[index - 1],
      next: lessons[index + 1],
    };
  };
  const contents = lessons.flatMap((lesson, index) => {
    mistakes.add(lesson.tasks?.broken.flatMap(({ errors }) => errors) ?? []);
    return mistakes.attempt(() => contentOf(lesson, index)) ?? [];
  });
  mistakes.throwIfAny();
  return contents;
}

function addHomePages(output: Output, course: Course, assets: Assets, hasPackages: boolean): void {
  for (const language of course.languages) {
    const home = new Place("index.html", language, course, assets);
    output.add(home.path, homePage(home, hasPackages));
  }
}

/** All that the pages say, for cutting the fonts down. Of a task, that is only what is published. */
function textOf(course: Course, contents: LessonContent[]): string {
  const sources = writtenLessons(course).flatMap(({ texts, glossary }) => [
    ...languages.map((language) => texts[language].file),
    glossary?.file,
  ]);
  return [course.file, ...sources, ...contents.map(({ body }) => body)]
    .map((each) => each?.text ?? "")
    .join("");
}

export interface BuildOptions {
  /** A live preview reloads by itself, and goes without the packages. */
  isLive?: boolean;
  edition?: Exclude<Edition, "marking">;
}

async function addPages(
  output: Output,
  course: Course,
  { isLive = false, edition }: BuildOptions,
): Promise<Assets> {
  const styles = new StyleAttributes();
  const translations = new Map<Language, LessonContent[]>();
  let exercises = new Map<string, string>();
  for (const language of course.languages) {
    const tools = await openSiteTools(course, language, edition, output);
    const contents = await renderLessons(course, language, tools);
    for (const content of contents) {
      content.body = styles.takeFrom(content.body);
      for (const term of content.terms) term.meaning = styles.takeFrom(term.meaning);
    }
    translations.set(language, contents);
    ({ exercises } = tools);
  }
  const assets = await addAssets(output, {
    text: textOf(course, [...translations.values()].flat()),
    lessonStyle: styles.sheet(),
    passages: (language) => passagesOf(course, language, translations.get(language) ?? []),
    outline: outlineOf(course),
    lessonTasks: lessonTasksOf(course),
    exercises,
    linkedPages: (wanted) => {
      const language = course.languages.includes(wanted) ? wanted : course.languages[0];
      const path = (name: string): string => pagePath(course, name, language);
      return { reference: path(referencePageName), home: path("index.html") };
    },
    isLive,
  });

  for (const [language, contents] of translations) {
    for (const content of contents) {
      const place = new Place(lessonPageName(content.lesson), language, course, assets);
      output.add(place.path, lessonPage(place, content));
    }
    const glossary = new Place(glossaryPageName, language, course, assets);
    if (glossary.hasGlossary) output.add(glossary.path, glossaryPage(glossary, contents));
    const reference = new Place(referencePageName, language, course, assets);
    output.add(reference.path, referencePage(reference));
  }
  addHomePages(output, course, assets, false);
  const play = new Place("play.html", course.languages[0], course, assets);
  output.add(play.path, playPage(play));
  return assets;
}

export async function buildSite(lessonFolder: string, options: BuildOptions = {}): Promise<Output> {
  checkCatalogues();
  const course = readCourse(lessonFolder);
  const output = new Output();
  const assets = await addPages(output, course, options);
  const define = { SITE_LANGUAGES: JSON.stringify(course.languages) };
  output.add("subpixel.js", await bundled("pages/subpixel.ts", { define }));
  output.add("subpixel.d.ts", readFileSync(join(paths.app, "embed/subpixel.d.ts")));
  output.add(gbaHeaderName, gbaHeader().text);
  output.add("license.txt", readFileSync(join(paths.root, "LICENSE")));
  output.add(noticesPath, thirdPartyNotices());
  if (options.isLive) return output;

  const [offline, scorm] = [await offlinePage(output, course), await scormPackage(output, course)];
  output.add("subpixel-offline.html", offline);
  output.add("subpixel-scorm.zip", scorm);
  addHomePages(output, course, assets, true);
  // GitHub Pages then serves the files as they are.
  output.add(".nojekyll", "");
  return output;
}
