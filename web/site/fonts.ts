// Cuts the fonts down to the characters that are used.

import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { EngineFiles, EngineFont } from "../shared/engine-files.ts";
import type { Output } from "./output.ts";
import { packageFile, paths } from "./paths.ts";

const fontFiles = {
  sans: "@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf",
  sansBold: "@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf",
  sansItalic: "@expo-google-fonts/inter/400Regular_Italic/Inter_400Regular_Italic.ttf",
  mono: "@expo-google-fonts/jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf",
  japanese: "@expo-google-fonts/m-plus-1p/400Regular/MPLUS1p_400Regular.ttf",
};
type FontName = keyof typeof fontFiles;

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const firstJapanese = "\u2E80";

function charactersIn(folder: string, pattern: string): string[] {
  const texts = globSync(pattern, { cwd: folder }).map((file) =>
    readFileSync(join(folder, file), "utf8"),
  );
  return [...new Set(ascii + texts.join(""))].sort();
}

async function subset(
  font: FontName,
  characters: string,
  targetFormat: "sfnt" | "woff2",
): Promise<Buffer> {
  const keepFeatures = targetFormat === "woff2" ? ["kern", "tnum"] : [];
  const options = { targetFormat, keepFeatures, noHinting: true };
  return subsetFont(readFileSync(packageFile(fontFiles[font])), characters, options);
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

/** ImGui takes TrueType, with every character that stands in the source of the layers that it draws. */
export async function addEngineFonts(
  output: Output,
): Promise<Pick<EngineFiles, "mono" | "sans" | "japanese">> {
  const used = charactersIn(paths.source, "{engine,kernels,labs,platform,ui}/**/*.{cpp,hpp}");
  // play.html uses these for its HTML too.
  const inHtml = charactersIn(paths.web, "{player,code,keeping,share}/**/*.ts");
  const latin = [...used, ...inHtml].filter((character) => character < firstJapanese).join("");
  const japanese = used.filter((character) => character >= firstJapanese).join("");

  const add = async (font: FontName, characters: string): Promise<EngineFont> => {
    const ttf = await subset(font, characters, "sfnt");
    return { ...output.addBinary(`lab-${font}.ttf`, ttf), linePerEm: linePerEm(ttf) };
  };
  return {
    mono: await add("mono", latin),
    sans: await add("sans", latin),
    japanese: await add("japanese", japanese),
  };
}

/**
 * Returns their @font-face rules. Japanese text in the page uses the reader's own fonts. A font that
 * is late waits for the next page, because changing to it would move the text.
 */
export async function addPageFonts(output: Output, lessonText: string): Promise<string> {
  const own = [paths.web, paths.source].flatMap((folder) =>
    charactersIn(folder, "**/*.{ts,cpp,hpp}"),
  );
  const used = [...new Set([...own, ...Array.from(lessonText)])].sort();
  const latin = used.filter((character) => character < firstJapanese).join("");

  const faces = [
    ["sans", "Subpixel Sans", "400", "normal"],
    ["sansBold", "Subpixel Sans", "600", "normal"],
    ["sansItalic", "Subpixel Sans", "400", "italic"],
    ["mono", "Subpixel Mono", "400", "normal"],
  ] as const;
  let rules = "";
  for (const [font, family, weight, style] of faces) {
    const { name } = output.addAsset(`${font}.woff2`, await subset(font, latin, "woff2"));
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
