import { join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { catalogueOf, languages } from "../locales/catalogue.ts";
import { paths } from "../paths.ts";
import { leaveOutUnused } from "./left-out.ts";

/** A script or a style sheet under web/app, with all that it imports. */
export async function bundled(entry: string, options: BuildOptions = {}): Promise<Buffer> {
  const names = Object.fromEntries(
    languages.map((each) => [each, catalogueOf(each).settings.name]),
  );
  const { outputFiles } = await build({
    entryPoints: [join(paths.app, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome100", "firefox100", "safari15.4"],
    // Classic scripts, because a sandboxed frame cannot load a module.
    format: "iife",
    alias: {
      "subpixel-engine": join(paths.engine, "subpixel_engine.js"),
      "subpixel-workbench": join(paths.engine, "subpixel_workbench.js"),
      "subpixel-emulator": join(paths.engine, "subpixel_emulator.js"),
    },
    loader: { ".c": "text" },
    plugins: [leaveOutUnused],
    // Installed as a package, this may lie under someone else's settings.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true, alwaysStrict: true } },
    ...options,
    define: {
      "import.meta.url": "location.href",
      LANGUAGE_NAMES: JSON.stringify(names),
      ...options.define,
    },
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}
