// Fetches the files under assets/. Every failure becomes an Error that says why, for the user.

import type { Bundle, EngineFile } from "../../core/engine/engine-files.ts";
import { element } from "./dom.ts";
import { pageLanguage, t } from "./locale.ts";
import { canFetch, siteAddress } from "./site.ts";

declare global {
  interface Window {
    /** Each binary file also comes as a script, NAME.js, which puts it here in base64. */
    subpixelFiles?: Partial<Record<string, string>>;
  }
}

let arrivingText: Promise<unknown> = Promise.resolve();

/** For a page that fetches its text beside the engine, and not before its script. */
export function loadText(name: string): Promise<unknown> {
  return (arrivingText = addToPage(name));
}

/** Waits for the page's text, so that the failure can be put into words. */
export async function loadError(words: () => string, options?: ErrorOptions): Promise<Error> {
  await arrivingText.catch(() => undefined);
  return new Error(words(), options);
}

export function addToPage(name: string): Promise<unknown> {
  const address = siteAddress(`assets/${name}`);
  const tag = name.endsWith(".css")
    ? element("link", { rel: "stylesheet", href: address })
    : element("script", { src: address });
  return new Promise((resolve, reject) => {
    tag.addEventListener("load", resolve);
    tag.addEventListener("error", () => {
      tag.remove();
      reject(new Error(t("player.networkFailed", { file: name })));
    });
    document.head.append(tag);
  });
}

export function loadBundle({ script, style, text }: Bundle): Promise<unknown> {
  const names = [text?.[pageLanguage()], script, style].filter((name) => name !== undefined);
  return Promise.all(names.map(addToPage));
}

async function downloadAsScript(file: EngineFile): Promise<Uint8Array<ArrayBuffer>> {
  await addToPage(`${file.name}.js`);
  const text = atob(window.subpixelFiles?.[file.name] ?? "");
  if (text.length !== file.bytes)
    throw await loadError(() => t("player.wrongSize", { file: file.name }));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export async function download(
  file: EngineFile,
  count: (bytes: number) => void = () => undefined,
): Promise<Uint8Array<ArrayBuffer>> {
  if (!canFetch) return downloadAsScript(file);
  const networkFailure = async (cause: unknown): Promise<never> => {
    throw await loadError(() => t("player.networkFailed", { file: file.name }), { cause });
  };
  const response = await fetch(siteAddress(`assets/${file.name}`)).catch(networkFailure);
  if (!response.ok || !response.body) {
    // Each release's files have names of their own. Some hosts answer 403 for one that is gone.
    const isGone = [403, 404, 410].includes(response.status);
    throw await loadError(() => {
      const refused = t("player.serverRefused", { file: file.name, status: response.status });
      return isGone ? `${refused} ${t("player.siteUpdated")}` : refused;
    });
  }

  const bytes = new Uint8Array(file.bytes);
  const reader = response.body.getReader();
  let received = 0;
  for (;;) {
    const { value: chunk } = await reader.read().catch(networkFailure);
    if (!chunk && received === file.bytes) return bytes;
    if (!chunk || received + chunk.length > file.bytes)
      throw await loadError(() => t("player.wrongSize", { file: file.name }));
    bytes.set(chunk, received);
    received += chunk.length;
    count(chunk.length);
  }
}
