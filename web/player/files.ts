// Saving a file, and asking for one.

import { element } from "./dom.ts";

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

/** `button` opens the hidden `picker`. */
export function connectFilePicker(
  button: HTMLElement,
  picker: HTMLInputElement,
  take: (file: File) => Promise<void>,
): void {
  button.addEventListener("click", () => {
    picker.click();
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Emptied afterwards, or choosing the same file again would do nothing.
    if (file) void take(file).finally(() => (picker.value = ""));
  });
}
