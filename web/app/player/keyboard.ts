import type { HeldKeys, Key } from "./keys.ts";

// By place on the keyboard, as in mGBA, so that an input method or layout makes no difference.
const keyOfCode = new Map<string, Key>([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["KeyX", "a"],
  ["KeyZ", "b"],
  ["KeyA", "l"],
  ["KeyS", "r"],
  ["Enter", "start"],
  ["NumpadEnter", "start"],
  ["Space", "start"],
  ["Backspace", "select"],
]);

/** Takes the lab's keys while the canvas has focus. Tab, shortcuts and all others pass through. */
export function listenToKeyboard(canvas: HTMLCanvasElement, keys: HeldKeys): void {
  const releaseAll = (): void => {
    for (const code of keyOfCode.keys()) keys.release(code);
  };

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      // macOS sends no key-up while Command is down.
      releaseAll();
      return;
    }
    const key = keyOfCode.get(event.code);
    if (!key) return;
    event.preventDefault();
    if (!event.repeat) keys.press(event.code, key);
  });
  canvas.addEventListener("keyup", (event) => {
    keys.release(event.code);
  });
  canvas.addEventListener("blur", releaseAll);
}
