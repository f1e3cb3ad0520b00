import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/node/paths.ts";
import { scratchFolder } from "../support/scratch.ts";
import { romFromSubpixel } from "./roms.ts";
import { savedZip } from "./saved-zip.ts";

function rom(...words: string[]) {
  const main = join(paths.web, "node/cli/main.ts");
  return spawnSync("node", ["--import", "tsx", main, "rom", ...words], { encoding: "utf8" });
}

const files = {
  "src/main.c": '#include "name.h"\nint main(void) { puts(NAME); }',
  "include/name.h": '#define NAME "ボール"',
};

test("a folder, as people keep it, becomes the ROM that the page gives", () => {
  const folder = scratchFolder({
    ...files,
    "include/name.h": Buffer.from(`\uFEFF${files["include/name.h"]}`, "utf16le"),
    "build/main.c": "not C",
    ".git/old.c": "not C",
  });
  assert.equal(rom(folder).stderr, "");
  assert.deepEqual(readFileSync(join(folder, "game.gba")), romFromSubpixel(files));
});

test("so does a saved zip, in another placement", () => {
  const folder = scratchFolder({ "ball.zip": Buffer.from(savedZip(files)) });
  assert.equal(rom(join(folder, "ball.zip"), "--placement", "ewram").stderr, "");
  assert.deepEqual(readFileSync(join(folder, "ball.gba")), romFromSubpixel(files, "ewram"));
});

test("a mistake is named, and nothing is written", () => {
  const source = "int main(void) {\n  return missing;\n}";
  const folder = scratchFolder({ "main.c": source });
  for (const [words, message] of [
    [[folder], /^main\.c:2:10: .*missing/],
    [[scratchFolder()], /no C/],
    [[folder, "--placement", "vram"], /rom, rom-fast, iwram, ewram/],
    [[folder, "--out", join(folder, "main.c")], /is no ROM/],
  ]) {
    const { status, stderr } = rom(...words);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.ok(!existsSync(join(folder, "game.gba")));
  assert.equal(readFileSync(join(folder, "main.c"), "utf8"), source);
});
