import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/site/paths.ts";
import { scratchFolder } from "../site/scratch.ts";

await test("without a working ARM compiler the build says how to add one, and leaves no old ROM", () => {
  const folder = scratchFolder({
    "bin/arm-none-eabi-gcc": "#!/bin/sh\nexit 1\n",
    "build/gba/subpixel.gba": "from an earlier build",
  });
  cpSync(join(paths.root, "tools"), join(folder, "tools"), { recursive: true });
  const env = { ...process.env, PATH: `${join(folder, "bin")}:${process.env.PATH}` };
  const { status, stderr } = spawnSync(join(folder, "tools/build-rom"), { env, encoding: "utf8" });
  assert.equal(status, 0);
  assert.match(stderr, /no "Download .gba" button[^]*install-system-packages arm/);
  assert.equal(existsSync(join(folder, "build/gba/subpixel.gba")), false);
});
