// Adds a bundle of web/app to the site, and its messages in each language.

import { basename } from "node:path";
import type { BuildOptions } from "esbuild";
import type { Bundle } from "../../core/engine/engine-files.ts";
import type { Translated } from "../../core/text/language.ts";
import { byLanguage } from "../locales/catalogue.ts";
import { textScript } from "../locales/compile.ts";
import type { ModuleName } from "../locales/usage.ts";
import { bundled } from "./bundle.ts";
import type { Output } from "./output.ts";

export type ScriptWithText = Required<Pick<Bundle, "script" | "text">>;

/** A script or a style sheet. Returns its name under assets/. */
export async function addBundle(
  output: Output,
  entry: string,
  options?: BuildOptions,
): Promise<string> {
  return output.addAsset(basename(entry).replace(/\.ts$/, ".js"), await bundled(entry, options))
    .name;
}

/** The messages that `script` names, and those of the module that it starts. */
export function addText(
  output: Output,
  name: string,
  script: Buffer,
  module?: ModuleName,
): Promise<Translated<string>> {
  return byLanguage((language) => {
    const content = textScript(language, script.toString(), module);
    return output.addAsset(`${name}-${language}.js`, Buffer.from(content)).name;
  });
}

export async function addScriptWithText(
  output: Output,
  entry: string,
  options?: BuildOptions,
  module?: ModuleName,
): Promise<ScriptWithText> {
  const name = basename(entry, ".ts");
  const script = await bundled(entry, options);
  const text = await addText(output, name, script, module);
  return { script: output.addAsset(`${name}.js`, script).name, text };
}
