// Cuts the fonts down to the characters that are used.

import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { EngineFont } from "../../core/engine/engine-files.ts";
import { type Language, sourceLanguage } from "../../core/text/language.ts";
import { catalogueOf, languages } from "../locales/catalogue.ts";
import { engineCatalogue } from "../locales/compile.ts";
import { packageFile, paths } from "../paths.ts";
import { SourceFile } from "../source-file.ts";
import type { Output } from "./output.ts";

const fontFiles = {
  sans: "@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf",
  sansBold: "@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf",
  sansItalic: "@expo-google-fonts/inter/400Regular_Italic/Inter_400Regular_Italic.ttf",
  mono: "@expo-google-fonts/jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf",
};

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** In the wide sense of what Inter may have: anything before the East Asian scripts. */
function isLatin(character: string): boolean {
  return character < "\u2E80";
}

/** Every font has all of it, and it is nearly all of a text. */
function withoutAscii(text: string): string {
  return text.replace(/[ -~]+/g, "");
}

function charactersOfText(wanted: readonly Language[]): string[] {
  const texts = wanted.map((language) => JSON.stringify(catalogueOf(language).messages));
  return Array.from(withoutAscii(texts.join("")));
}

/** Less the comments. */
function charactersIn(folder: string, pattern: string): string[] {
  const texts = globSync(pattern, { cwd: folder }).map((file) =>
    new SourceFile(join(folder, file)).text.replace(/^\s*\/[/*].*/gm, ""),
  );
  return [...new Set(ascii + withoutAscii(texts.join("")))].sort();
}

/** `subpixel serve` builds again at every save, and few saves bring a new character. */
const subsets = new Map<string, Buffer>();

async function subset(
  font: string,
  characters: string,
  targetFormat: "sfnt" | "woff2",
): Promise<Buffer> {
  const key = `${font} ${targetFormat} ${characters}`;
  const known = subsets.get(key);
  if (known) return known;
  const keepFeatures = targetFormat === "woff2" ? ["kern", "tnum"] : [];
  const options = { targetFormat, keepFeatures, noHinting: true };
  const bytes = await subsetFont(readFileSync(packageFile(font)), characters, options);
  subsets.set(key, bytes);
  return bytes;
}

/** The directory has 16 bytes a table, from byte 12. A tag's letters can also occur between entries. */
export function tableOffset(ttf: Buffer, tag: string): number {
  for (let entry = 12; entry < 12 + 16 * ttf.readUInt16BE(4); entry += 16) {
    if (ttf.toString("latin1", entry, entry + 4) === tag) return ttf.readUInt32BE(entry + 8);
  }
  throw new Error(`The font has no ${tag} table.`);
}

/** From the `head` and `hhea` tables, which are what ImGui sizes a font by. */
function linePerEm(ttf: Buffer): number {
  const table = (tag: string): number => tableOffset(ttf, tag);
  const line = ttf.readInt16BE(table("hhea") + 4) - ttf.readInt16BE(table("hhea") + 6);
  return line / ttf.readUInt16BE(table("head") + 18);
}

/**
 * ImGui takes TrueType, with every character that the engine may draw in this language. play.html
 * uses these fonts for its HTML too, which has the reader's own for East Asian text.
 */
export async function addEngineFonts(output: Output, language: Language): Promise<EngineFont[]> {
  const inSource = charactersIn(
    paths.source,
    "{base,engine,kernels,labs,platform,ui}/**/*.{cpp,hpp}",
  );
  const inHtml = charactersIn(paths.app, "{player,pads,editor,storage,share}/**/*.ts");
  const inText = charactersOfText([sourceLanguage, language]);
  const latin = [...new Set([...inSource, ...inHtml, ...inText])].filter(isLatin).sort().join("");

  const add = async (
    face: EngineFont["face"],
    font: string,
    characters: string,
  ): Promise<EngineFont> => {
    const ttf = await subset(font, characters, "sfnt");
    return { ...output.addBinary(`lab-${face}.ttf`, ttf), face, linePerEm: linePerEm(ttf) };
  };
  const fonts = [
    await add("mono", fontFiles.mono, latin),
    await add("sans", fontFiles.sans, latin),
  ];
  const { font } = catalogueOf(language).settings;
  if (font === undefined) return fonts;
  const drawn = Array.from(engineCatalogue(language, "engine")).filter((each) => each > "~");
  return [...fonts, await add("extra", font, drawn.join(""))];
}

/**
 * Returns their @font-face rules. Japanese text in the page uses the reader's own fonts. A font that
 * is late waits for the next page, because changing to it would move the text.
 */
export async function addPageFonts(output: Output, lessonText: string): Promise<string> {
  const own = [paths.web, paths.source].flatMap((folder) =>
    charactersIn(folder, "**/*.{ts,cpp,hpp}"),
  );
  const used = [
    ...new Set([...own, ...charactersOfText(languages), ...Array.from(withoutAscii(lessonText))]),
  ].sort();
  const latin = used.filter(isLatin).join("");

  const faces = [
    ["sans", "Subpixel Sans", "400", "normal"],
    ["sansBold", "Subpixel Sans", "600", "normal"],
    ["sansItalic", "Subpixel Sans", "400", "italic"],
    ["mono", "Subpixel Mono", "400", "normal"],
  ] as const;
  let rules = "";
  for (const [font, family, weight, style] of faces) {
    const { name } = output.addAsset(
      `${font}.woff2`,
      await subset(fontFiles[font], latin, "woff2"),
    );
    rules += `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};font-display:optional;src:url(${name})}`;
  }
  return rules;
}

/** The files of the fonts that are used only if they are on time. */
export function urgentFonts(sheet: string): string[] {
  const rules = sheet.matchAll(/font-display:optional;[^}]*?url\(([^)]+)\)/g);
  return [...rules].map(([, name = ""]) => name);
}

/** The style sheet's @font-face rules alone, with the fonts inside them. */
export function withFontsInline(output: Output, sheet: string): string {
  const rules = sheet.match(/@font-face\{[^}]*\}/g) ?? [];
  // These always come after the text.
  const swapping = rules.join("").replaceAll("font-display:optional", "font-display:swap");
  return swapping.replace(/url\(([^)]+)\)/g, (_, name: string) => {
    const font = Buffer.from(output.files.get(`assets/${name}`) ?? "");
    return `url(data:font/woff2;base64,${font.toString("base64")})`;
  });
}
