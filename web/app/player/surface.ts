// The canvas that SDL draws on. A browser takes WebGL away from the oldest when a page has too many.

import type { Box } from "../../core/bridge/shapes.ts";
import type { Engine } from "../../core/engine/engine.ts";
import { element } from "../common/dom.ts";

export interface CanvasEngine extends Engine {
  /** The canvas that SDL takes when it next starts a renderer. */
  useCanvas(canvas: HTMLCanvasElement): void;
}

export class Surface {
  private drawn: HTMLCanvasElement;

  /** `canvas` goes on taking the focus and the keys, whichever one is drawn on. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly engine: CanvasEngine,
    wake: () => void,
  ) {
    this.drawn = canvas;
    const recover = (): void => {
      this.drawInSoftware();
      wake();
    };
    canvas.addEventListener("webglcontextlost", recover, { once: true });
    // It may have gone while the fonts were being read. A canvas that is 2D gives null.
    if (canvas.getContext("webgl")?.isContextLost()) recover();
  }

  resize(width: number, height: number): void {
    for (const { style } of [this.canvas, this.drawn])
      Object.assign(style, { width: `${width}px`, height: `${height}px` });
  }

  /** A part of what has been drawn. */
  copy([left, top, width, height]: Box, zoom: number): HTMLCanvasElement {
    const scale = (zoom * this.drawn.width) / parseFloat(this.drawn.style.width);
    const copy = element("canvas", {
      width: Math.round(width * scale),
      height: Math.round(height * scale),
    });
    copy
      .getContext("2d")
      ?.drawImage(this.drawn, -Math.round(left * scale), -Math.round(top * scale));
    return copy;
  }

  // A canvas that has had WebGL cannot become 2D, and a new WebGL one would take another lab's.
  private drawInSoftware(): void {
    if (this.drawn !== this.canvas) return;
    const { width, height, id, style } = this.canvas;
    this.drawn = element("canvas", { id, width, height, class: "stand-in", "aria-hidden": "true" });
    this.drawn.style.cssText = style.cssText;
    this.canvas.removeAttribute("id");
    this.canvas.before(this.drawn);
    this.engine.useCanvas(this.drawn);
    this.engine.drawInSoftware();
  }
}
