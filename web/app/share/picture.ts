import { element } from "../common/dom.ts";
import { saveFile } from "../common/files.ts";

const width = 240;
const height = 160;
const scale = 4;

/** Each of the GBA's pixels becomes a square, so that it stays sharp on a slide. */
export function savePicture(pixels: Uint16Array, name: string): void {
  const image = new ImageData(width * scale, height * scale);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const color = pixels[Math.floor(y / scale) * width + Math.floor(x / scale)] ?? 0;
      const channels = [color, color >> 5, color >> 10].map(
        (bits) => ((bits & 31) << 3) | ((bits & 31) >> 2),
      );
      image.data.set([...channels, 255], 4 * (y * image.width + x));
    }
  }
  const canvas = element("canvas", { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  canvas.toBlob((png) => {
    if (png) saveFile(name, png);
  });
}
