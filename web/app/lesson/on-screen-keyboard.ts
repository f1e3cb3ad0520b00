// Tells the style sheet which part of the window a phone's keyboard leaves in view.

// A browser's own bars come and go too, but are lower than this.
const lowestKeyboard = 120;

export function isTyping(): boolean {
  const typed = 'input:not([type="radio"], [type="checkbox"]), textarea, [contenteditable="true"]';
  return document.activeElement?.matches(typed) ?? false;
}

/** Calls `onChange` with whether the keyboard is up. */
export function followKeyboard(onChange: (isUp: boolean) => void): void {
  const page = document.documentElement;
  const view = window.visualViewport;
  if (!view) return;
  // The window at its tallest, since the phone was last turned.
  let whole = { width: 0, height: 0 };

  const update = (): void => {
    // Pinching is the reader's own business.
    const isPinched = view.scale > 1.01;
    const height = isPinched ? page.clientHeight : view.height;
    if (page.clientWidth !== whole.width) whole = { width: page.clientWidth, height: 0 };
    whole.height = Math.max(whole.height, height, page.clientHeight);
    // It stays up while a tap on a button takes the focus, until the room comes back.
    const isUp =
      (isTyping() || page.hasAttribute("data-keyboard")) && height < whole.height - lowestKeyboard;
    page.style.setProperty("--view-top", `${isPinched ? 0 : view.offsetTop}px`);
    page.style.setProperty("--view-height", `${height}px`);
    page.toggleAttribute("data-keyboard", isUp);
    onChange(isUp);
  };
  view.addEventListener("resize", update);
  view.addEventListener("scroll", update);
  document.addEventListener("focusin", update);
  update();
}
