import type { DisplayCalls } from "../../core/bridge/calls.ts";

/** A field, or a part of the lab that is HTML alone. */
function isHtml(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.closest('.field, [data-widget^="html:"], .figure-corners') !== null
  );
}

/**
 * Passes one mouse, pen or finger to ImGui. Nothing here stops the page from scrolling: the style
 * sheet's `touch-action` says which swipes are the lab's, and the browser cancels the others.
 */
export function listenToPointer(
  surface: HTMLElement,
  canvas: HTMLCanvasElement,
  engine: DisplayCalls,
  wake: () => void,
): void {
  let pressedId: number | undefined;

  const move = (event: PointerEvent): void => {
    const { left, top } = canvas.getBoundingClientRect();
    const isTouch = event.pointerType !== "mouse";
    engine.movePointer(event.clientX - left, event.clientY - top, isTouch);
    wake();
  };
  const release = (): void => {
    pressedId = undefined;
    engine.pressPointer(false);
    wake();
  };
  const leave = (): void => {
    engine.removePointer();
    wake();
  };

  surface.addEventListener("pointerdown", (event) => {
    // Not only the first finger, which may be holding a key.
    const isTaken = pressedId !== undefined && !event.isPrimary;
    if (event.button !== 0 || isTaken || isHtml(event.target)) return;
    pressedId = event.pointerId;
    move(event);
    engine.pressPointer(true);
    canvas.focus({ preventScroll: true });
  });
  // Keeps the focus on the canvas, and a drag from selecting text.
  surface.addEventListener("mousedown", (event) => {
    if (event.button === 0 && !isHtml(event.target)) event.preventDefault();
  });
  surface.addEventListener("pointermove", (event) => {
    if (pressedId === undefined && event.pointerType === "mouse") move(event);
  });
  surface.addEventListener("pointerleave", () => {
    if (pressedId === undefined) leave();
  });

  // On the window, so that a drag may run past the lab's edge.
  window.addEventListener("pointermove", (event) => {
    if (event.pointerId !== pressedId) return;
    // A button let go outside an embedding frame may never be reported.
    if (event.buttons === 0) release();
    else move(event);
  });
  window.addEventListener("pointerup", (event) => {
    if (event.pointerId !== pressedId) return;
    release();
    if (event.pointerType !== "mouse") leave();
  });
  window.addEventListener("pointercancel", (event) => {
    if (event.pointerId !== pressedId) return;
    leave();
    release();
  });
}
