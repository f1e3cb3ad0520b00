// While an on-screen keyboard is up for a lab's own editor, its pane fills the room that is left.

// In CSS pixels. A browser's own bars come and go by less than this.
const shortestKeyboard = 120;

export function keepAboveKeyboard(pane: HTMLElement, signal: AbortSignal): void {
  const viewport = window.visualViewport;
  // A frame is not told of the keyboard.
  if (!viewport || window.top !== window) return;
  // Some browsers shrink the whole page for a keyboard, so its height before is remembered.
  let whole = { width: 0, height: 0 };

  const update = (): void => {
    const { clientWidth, clientHeight } = document.documentElement;
    const heightBefore = clientWidth === whole.width ? whole.height : 0;
    whole = { width: clientWidth, height: Math.max(clientHeight, heightBefore) };
    const isLifted =
      whole.height - viewport.height * viewport.scale > shortestKeyboard &&
      matchMedia("(pointer: coarse)").matches &&
      pane.querySelector(".cm-content:focus") !== null;

    if (isLifted !== pane.classList.contains("above-keyboard")) {
      // The page keeps its length, and so its place.
      const lab = pane.parentElement;
      if (lab) lab.style.minHeight = isLifted ? `${lab.offsetHeight}px` : "";
      pane.classList.toggle("above-keyboard", isLifted);
    }
    if (!isLifted) return;
    pane.style.setProperty("--visible-top", `${viewport.offsetTop}px`);
    pane.style.setProperty("--visible-height", `${viewport.height}px`);
  };
  viewport.addEventListener("resize", update, { signal });
  viewport.addEventListener("scroll", update, { signal });
  pane.addEventListener("focusin", update, { signal });
  // Not at once: the tap that takes the focus must still find its button where it was.
  pane.addEventListener("focusout", () => setTimeout(update, 100), { signal });
  update();
}
