// The part of the window that a phone's on-screen keyboard leaves in view.

// In CSS pixels. A browser's own bars come and go by less than this.
const shortestKeyboard = 120;

export interface VisibleRoom {
  top: number;
  height: number;
  /** By as much as a keyboard takes. */
  isReduced: boolean;
}

/** Calls `onChange` whenever the room changes. Returns a function that calls it at once. */
export function followVisibleRoom(
  onChange: (room: VisibleRoom) => void,
  signal?: AbortSignal,
): () => void {
  const view = window.visualViewport;
  // Some browsers shrink the whole page for a keyboard, so its height before is remembered.
  let whole = { width: 0, height: 0 };

  const update = (): void => {
    if (!view) return;
    const { clientWidth, clientHeight } = document.documentElement;
    const heightBefore = clientWidth === whole.width ? whole.height : 0;
    whole = { width: clientWidth, height: Math.max(clientHeight, heightBefore) };
    const isReduced = whole.height - view.height * view.scale > shortestKeyboard;
    // A reader who pinches wants a closer look at the same layout.
    const isPinched = view.scale > 1.01 && !isReduced;
    onChange({
      top: isPinched ? 0 : view.offsetTop,
      height: isPinched ? clientHeight : view.height,
      isReduced,
    });
  };
  view?.addEventListener("resize", update, { signal });
  view?.addEventListener("scroll", update, { signal });
  return update;
}
