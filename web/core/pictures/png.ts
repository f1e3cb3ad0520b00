// What a PNG says of itself before its pixels. A browser's decoder gives neither the size in
// advance nor the order of the palette.

import { colorOf } from "../machine/picture.ts";

export interface PngHeader {
  width: number;
  height: number;
  /** For a picture that was saved with indexed colours. */
  palette?: number[];
}

const signature = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const headerBytes = 33;
const indexedType = 3;

/** A chunk is its length, its name, its data and a checksum. */
function chunkNamed(file: Uint8Array, view: DataView, name: string): Uint8Array | undefined {
  for (let at = signature.length; at + 8 <= file.length; at += 12 + view.getUint32(at)) {
    if (String.fromCharCode(...file.subarray(at + 4, at + 8)) === name)
      return file.subarray(at + 8, at + 8 + view.getUint32(at));
  }
  return undefined;
}

/** Undefined unless the file begins as a PNG does. */
export function readPngHeader(file: Uint8Array): PngHeader | undefined {
  if (file.length < headerBytes || signature.some((byte, at) => file[at] !== byte))
    return undefined;
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const colors = file[25] === indexedType ? chunkNamed(file, view, "PLTE") : undefined;
  const palette =
    colors &&
    Array.from({ length: Math.min(Math.floor(colors.length / 3), 256) }, (_, index) => {
      const [red = 0, green = 0, blue = 0] = colors.subarray(3 * index, 3 * index + 3);
      return colorOf(red, green, blue);
    });
  return { width: view.getUint32(16), height: view.getUint32(20), palette };
}
