// Adds the scripts and style sheets, and the engine and the fonts that they load.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { EngineFile, EngineFiles, LinkedPages } from "../../core/engine/engine-files.ts";
import type { Passage } from "../../core/search/find.ts";
import { type Language, sourceLanguage, type Translated } from "../../core/text/language.ts";
import type { Messages } from "../../core/text/messages.ts";
import type { CourseOutline } from "../../core/work/course-outline.ts";
import type { LessonTasks } from "../../core/work/hand-in-contents.ts";
import { byLanguage, catalogueOf } from "../locales/catalogue.ts";
import { packageFile, paths } from "../paths.ts";
import { bundled } from "./bundle.ts";
import { addEngineFonts, addPageFonts, urgentFonts, withFontsInline } from "./fonts.ts";
import { fixedKitFiles } from "./kit-files.ts";
import { addMachineFiles } from "./machine-files.ts";
import type { Output } from "./output.ts";
import { addBundle, addScriptWithText, addText, type ScriptWithText } from "./scripts.ts";

/** File names under assets/. */
export interface Assets {
  icon: string;
  earlyScript: string;
  scripts: Record<"lesson" | "glossary", ScriptWithText>;
  playScript: string;
  searchScripts: Translated<string>;
  siteStyle: string;
  playStyle: string;
  mathsStyle: string;
  /** To be fetched along with those style sheets. */
  siteFonts: string[];
  mathsFonts: string[];
  /** Only in `subpixel serve`. */
  liveScript?: string;
}

export interface AssetSettings {
  /** All that the lessons say, for cutting the fonts down. */
  text: string;
  /** The rules that stand for the lessons' style attributes. */
  lessonStyle: string;
  passages: (language: Language) => Passage[];
  outline: CourseOutline;
  lessonTasks: LessonTasks[];
  /** The definitions, by name. */
  exercises: ReadonlyMap<string, string>;
  linkedPages: (language: Language) => LinkedPages;
  isLive: boolean;
}

/** KaTeX's style sheet, with only the font format that every supported browser takes. */
function mathsStyle(output: Output): string {
  // The two that stand in running text must not move it. Large brackets need theirs, however late.
  const sheet = readFileSync(packageFile("katex/dist/katex.min.css"), "utf8").replace(
    /font-display:block(?=[^}]*KaTeX_(Main-Regular|Math-Italic)\.)/g,
    "font-display:optional",
  );
  return sheet.replace(/src:url\(fonts\/([\w-]+\.woff2)\)[^;}]*/g, (_, font: string) => {
    const { name } = output.addAsset(font, readFileSync(packageFile(`katex/dist/fonts/${font}`)));
    return `src:url(${name})`;
  });
}

/** What a lab says if its own language's text cannot be fetched. */
function lastResort(): Messages {
  const { messages } = catalogueOf(sourceLanguage);
  const keys = ["player.loadFailed", "player.networkFailed", "player.tryAgain"];
  return Object.fromEntries(keys.map((key) => [key, messages[key]]));
}

export async function addAssets(
  output: Output,
  {
    text,
    lessonStyle,
    passages,
    outline,
    lessonTasks,
    exercises,
    linkedPages,
    isLive,
  }: AssetSettings,
): Promise<Assets> {
  const bundle = addBundle.bind(undefined, output);
  const bundleWithText = addScriptWithText.bind(undefined, output);
  const addModule = (name: string): EngineFile =>
    output.addBinary(`${name}.wasm`, readFileSync(join(paths.engine, `subpixel_${name}.wasm`)));

  const pageFonts = await addPageFonts(output, text);
  const maths = mathsStyle(output);
  const inlineFonts = output.addAsset(
    "inline-fonts.css",
    Buffer.from(withFontsInline(output, pageFonts + maths)),
  ).name;
  output.standIns.add(`assets/${inlineFonts}`);

  const course = { COURSE: JSON.stringify(outline) };
  const decoder = { DECODER: JSON.stringify({ script: await bundle("pages/decoder.ts") }) };
  const machine = { MACHINE_FILES: JSON.stringify(await addMachineFiles(output, linkedPages)) };
  const kitFiles = { KIT_FILES: JSON.stringify(fixedKitFiles()) };
  const kit = {
    KIT: JSON.stringify({ script: await bundle("pages/kit.ts", { define: kitFiles }) }),
  };
  const exerciseFiles = [...exercises].map(([name, definition]): [string, EngineFile] => [
    name,
    output.addBinary("exercise.txt", Buffer.from(definition)),
  ]);
  const cases = { EXERCISE_FILES: JSON.stringify(Object.fromEntries(exerciseFiles)) };
  const engineFiles: EngineFiles = {
    wasm: addModule("engine"),
    code: {
      ...(await bundleWithText(
        "pages/code.ts",
        { define: { ...course, ...decoder, ...machine, ...kit, ...cases } },
        "workbench",
      )),
      style: await bundle("styles/editor.css"),
      wasm: addModule("workbench"),
    },
    share: { ...(await bundleWithText("pages/share.ts")), style: await bundle("styles/share.css") },
    present: {
      ...(await bundleWithText("pages/present.ts")),
      style: await bundle("styles/present.css"),
    },
    mapper: {
      ...(await bundleWithText("pages/mapper.ts", { define: decoder })),
      style: await bundle("styles/mapper.css"),
    },
    rom: existsSync(paths.rom)
      ? output.addBinary("subpixel.gba", readFileSync(paths.rom))
      : undefined,
    inlineFonts,
    fonts: await byLanguage((language) => addEngineFonts(output, language)),
  };
  const handIn = {
    ...(await bundleWithText("pages/hand-in.ts", {
      define: { LESSON_TASKS: JSON.stringify(lessonTasks) },
    })),
    style: await bundle("styles/hand-in.css"),
  };
  const withEngine = {
    define: {
      ...course,
      ...decoder,
      HAND_IN: JSON.stringify(handIn),
      LAST_RESORT: JSON.stringify(lastResort()),
      ENGINE_FILES: JSON.stringify(engineFiles),
    },
  };
  const searchScript = (language: Language): Promise<string> =>
    bundle("pages/search.ts", { define: { PASSAGES: JSON.stringify(passages(language)) } });
  // play.html learns its language from its address, so its script must name the text of each.
  const playText = await addText(
    output,
    "play",
    await bundled("pages/play.ts", withEngine),
    "engine",
  );
  const playSettings = {
    ...withEngine.define,
    TEXT_SCRIPTS: JSON.stringify(playText),
  };

  return {
    icon: output.addAsset("icon.svg", readFileSync(join(paths.app, "icon.svg"))).name,
    earlyScript: await bundle("pages/early.ts"),
    scripts: {
      lesson: await bundleWithText("pages/lesson.ts", withEngine, "engine"),
      glossary: await bundleWithText("pages/glossary.ts", withEngine),
    },
    searchScripts: await byLanguage(searchScript),
    playScript: await bundle("pages/play.ts", { define: playSettings }),
    siteStyle: await bundle("styles/site.css", { banner: { css: pageFonts } }),
    playStyle: await bundle("styles/play.css"),
    mathsStyle: output.addAsset("maths.css", Buffer.from(maths + lessonStyle)).name,
    siteFonts: urgentFonts(pageFonts),
    mathsFonts: urgentFonts(maths),
    liveScript: isLive ? await bundle("pages/live.ts") : undefined,
  };
}
