import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageFile, paths } from "../paths.ts";

export const noticesPath = "third-party-notices.txt";

const packageLicences = {
  "KaTeX (style sheet and fonts)": "katex/LICENSE",
  fflate: "fflate/LICENSE",
  unzipit: "unzipit/LICENSE.md",
  "crc-32": "crc-32/LICENSE",
  "encoding-japanese": "encoding-japanese/LICENSE",
  "image-q": "image-q/LICENSE",
  idb: "idb/LICENSE",
  stemmer: "stemmer/license",
  jsep: "jsep/LICENSE",
  uqr: "uqr/LICENSE",
  "Inter (font)": "@expo-google-fonts/inter/LICENSE_FONT",
  "JetBrains Mono (font)": "@expo-google-fonts/jetbrains-mono/LICENSE_FONT",
  "M PLUS 1p (font)": "@expo-google-fonts/m-plus-1p/LICENSE_FONT",
};

// CodeMirror, and what it is made of.
const editorPackages = [
  "@codemirror/autocomplete",
  "@codemirror/commands",
  "@codemirror/language",
  "@codemirror/legacy-modes",
  "@codemirror/state",
  "@codemirror/streamparser",
  "@codemirror/view",
  "@lezer/common",
  "@lezer/highlight",
  "@marijn/find-cluster-break",
  "crelt",
  "style-mod",
  "w3c-keyname",
];

const newlibLicence = join(dirname(paths.rom), "newlib-licence");

/** The licence of everything of other people's that the site ships. */
export function thirdPartyNotices(): string {
  const compiledIn = join(paths.engine, "licenses");
  const licences = [
    ...readdirSync(compiledIn).map((name) => [name, join(compiledIn, name)] as const),
    ...Object.entries(packageLicences).map(([name, file]) => [name, packageFile(file)] as const),
    ...editorPackages.map((name) => [name, packageFile(`${name}/LICENSE`)] as const),
  ];
  const hasRom = existsSync(paths.rom) || existsSync(paths.armLibrary);
  if (hasRom && existsSync(newlibLicence)) licences.push(["newlib (in GBA ROMs)", newlibLicence]);
  const rule = "=".repeat(79);
  const sections = licences.map(
    ([name, file]) => `${rule}\n${name}\n${rule}\n\n${readFileSync(file, "utf8").trim()}\n`,
  );
  const preface =
    "Subpixel includes the software and fonts below. The fonts are subset.\n" +
    "Dear ImGui includes Sean Barrett's stb libraries, which are in the public domain.\n" +
    "mGBA 0.10.5 and its blip_buf are built, unchanged, into workbench.wasm and gba.wasm, which also\n" +
    "has mGBA's processor, its disassembler and its stand-in for the BIOS. Their source is at\n" +
    "https://github.com/mgba-emu/mgba/tree/0.10.5. To replace them, build Subpixel with\n" +
    "-DMGBA_SOURCE naming your own copy.\n" +
    (hasRom
      ? "The demonstration ROM, and the ROMs that students make, include parts of newlib and of libgcc.\n" +
        "The site has those parts, unchanged, in arm-library.bin. libgcc is under the GPL, version 3, with\n" +
        "the GCC Runtime Library Exception, so a game that links it may have any licence. Both texts, and\n" +
        "its source, are at https://gcc.gnu.org.\n"
      : "");
  return [preface, ...sections].join("\n");
}
