// Saving a file, and asking for one.

import { type TextFile, textFileOf } from "../../core/text/text-file.ts";
import { loadBundle } from "./assets.ts";
import { element } from "./dom.ts";
import { t } from "./locale.ts";

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  // Some browsers read it only once the user has chosen where it goes.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

export function saveJsonFile(name: string, text: string): void {
  saveFile(name, new Blob([text], { type: "application/json" }));
}

declare global {
  interface Window {
    /** Set by the decoder's script. */
    subpixelDecodeText?: (bytes: Uint8Array) => string;
  }
}

/** Fetches `decodeText` the first time. */
export async function loadDecoder(): Promise<(bytes: Uint8Array) => string> {
  if (!window.subpixelDecodeText) await loadBundle(DECODER);
  const decode = window.subpixelDecodeText;
  if (!decode) throw new Error(t("player.wrongSize", { file: DECODER.script }));
  return decode;
}

/** `button` opens the hidden `picker`. `showFailure` is told why a file could not be read at all. */
export function connectFilePicker(
  button: HTMLElement,
  picker: HTMLInputElement,
  take: (file: TextFile) => Promise<void>,
  showFailure: (words: string) => void,
): void {
  const fail = (error: unknown): void => {
    showFailure(error instanceof Error ? error.message : String(error));
  };
  button.addEventListener("click", () => {
    picker.click();
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Emptied afterwards, or choosing the same file again would do nothing.
    if (file)
      void loadDecoder()
        .then((decode) => take(textFileOf(file, decode)), fail)
        .finally(() => (picker.value = ""));
  });
}
