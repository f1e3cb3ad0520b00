import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { commands, readScreen, runRom } from "../../tools/gba/rom.ts";
import { paths } from "../../web/node/paths.ts";
import { printedByGcc, romOf, type Source, sourcesIn } from "./gcc.ts";
import { runFor, runProject, session } from "./interpreter.ts";
import { largeFunctions } from "./large-functions.ts";
import { filesIn } from "./project-files.ts";
import { placements, printedOnGba } from "./roms.ts";

/** On both machines. The GBA takes the placements by turns. */
function differences(
  programs: Map<string, Source>,
  isRightCount = (warnings: number) => !warnings,
) {
  const expected = printedByGcc([...programs.values()]);
  const found = [];
  for (const [index, [name, source]] of [...programs].entries()) {
    const gcc = expected[index];
    assert.notEqual(gcc, "", `${name} prints nothing`);
    const files = typeof source === "string" ? { "main.c": source } : source;
    const { output, done, error, warnings } = runProject(files, { frames: 10 }).readouts;
    if (!done || output !== gcc || !isRightCount(warnings.length))
      found.push({ name, error, warnings, output, gcc });
    const placement = placements[index % placements.length];
    const onGba = printedOnGba(files, placement);
    if (onGba !== gcc) found.push({ name, placement, onGba, gcc });
  }
  return found;
}

function projectsIn(folder: string) {
  const path = join(import.meta.dirname, folder);
  return new Map(readdirSync(path).map((name) => [name, filesIn(join(path, name))]));
}

test("every written program prints what it does from GCC, with no warning", () => {
  const programs = sourcesIn(join(import.meta.dirname, "programs"));
  assert.ok(programs.size >= 100);
  assert.deepEqual(differences(programs), []);
});

test("so does one with slips, which draw warnings", () => {
  const source = `#include <stdio.h>
    int main(void) {
      int a = 2, b = 3, c = 4;
      c =+ c;
      printf("%d %d %d", a & b == b, a < b < c, c);
    }`;
  assert.deepEqual(
    differences(new Map([["slips", source]]), (count) => count === 3),
    [],
  );
});

test("so do functions that are larger than one instruction can reach across", () => {
  assert.deepEqual(differences(largeFunctions), []);
});

test("so do programs of several files", () => {
  assert.deepEqual(differences(projectsIn("linked-programs")), []);
});

test("so do programs in old styles, each with a warning", () => {
  assert.deepEqual(
    differences(projectsIn("old-programs"), (count) => count > 0),
    [],
  );
});

test("bare-metal programs draw the same screens as they do in mGBA", () => {
  const folder = join(paths.source, "labs/code/starters");
  const starters = sourcesIn(folder);
  // Right and down from frame 11 to 40, with A from 31.
  const input = "10.20.144.0.0.0_0.10.145.0.0.0";
  const script = "run 11 keys 144 run 20 keys 145 run 10 keys 0 run 260";
  for (const name of ["ball.c", "keys.c"]) {
    const [vram] = runRom(romOf(join(folder, name)), script, commands.screen);
    assert.equal(runFor(300, starters.get(name), "rom", input).error, null);
    assert.ok(session.pixels().some((pixel) => pixel !== 0));
    assert.deepEqual(session.pixels(), readScreen(vram), name);
  }
});
