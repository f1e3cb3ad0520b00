import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { paths } from "../../web/node/paths.ts";
import { scratchFolder } from "../support/scratch.ts";

const realCompiler = execFileSync("which", ["arm-none-eabi-gcc"], { encoding: "utf8" }).trim();

/** `script` stands in for the compiler. */
function buildWith(script: string) {
  const folder = scratchFolder({
    "bin/arm-none-eabi-gcc": `#!/bin/sh\n${script}\n`,
    "build/gba/subpixel.gba": "from an earlier build",
  });
  chmodSync(join(folder, "bin/arm-none-eabi-gcc"), 0o755);
  for (const name of ["tools", "src"])
    cpSync(join(paths.root, name), join(folder, name), { recursive: true });
  const rom = join(folder, "build/gba/subpixel.gba");
  utimesSync(rom, 0, 0);
  const env = { ...process.env, PATH: `${join(folder, "bin")}:${process.env.PATH}` };
  const { status, stderr } = spawnSync(join(folder, "tools/build-rom"), { env, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return { stderr, rom: existsSync(rom) ? readFileSync(rom) : undefined };
}

test("without a working ARM compiler the build says how to add one, and leaves no old ROM", () => {
  const { stderr, rom } = buildWith("exit 1");
  assert.match(stderr, /no "Download .gba" button[^]*install-system-packages arm/);
  assert.equal(rom, undefined);
});

test("with GCC 10 it says which version it needs, and goes on", () => {
  const { stderr, rom } = buildWith(`case "$*" in
    -dumpversion) echo 10.3.1 ;;
    *.cpp*) exit 1 ;;
    *) exec ${realCompiler} "$@" ;;
  esac`);
  assert.match(stderr, /10\.3\.1 is too old[^]*version 11 or later/);
  assert.equal(rom, undefined);
});

test("a linker from before binutils 2.39 makes the same ROM", () => {
  const { rom } = buildWith(`case "$*" in
    *--help*) echo "Usage: ld" ;;
    *--no-warn-rwx-segments*) exit 1 ;;
    *) exec ${realCompiler} "$@" ;;
  esac`);
  assert.deepEqual(rom, readFileSync(join(paths.root, "build/gba/subpixel.gba")));
});

test("where libgcc and newlib cannot be had, the build says how to mend that, and goes on", () => {
  const folder = scratchFolder({
    "bin/arm-none-eabi-gcc": "#!/bin/sh\nexit 1\n",
    "bin/npx": "#!/bin/sh\nexit 1\n",
  });
  cpSync(join(paths.root, "tools"), join(folder, "tools"), { recursive: true });
  const env = {
    PATH: `${join(folder, "bin")}:${process.env.PATH}`,
    SUBPIXEL_CACHE: join(folder, "cache"),
    SUBPIXEL_MIRROR: pathToFileURL(join(folder, "empty")).href,
  };
  const script = join(folder, "tools/build-arm-library");
  const { status, stderr } = spawnSync(script, { env, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  assert.match(stderr, /could not download libgcc[^]*cannot make[^]*install-system-packages arm/);
  assert.ok(!existsSync(join(folder, "build/gba/arm-library.bin")));
});
