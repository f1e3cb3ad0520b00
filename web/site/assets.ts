// Adds the scripts and style sheets, and the engine and the fonts that they load.

import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { BuildOptions } from "esbuild";
import type { Passage } from "../search/find.ts";
import type { EngineFile, EngineFiles } from "../shared/engine-files.ts";
import type { Language, Translated } from "../shared/language.ts";
import type { CourseOutline } from "../work/course-outline.ts";
import { bundled } from "./bundle.ts";
import { addEngineFonts, addPageFonts, urgentFonts, withFontsInline } from "./fonts.ts";
import type { Output } from "./output.ts";
import { packageFile, paths } from "./paths.ts";

/** File names under assets/. */
export interface Assets {
  icon: string;
  earlyScript: string;
  lessonScript: string;
  glossaryScript: string;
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

export async function addAssets(
  output: Output,
  { text, lessonStyle, passages, outline, isLive }: AssetSettings,
): Promise<Assets> {
  const bundle = async (entry: string, options?: BuildOptions): Promise<string> =>
    output.addAsset(basename(entry).replace(/\.ts$/, ".js"), await bundled(entry, options)).name;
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
  const engineFiles: EngineFiles = {
    wasm: addModule("engine"),
    code: {
      script: await bundle("page/code.ts", { define: course }),
      style: await bundle("styles/editor.css"),
      wasm: addModule("workbench"),
    },
    share: { script: await bundle("page/share.ts"), style: await bundle("styles/share.css") },
    rom: existsSync(paths.rom)
      ? output.addBinary("subpixel.gba", readFileSync(paths.rom))
      : undefined,
    inlineFonts,
    ...(await addEngineFonts(output)),
  };
  const withEngine = { define: { ...course, ENGINE_FILES: JSON.stringify(engineFiles) } };
  const searchScript = (language: Language): Promise<string> =>
    bundle("page/search.ts", { define: { PASSAGES: JSON.stringify(passages(language)) } });

  return {
    icon: output.addAsset("icon.svg", readFileSync(join(paths.web, "icon.svg"))).name,
    earlyScript: await bundle("page/early.ts"),
    lessonScript: await bundle("page/lesson.ts", withEngine),
    glossaryScript: await bundle("page/glossary.ts", withEngine),
    searchScripts: { en: await searchScript("en"), ja: await searchScript("ja") },
    playScript: await bundle("page/play.ts", withEngine),
    siteStyle: await bundle("styles/site.css", { banner: { css: pageFonts } }),
    playStyle: await bundle("styles/play.css"),
    mathsStyle: output.addAsset("maths.css", Buffer.from(maths + lessonStyle)).name,
    siteFonts: urgentFonts(pageFonts),
    mathsFonts: urgentFonts(maths),
    liveScript: isLive ? await bundle("page/live.ts") : undefined,
  };
}
