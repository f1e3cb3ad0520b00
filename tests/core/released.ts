import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A file of tests/released, as that release wrote it. None may be edited. */
export function releasedBytes(name: string, release = 1): Buffer {
  return readFileSync(join(import.meta.dirname, `../released/${release}`, name));
}

export function releasedText(name: string, release = 1): string {
  return releasedBytes(name, release).toString();
}

export function released(name: string, release = 1) {
  return JSON.parse(releasedText(name, release));
}
