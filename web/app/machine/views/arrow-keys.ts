import type { Point } from "../../../core/machine/picture.ts";

/** Calls `move` with the columns and rows that a key asks for. Shift goes eight times as far. */
export function listenToArrows(
  target: HTMLElement,
  pageRows: number,
  move: (step: Point) => void,
): void {
  const steps: Partial<Record<string, Point>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    PageUp: [0, -pageRows],
    PageDown: [0, pageRows],
  };
  target.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const times = event.shiftKey ? 8 : 1;
    move([times * step[0], times * step[1]]);
  });
}
