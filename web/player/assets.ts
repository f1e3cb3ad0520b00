// Fetches the files under assets/. Every failure becomes an Error that says why, for the user.

import type { Bundle, EngineFile } from "../shared/engine-files.ts";
import { element } from "./dom.ts";
import { canFetch, siteAddress } from "./site.ts";
import type { Strings } from "./strings.ts";

declare global {
  interface Window {
    /** Each binary file also comes as a script, NAME.js, which puts it here in base64. */
    subpixelFiles?: Partial<Record<string, string>>;
  }
}

export function addToPage(name: string, say: Strings): Promise<unknown> {
  const address = siteAddress(`assets/${name}`);
  const tag = name.endsWith(".css")
    ? element("link", { rel: "stylesheet", href: address })
    : element("script", { src: address });
  return new Promise((resolve, reject) => {
    tag.addEventListener("load", resolve);
    tag.addEventListener("error", () => {
      tag.remove();
      reject(new Error(say.networkFailed(name)));
    });
    document.head.append(tag);
  });
}

export function loadBundle({ script, style }: Bundle, say: Strings): Promise<unknown> {
  return Promise.all([addToPage(script, say), addToPage(style, say)]);
}

async function downloadAsScript(file: EngineFile, say: Strings): Promise<Uint8Array<ArrayBuffer>> {
  await addToPage(`${file.name}.js`, say);
  const text = atob(window.subpixelFiles?.[file.name] ?? "");
  if (text.length !== file.bytes) throw new Error(say.wrongSize(file.name));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export async function download(
  file: EngineFile,
  say: Strings,
  count: (bytes: number) => void = () => undefined,
): Promise<Uint8Array<ArrayBuffer>> {
  if (!canFetch) return downloadAsScript(file, say);
  const networkFailure = (cause: unknown): never => {
    throw new Error(say.networkFailed(file.name), { cause });
  };
  const response = await fetch(siteAddress(`assets/${file.name}`)).catch(networkFailure);
  if (!response.ok || !response.body) {
    // Each release's files have names of their own. Some hosts answer 403 for one that is gone.
    const advice = [403, 404, 410].includes(response.status) ? ` ${say.siteUpdated}` : "";
    throw new Error(say.serverRefused(file.name, response.status) + advice);
  }

  const bytes = new Uint8Array(file.bytes);
  const reader = response.body.getReader();
  let received = 0;
  for (;;) {
    const { value: chunk } = await reader.read().catch(networkFailure);
    if (!chunk && received === file.bytes) return bytes;
    if (!chunk || received + chunk.length > file.bytes) throw new Error(say.wrongSize(file.name));
    bytes.set(chunk, received);
    received += chunk.length;
    count(chunk.length);
  }
}
