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

/** Its message is put into words when it is read, since the page's text may still be on its way. */
export class LoadError extends Error {
  constructor(words: () => string, options?: ErrorOptions) {
    super(undefined, options);
    Object.defineProperty(this, "message", { get: words });
  }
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
      reject(new LoadError(() => t("player.networkFailed", { file: name })));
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
    throw new LoadError(() => t("player.wrongSize", { file: file.name }));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export async function download(
  file: EngineFile,
  count: (bytes: number) => void = () => undefined,
): Promise<Uint8Array<ArrayBuffer>> {
  if (!canFetch) return downloadAsScript(file);
  const networkFailure = (cause: unknown): never => {
    throw new LoadError(() => t("player.networkFailed", { file: file.name }), { cause });
  };
  const response = await fetch(siteAddress(`assets/${file.name}`)).catch(networkFailure);
  if (!response.ok || !response.body) {
    // Each release's files have names of their own. Some hosts answer 403 for one that is gone.
    const isGone = [403, 404, 410].includes(response.status);
    throw new LoadError(() => {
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
      throw new LoadError(() => t("player.wrongSize", { file: file.name }));
    bytes.set(chunk, received);
    received += chunk.length;
    count(chunk.length);
  }
}
