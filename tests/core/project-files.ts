// What the tests of projects share.

import { zipSync } from "fflate";
import { bytesOf, type Content } from "../../web/core/project/files.ts";
import { openFound } from "../../web/core/project/open.ts";
import { filesInZip } from "../../web/core/project/zip.ts";
import { decodeText } from "../../web/core/text/decode.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { dice } from "./dice.ts";

export const { t } = catalogueOf("en");
export const reader = { t, decode: (bytes) => Promise.resolve(decodeText(bytes)) };

export const mapOf = (files: Record<string, Content>) => new Map(Object.entries(files));

export function noise(length: number, seed = 1) {
  const below = dice(seed);
  return new Uint8Array(length).map(() => below(256));
}

/** A number is the size of a file that must not be read. */
export function openFolder(files: Record<string, Content | number>) {
  const found = Object.entries(files).map(([path, content]) =>
    typeof content === "number"
      ? { path, size: content, read: () => Promise.reject(new Error(`${path} was read`)) }
      : { path, size: bytesOf(content).length, read: () => Promise.resolve(bytesOf(content)) },
  );
  return openFound(found, reader);
}

export function zipped(files: Record<string, Content>) {
  const entries = Object.entries(files).map(([path, content]) => [path, bytesOf(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export const openZip = (bytes) => openFound(filesInZip(new File([bytes], "a.zip"), reader), reader);
