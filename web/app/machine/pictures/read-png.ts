import { readPngHeader } from "../../../core/pictures/png.ts";
import { longestSide, type Source } from "../../../core/pictures/source.ts";
import { element } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";

const mostMegabytes = 32;

/** Throws an error that says what is wrong with the file. */
export async function readPng(file: File): Promise<Source> {
  const { name } = file;
  if (file.size > mostMegabytes * 2 ** 20)
    throw new Error(t("pictures.fileTooLarge", { name, most: mostMegabytes }));
  const header = readPngHeader(new Uint8Array(await file.arrayBuffer()));
  if (!header) throw new Error(t("pictures.notPng", { name }));
  const { width, height } = header;
  if (Math.max(width, height) > longestSide)
    throw new Error(t("pictures.tooLarge", { name, width, height, most: longestSide }));

  // The numbers that were painted are wanted, whatever colour profile came with them.
  const options = { colorSpaceConversion: "none", premultiplyAlpha: "none" } as const;
  const bitmap = await createImageBitmap(file, options).catch(() => undefined);
  // Its own size may differ, if the file says that it is turned.
  const size = { width: bitmap?.width ?? 0, height: bitmap?.height ?? 0 };
  const context = element("canvas", size).getContext("2d", { willReadFrequently: true });
  if (!bitmap || !context) throw new Error(t("pictures.damaged", { name }));
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { ...header, ...size, rgba: context.getImageData(0, 0, size.width, size.height).data };
}
