// Downloads and starts the engine. Every failure becomes an Error that says why, for the user.

import createEngine from "subpixel-engine";
import { type EngineModule, instantiate } from "../engine/module.ts";
import type { EngineFile, EngineFont } from "../shared/engine-files.ts";
import type { Language } from "../shared/language.ts";
import { download } from "./assets.ts";
import { type Strings, strings } from "./strings.ts";

/** A module with one function type, which returns a vector. */
const simdProbe = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

/** The engine paints only what has changed, over the frame before. */
const contextSettings: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  preserveDrawingBuffer: true,
};

function explain(cause: unknown, say: Strings): Error {
  const text = String(cause);
  const isPolicy = /unsafe-eval|Content Security|CSP/i.test(text);
  return new Error(isPolicy ? say.blockedByPolicy : say.engineFailed(text), { cause });
}

function addFont(module: EngineModule, font: EngineFont, ttf: Uint8Array): void {
  const memory = module._malloc(ttf.length);
  module.HEAPU8.set(ttf, memory);
  module._sp_add_font(font === ENGINE_FILES.mono, memory, ttf.length, font.linePerEm);
}

export async function loadEngine(
  canvas: HTMLCanvasElement,
  language: Language,
  showProgress: (share: number) => void,
): Promise<EngineModule> {
  const say = strings[language];
  if (typeof WebAssembly === "undefined") throw new Error(say.noWebAssembly);
  if (!WebAssembly.validate(simdProbe)) throw new Error(say.noSimd);

  // Japanese comes right after the face whose gaps it fills.
  const { wasm, mono, sans, japanese } = ENGINE_FILES;
  const fonts = language === "ja" ? [mono, sans, japanese] : [mono, sans];
  const total = fonts.reduce((sum, font) => sum + font.bytes, wasm.bytes);
  let received = 0;
  const fetchFile = (file: EngineFile): Promise<Uint8Array<ArrayBuffer>> =>
    download(file, say, (bytes) => {
      received += bytes;
      showProgress(received / total);
    });

  const downloads = Promise.all([
    fetchFile(wasm),
    Promise.all(fonts.map(async (font) => ({ font, ttf: await fetchFile(font) }))),
  ]);
  // Starting WebGL takes about as long as they do. SDL gets this context.
  const context = canvas.getContext("webgl", contextSettings);
  const [wasmBytes, loadedFonts] = await downloads;
  const module = await instantiate(createEngine, wasmBytes, canvas).catch((cause: unknown) => {
    throw explain(cause, say);
  });
  // Other labs on the page may have taken it meanwhile.
  if (context?.isContextLost()) {
    module.canvas = canvas.cloneNode() as HTMLCanvasElement;
    canvas.replaceWith(module.canvas);
  }

  module.createContext = (target) => target.getContext("2d", { alpha: false });
  const failure = module._sp_open_display();
  if (failure !== 0) throw explain(module.UTF8ToString(failure), say);
  // Sends what SDL has drawn to warm up.
  context?.flush();
  for (const { font, ttf } of loadedFonts) {
    addFont(module, font, ttf);
    // With no lesson beside it, the little HTML that there is needs no fonts of its own.
    if (document.body.classList.contains("play") && font !== japanese) {
      document.fonts.add(new FontFace(font === mono ? "Subpixel Mono" : "Subpixel Sans", ttf));
    }
  }
  return module;
}
