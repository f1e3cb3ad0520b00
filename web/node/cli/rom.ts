// `subpixel rom`: a project on the disk becomes the file that "Download .gba" would give.

import { existsSync, mkdirSync, openAsBlob, readdirSync, statSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { CodeError, RomPlacement } from "../../core/bridge/shapes.ts";
import { Refusal } from "../../core/engine/refusal.ts";
import { isHidden } from "../../core/project/file-kinds.ts";
import type { Files } from "../../core/project/files.ts";
import type { Found, Reader } from "../../core/project/gather.ts";
import { openFound } from "../../core/project/open.ts";
import { extensionOf, withoutExtension } from "../../core/project/paths.ts";
import { filesInZip } from "../../core/project/zip.ts";
import { decodeText } from "../../core/text/decode.ts";
import type { Language } from "../../core/text/language.ts";
import { catalogueOf, languages } from "../locales/catalogue.ts";
import { paths } from "../paths.ts";
import { headlessEmulators } from "../site/headless-engine.ts";
import { UsageError } from "../source-file.ts";

const placements: RomPlacement[] = ["rom", "rom-fast", "iwram", "ewram"];

export interface RomOptions {
  out?: string;
  placement?: string;
  lang?: string;
}

function oneOf<Name extends string>(option: string, names: readonly Name[], given: string): Name {
  const name = names.find((each) => each === given);
  if (name === undefined) throw new UsageError(`--${option} takes ${names.join(", ")}.`);
  return name;
}

/** A link to a folder is not followed, since it may lead in a circle. A name need not be UTF-8. */
function* filesAt(place: Buffer, path: string): Generator<Found> {
  for (const entry of readdirSync(place, { withFileTypes: true, encoding: "buffer" })) {
    const inner = Buffer.concat([place, Buffer.from("/"), entry.name]);
    const innerPath = `${path}/${decodeText(entry.name)}`;
    if (entry.isDirectory() && !isHidden(`${innerPath}/`)) yield* filesAt(inner, innerPath);
    const status = statSync(inner, { throwIfNoEntry: false });
    if (status?.isFile()) yield { path: innerPath, size: status.size, read: () => readFile(inner) };
  }
}

async function projectAt(source: string, language: Language): Promise<Files> {
  const { t } = catalogueOf(language);
  const reader: Reader = { t, decode: (bytes) => Promise.resolve(decodeText(bytes)) };
  const status = statSync(source);
  const name = basename(source);
  let found: AsyncIterable<Found> | Iterable<Found>;
  if (status.isDirectory()) found = filesAt(Buffer.from(source), "project");
  else if (extensionOf(name) === "zip")
    found = filesInZip(new File([await openAsBlob(source)], name), reader);
  else found = [{ path: name, size: status.size, read: () => readFile(source) }];
  try {
    const { files } = await openFound(found, reader);
    if (![...files.keys()].some((path) => extensionOf(path) === "c"))
      throw new Refusal(t("project.noC", { name }));
    return files;
  } catch (error) {
    throw error instanceof Refusal ? new UsageError(error.message, { cause: error }) : error;
  }
}

function placed({ file, line, column, message }: CodeError): string {
  return `${file}:${line}:${column}: ${message}`;
}

export async function writeRom(named: string, options: RomOptions): Promise<void> {
  const placement = oneOf("placement", placements, options.placement ?? "rom");
  const language = oneOf("lang", languages, options.lang ?? "en");
  const source = resolve(named);
  if (!existsSync(source)) throw new UsageError(`There is no folder ${source}.`);
  const isFolder = statSync(source).isDirectory();
  const usual = isFolder ? join(source, "game.gba") : `${withoutExtension(source)}.gba`;
  const out = resolve(options.out ?? usual);
  if (existsSync(out) && !["gba", "mb"].includes(extensionOf(out)))
    throw new UsageError(
      `${out} is there already, and is no ROM. Give --out a name such as game.gba.`,
    );

  const files = await projectAt(source, language);
  const emulator = await (await headlessEmulators(paths.engine, language))();
  const { error, warnings } = emulator.buildProgram(files, placement);
  if (error) throw new UsageError(placed(error));
  for (const warning of warnings) console.warn(placed(warning));
  const rom = emulator.builtRom();
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, rom);
  console.log(`Wrote ${out}, of ${rom.length} bytes.`);
}
