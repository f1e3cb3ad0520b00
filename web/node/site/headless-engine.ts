import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type EmscriptenModule, instantiate, type ModuleFactory } from "../../core/engine/bind.ts";
import { bindEmulator, type Emulator } from "../../core/engine/emulator.ts";
import { bindEngine } from "../../core/engine/engine.ts";
import type { Gba } from "../../core/engine/gba.ts";
import { joinEmulator } from "../../core/engine/join-emulator.ts";
import { Session } from "../../core/engine/session.ts";
import { bindWorkbench, type Workbench } from "../../core/engine/workbench.ts";
import type { Language } from "../../core/text/language.ts";
import { catalogueOf } from "../locales/catalogue.ts";
import { engineCatalogue } from "../locales/compile.ts";
import type { ModuleName } from "../locales/usage.ts";
import { paths } from "../paths.ts";
import { ourDefinitions } from "./exercises/ours.ts";

export interface BareEngine {
  session: Session;
  workbench: Workbench;
  /** `gba.rom()` is the code lab's program as a ROM. With `machine=gba` the session runs that. */
  gba: Gba;
}

export interface HeadlessEngine extends BareEngine {
  /** The definition of each exercise, by name: ours, and then those that tasks add. */
  exercises: Map<string, string>;
}

type Start = () => Promise<[EmscriptenModule, catalogue: string]>;

async function load(
  folder: string,
  language: Language,
  name: ModuleName,
  ...others: ModuleName[]
): Promise<Start> {
  const script = pathToFileURL(join(folder, `subpixel_${name}.js`)).href;
  const { default: factory } = (await import(script)) as { default: ModuleFactory };
  const wasm = await readFile(join(folder, `subpixel_${name}.wasm`));
  const catalogue = engineCatalogue(language, name, ...others);
  return async () => [await instantiate(factory, wasm), catalogue];
}

/** The module that builds and runs ROMs, by itself. Each call of what it returns starts another. */
export async function headlessEmulators(
  folder: string,
  language: Language,
): Promise<() => Promise<Emulator>> {
  const start = await load(folder, language, "emulator", "workbench");
  const library = existsSync(paths.armLibrary) ? await readFile(paths.armLibrary) : Buffer.of();
  return async () => {
    const [module, catalogue] = await start();
    return bindEmulator(module, { catalogue, library });
  };
}

async function bareEngines(folder: string, language: Language): Promise<() => Promise<BareEngine>> {
  const startEngine = await load(folder, language, "engine");
  const startWorkbench = await load(folder, language, "workbench");
  const newEmulator = await headlessEmulators(folder, language);
  return async () => {
    const session = new Session(bindEngine(...(await startEngine())), catalogueOf(language));
    const workbench = bindWorkbench(...(await startWorkbench()));
    const gba = await joinEmulator(workbench, newEmulator, session.locale.t);
    session.connect(workbench);
    return { session, workbench, gba };
  };
}

/** It knows no exercises, and so starts in a fraction of the time. */
export async function openBareEngine(folder: string, language: Language): Promise<BareEngine> {
  return (await bareEngines(folder, language))();
}

export function addOurExercises(engine: BareEngine): HeadlessEngine {
  const { session, workbench } = engine;
  const exercises = new Map(ourDefinitions(engine));
  for (const [name, definition] of exercises) workbench.defineExercise(name, definition);
  // Making those may have left code in the lab.
  session.open(session.status().lab);
  return { ...engine, exercises };
}

/** Reads the engine's files once. Each call of what it returns starts another engine from them. */
export async function headlessEngines(
  folder: string,
  language: Language,
): Promise<() => Promise<HeadlessEngine>> {
  const start = await bareEngines(folder, language);
  return async () => addOurExercises(await start());
}

/** The very engine that the site ships, with no canvas, to check lessons and compute their figures. */
export async function openHeadlessEngine(
  folder: string,
  language: Language,
): Promise<HeadlessEngine> {
  return (await headlessEngines(folder, language))();
}
