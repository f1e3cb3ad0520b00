import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";

const root = mkdtempSync(join(tmpdir(), "subpixel test "));
after(() => rmSync(root, { recursive: true }));

/** A new folder, with a space in its path, that holds these files. All are executable. */
export function scratchFolder(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}
