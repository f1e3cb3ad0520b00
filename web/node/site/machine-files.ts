// Adds the scripts that the machine's panel fetches, and tells it where the pages that it links to are.

import type { Bundle, LinkedPages, MachineFiles } from "../../core/engine/engine-files.ts";
import type { Language } from "../../core/text/language.ts";
import { byLanguage } from "../locales/catalogue.ts";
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
  return {
    views: await withStyle("views"),
    pictures: await withStyle("pictures"),
    speaker: { script: await addBundle(output, "pages/speaker.ts") },
    pages: await byLanguage(pagesIn),
  };
}
