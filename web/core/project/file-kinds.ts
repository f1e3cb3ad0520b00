// What a file in a student's folder is, going by its path.

import { extensionOf, nameOf } from "./paths.ts";

function setOf(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

const sources = setOf("c h s asm cpp cc cxx hpp");
const texts = setOf("inc txt md mk ld grit cfg ini json csv py sh bat");
const data = setOf("png bmp gif jpg jpeg webp bin raw wav mod xm");
const buildOutput = setOf("o obj a d i ii out elf gba mb map lst sav exe dll gch bak swp orig log");
const documents = setOf(`pdf doc docx ppt pptx xls xlsx odt psd xcf mp3 mp4 mov avi webm
  zip rar 7z tar gz tgz lzh`);

/** What `kitFor` adds to a saved project: this folder, and this Makefile if the project has none. */
export const kitFolder = "subpixel-kit";
export const kitMakefile = `include ${kitFolder}/rules.mk\n`;

/** Left by the system, an editor, version control or saving. Nobody means it to be part of a project. */
export function isHidden(path: string): boolean {
  const inHiddenFolder = /(^|\/)(\.[^/]+|__MACOSX|node_modules|__pycache__|subpixel-kit)\//.test(
    path,
  );
  return inHiddenFolder || /^(\._|\.#|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i.test(nameOf(path));
}

export function isC(path: string): boolean {
  return ["c", "h", "inc"].includes(extensionOf(path));
}

export function isSource(path: string): boolean {
  return sources.has(extensionOf(path)) || /^(gnu)?makefile$/i.test(nameOf(path));
}

export function isBuildOutput(path: string): boolean {
  return buildOutput.has(extensionOf(path)) || /[~#]$/.test(path);
}

export function isInBuildFolder(path: string): boolean {
  return /(^|\/)(build|obj|CMakeFiles|cmake-build-\w+)\//i.test(path);
}

/** A report, a film or an archive. */
export function isDocument(path: string): boolean {
  return documents.has(extensionOf(path));
}

/** For a file that nothing includes. One of an unknown kind is text only if that changes no byte. */
export function isText(path: string, bytes: Uint8Array): boolean {
  if (isSource(path) || texts.has(extensionOf(path))) return true;
  if (data.has(extensionOf(path)) || isDocument(path)) return false;
  return !/[^\P{Cc}\t\r\n]|[\uFEFF\uFFFD]/u.test(
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes),
  );
}
