import { type Picture, rgbaOf } from "../../core/machine/picture.ts";

/** The canvas takes the picture's size. The style sheet scales it. */
export function paint(canvas: HTMLCanvasElement, picture: Picture): void {
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(rgbaOf(picture), width, height), 0, 0);
}
