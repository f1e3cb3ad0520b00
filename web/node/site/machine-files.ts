// Adds the scripts that the machine's panel fetches, and tells it where the pages that it links to are.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type {
  Bundle,
  EngineFile,
  LinkedPages,
  MachineFiles,
} from "../../core/engine/engine-files.ts";
import type { Language } from "../../core/text/language.ts";
import { byLanguage } from "../locales/catalogue.ts";
import { paths } from "../paths.ts";
import type { Output } from "./output.ts";
import { addBundle, addScriptWithText } from "./scripts.ts";

export async function addMachineFiles(
  output: Output,
  pagesIn: (language: Language) => LinkedPages,
): Promise<MachineFiles> {
  const withStyle = async (name: string): Promise<Bundle> => ({
    ...(await addScriptWithText(output, `pages/${name}.ts`)),
    style: await addBundle(output, `styles/${name}.css`),
  });
  const addFile = (name: string, path: string): EngineFile =>
    output.addBinary(name, readFileSync(path));
  return {
    views: await withStyle("views"),
    pictures: await withStyle("pictures"),
    speaker: { script: await addBundle(output, "pages/speaker.ts") },
    gba: {
      ...(await addScriptWithText(output, "pages/gba.ts", undefined, "emulator")),
      style: await addBundle(output, "styles/gba.css"),
      wasm: addFile("gba.wasm", join(paths.engine, "subpixel_emulator.wasm")),
      library: existsSync(paths.armLibrary)
        ? addFile("arm-library.bin", paths.armLibrary)
        : undefined,
    },
    pages: await byLanguage(pagesIn),
  };
}
