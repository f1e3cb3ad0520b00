import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { EngineFile } from "../../core/engine/engine-files.ts";
import { UsageError } from "../source-file.ts";

/** Lists what was written, which is all that a later build may delete. */
const listName = ".subpixel-files";
const listHeading = "subpixel files, version 1";

/** Undefined if the folder has no list of ours. */
function writtenBefore(folder: string): string[] | undefined {
  const list = join(folder, listName);
  const [heading, ...paths] = existsSync(list) ? readFileSync(list, "utf8").split(/\r?\n/) : [];
  const staysInside = (path: string): boolean =>
    /^[\w.-]+(\/[\w.-]+)*$/.test(path) && !path.split("/").includes("..");
  return heading === listHeading ? paths.filter(staysInside) : undefined;
}

export function isSiteFolder(folder: string): boolean {
  return existsSync(join(folder, listName));
}

/** Throws unless the folder is new, empty or one that a build wrote. */
export function checkOutputFolder(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory())
    throw new UsageError(`${folder} is a file, and the site needs a folder.`);
  if (!writtenBefore(folder) && readdirSync(folder).some((name) => name !== ".git")) {
    throw new UsageError(
      `${folder} has files that Subpixel did not write, so it is left alone. Choose a new or empty folder.`,
    );
  }
}

/** The site's files, held back until all of them are made so that an error leaves the old site. */
export class Output {
  readonly files = new Map<string, Uint8Array>();
  /** The paths of files that only repeat others, for pages that may not fetch those. */
  readonly standIns = new Set<string>();

  add(path: string, content: string | Uint8Array): void {
    this.files.set(path, typeof content === "string" ? Buffer.from(content) : content);
  }

  /** Adds a file under assets/, named by its content so that a cache never mixes two releases. */
  addAsset(name: string, content: Uint8Array): EngineFile {
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
    const hashedName = name.replace(/\.\w+$/, `-${hash}$&`);
    this.add(`assets/${hashedName}`, content);
    return { name: hashedName, bytes: content.length };
  }

  /** An asset that a script fetches. It also comes as a script, for where fetching is forbidden. */
  addBinary(name: string, content: Uint8Array): EngineFile {
    const file = this.addAsset(name, content);
    const path = `assets/${file.name}.js`;
    this.add(
      path,
      `(self.subpixelFiles ??= {})["${file.name}"] = "${Buffer.from(content).toString("base64")}";\n`,
    );
    this.standIns.add(path);
    return file;
  }

  /** What anyone else has put in the folder stays there. */
  writeTo(folder: string): void {
    checkOutputFolder(folder);
    const stale = (writtenBefore(folder) ?? []).filter((path) => !this.files.has(path));
    const writeList = (paths: string[]): void => {
      writeFileSync(join(folder, listName), [listHeading, ...paths].join("\n"));
    };
    // The list comes first, so that a build that is cut short can be run again.
    mkdirSync(folder, { recursive: true });
    writeList([...this.files.keys(), ...stale]);
    for (const [path, content] of this.files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    for (const path of stale) {
      rmSync(join(folder, path), { force: true });
      for (let parent = dirname(path); parent !== "."; parent = dirname(parent)) {
        const emptied = join(folder, parent);
        if (existsSync(emptied) && readdirSync(emptied).length === 0) rmdirSync(emptied);
      }
    }
    writeList([...this.files.keys()]);
  }
}
