// Saving a file, and asking for one.

import { element } from "./dom.ts";

export function saveJsonFile(name: string, text: string): void {
  const href = `data:application/json,${encodeURIComponent(text)}`;
  element("a", { href, download: name }).click();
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
