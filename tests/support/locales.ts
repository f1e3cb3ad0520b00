// A copy of locales/ to change, and the project's programs run with it.

import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../web/node/paths.ts";

export class OwnLocales {
  constructor(readonly folder: string) {
    cpSync(paths.locales, folder, { recursive: true });
  }

  edit(file: string, change: (content) => void) {
    const path = join(this.folder, file);
    const content = JSON.parse(readFileSync(path, "utf8"));
    change(content);
    writeFileSync(path, JSON.stringify(content, undefined, 2));
  }

  /** Node, in the project's folder. */
  run(...words: string[]) {
    return spawnSync(process.execPath, ["--import", "tsx", ...words], {
      cwd: paths.root,
      env: { ...process.env, SUBPIXEL_LOCALES: this.folder },
      encoding: "utf8",
    });
  }
}
