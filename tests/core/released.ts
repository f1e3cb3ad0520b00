import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A file of tests/released, as that release wrote it. None may be edited. */
export function releasedText(name: string, release = 1): string {
  return readFileSync(join(import.meta.dirname, `../released/${release}`, name), "utf8");
}

export function released(name: string, release = 1) {
  return JSON.parse(releasedText(name, release));
}
