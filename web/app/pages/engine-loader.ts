// Downloads and starts the engine. Every failure becomes an Error that says why, for the user.

import createEngine from "subpixel-engine";
import { type Guard, instantiate } from "../../core/engine/bind.ts";
import { bindEngine } from "../../core/engine/engine.ts";
import type { EngineFile } from "../../core/engine/engine-files.ts";
import { download, loadError } from "../common/assets.ts";
import { pageLanguage, pageText, t } from "../common/locale.ts";
import type { CanvasEngine } from "../player/surface.ts";

/** A module with one function type, which returns a vector. */
const simdProbe = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

/** The engine paints only what has changed, over the frame before. */
const contextSettings: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  preserveDrawingBuffer: true,
};

const families = { mono: "Subpixel Mono", sans: "Subpixel Sans" };

function explain(cause: unknown): Error {
  const text = String(cause);
  const isPolicy = /unsafe-eval|Content Security|CSP/i.test(text);
  const words = isPolicy ? t("player.blockedByPolicy") : t("player.engineFailed", { cause: text });
  return new Error(words, { cause });
}

export interface EngineLoading {
  /** The page's text, which may still be on its way. */
  text: Promise<unknown>;
  guard: Guard;
  showProgress(share: number): void;
}

export async function loadEngine(
  canvas: HTMLCanvasElement,
  loading: EngineLoading,
): Promise<CanvasEngine> {
  if (typeof WebAssembly === "undefined") throw await loadError(() => t("player.noWebAssembly"));
  if (!WebAssembly.validate(simdProbe)) throw await loadError(() => t("player.noSimd"));

  const { wasm } = ENGINE_FILES;
  const fonts = ENGINE_FILES.fonts[pageLanguage()];
  const total = fonts.reduce((sum, font) => sum + font.bytes, wasm.bytes);
  let received = 0;
  const fetchFile = (file: EngineFile): Promise<Uint8Array<ArrayBuffer>> =>
    download(file, (bytes) => {
      received += bytes;
      loading.showProgress(received / total);
    });

  const downloads = Promise.all([
    fetchFile(wasm),
    Promise.all(fonts.map(async (font) => ({ font, ttf: await fetchFile(font) }))),
    loading.text,
  ]);
  // Starting WebGL takes about as long as they do. SDL gets this context.
  const context = canvas.getContext("webgl", contextSettings);
  const [wasmBytes, loadedFonts] = await downloads;
  const catalogue = pageText.catalogues.engine;
  if (catalogue === undefined)
    throw await loadError(() => t("player.networkFailed", { file: `lesson-${pageLanguage()}.js` }));
  const module = await instantiate(createEngine, wasmBytes, canvas).catch((cause: unknown) => {
    throw explain(cause);
  });
  const useCanvas = (target: HTMLCanvasElement): void => {
    Object.assign(module, { canvas: target });
  };
  // Other labs on the page may have taken it meanwhile.
  if (context?.isContextLost()) {
    const fresh = canvas.cloneNode() as HTMLCanvasElement;
    useCanvas(fresh);
    canvas.replaceWith(fresh);
  }
  // SDL's software renderer asks for this where there is no WebGL.
  const createContext = (target: HTMLCanvasElement): unknown =>
    target.getContext("2d", { alpha: false });
  Object.assign(module, { createContext });

  const engine = bindEngine(module, catalogue, loading.guard);
  const failure = engine.openDisplay();
  if (failure !== undefined) throw explain(failure);
  // Sends what SDL has drawn to warm up.
  context?.flush();
  for (const { font, ttf } of loadedFonts) {
    engine.addFont(font.face === "mono", ttf, font.linePerEm);
    // With no lesson beside it, the little HTML that there is needs no fonts of its own.
    if (document.body.classList.contains("play") && font.face !== "extra")
      document.fonts.add(new FontFace(families[font.face], ttf));
  }
  return { ...engine, useCanvas };
}
