// What the site builder tells a page's scripts about the files that they may fetch.

import type { Translated } from "../text/language.ts";
import type { Messages } from "../text/messages.ts";

export interface EngineFile {
  /** Under assets/. */
  name: string;
  /** Before compression, which is what a download's progress counts. */
  bytes: number;
}

export interface EngineFont extends EngineFile {
  /** An extra font comes right after "sans", and has the characters that it lacks. */
  face: "mono" | "sans" | "extra";
  /** The height of a line over the em, from the font's own tables. */
  linePerEm: number;
}

export interface Bundle {
  script: string;
  style?: string;
  /** The script that adds its messages to the page's text. */
  text?: Translated<string>;
}

/** The messages of a page's scripts, and the catalogues of the modules that they start. */
export interface PageText {
  messages: Messages;
  catalogues: { engine?: string; workbench?: string; emulator?: string };
}

export interface EngineFiles {
  wasm: EngineFile;
  fonts: Translated<EngineFont[]>;
  /** Left out where the site was built without the ARM tools. */
  rom?: EngineFile;
  /** These are fetched only when they are needed. */
  code: Bundle & { wasm: EngineFile };
  share: Bundle;
  present: Bundle;
  mapper: Bundle;
  /** A style sheet for a sandboxed frame, which may not fetch a font. */
  inlineFonts: string;
}

/** The pages that the playground links to, from the site's root. */
export interface LinkedPages {
  reference: string;
  home: string;
}

/** Only the editor's script knows these, so that a page without code pays nothing for them. */
export interface MachineFiles {
  views: Bundle;
  pictures: Bundle;
  speaker: Bundle;
  /** The emulator and the profiler. The library is left out where the build could not get it. */
  gba: Bundle & { wasm: EngineFile; library?: EngineFile };
  pages: Translated<LinkedPages>;
}
