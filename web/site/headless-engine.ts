import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type EngineFactory, instantiate } from "../engine/module.ts";
import { Session } from "../engine/session.ts";
import type { Language } from "../shared/language.ts";

/** The very engine that the site ships, with no canvas, to check lessons and compute their figures. */
export async function openHeadlessSession(folder: string, language: Language): Promise<Session> {
  const script = pathToFileURL(join(folder, "subpixel_engine.js")).href;
  const { default: factory } = (await import(script)) as { default: EngineFactory };
  const wasm = await readFile(join(folder, "subpixel_engine.wasm"));
  return new Session(await instantiate(factory, wasm), language);
}
