import { createHash } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { EngineFile } from "../shared/engine-files.ts";

/** The site's files, held back until all of them are made so that an error leaves the old site. */
export class Output {
  private readonly files = new Map<string, Uint8Array>();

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

  async writeTo(folder: string): Promise<void> {
    await rm(folder, { recursive: true, force: true });
    for (const [path, content] of this.files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    }
  }
}
