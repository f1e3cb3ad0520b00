// Parts of libraries that no page uses, but that the bundler cannot tell are unused. Whoever starts
// to use one must take it off this list. cmake/left_out.cmake does the same for the engine.

import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { packageFile } from "../paths.ts";

const unusedModules = [
  // The browser has its own tables, so only `detect` is wanted.
  /encoding-japanese.(src.(encoding-convert|kana-case-table)\.js|package\.json)$/,
  // All but Wu's palettes, the Euclidean distance and error diffusion.
  /image-q.src.(palette.(neuquant|rgbquant)|quality|conversion.index|image.riemersma)/,
  /image-q.src.distance.(cie|cmetric|manhattan|pngQuant)/,
];

export const leaveOutUnused: Plugin = {
  name: "leave-out-unused",
  setup(bundler) {
    // Its built form is one module.
    bundler.onResolve({ filter: /^image-q$/ }, () => ({
      path: packageFile("image-q/src/index.ts"),
    }));
    for (const filter of unusedModules)
      bundler.onLoad({ filter }, () => ({ contents: "module.exports = {};" }));

    // C is the first of a dozen languages in this module.
    bundler.onLoad({ filter: /legacy-modes.mode.clike\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^export const cpp[^]*/m, ""),
    }));
  },
};
