// The project of "Making a game", at each task and when it is finished.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/node/paths.ts";
import { gameLessons, projectsOf } from "../support/game.ts";
import { playToTheEnd, youWin } from "../support/game-player.ts";
import { scratchFolder } from "../support/scratch.ts";
import { runProject } from "./interpreter.ts";
import { romFromMake } from "./saved-zip.ts";

const steps = gameLessons.flatMap(({ name, tasks }) =>
  tasks.data
    .filter(({ kind }) => kind === "program")
    .map(({ id }) => ({ name: `${name}/${id}`, ...projectsOf(name, id) })),
);

test("each lesson has four to six tasks, and most of them are C", () => {
  assert.equal(gameLessons.length, 5);
  for (const { name, tasks } of gameLessons) {
    const inC = tasks.data.filter(({ kind }) => kind === "program" || kind === "write");
    assert.ok(tasks.data.length >= 4 && tasks.data.length <= 6, name);
    assert.ok(2 * inC.length > tasks.data.length, name);
  }
});

test("no starter or answer has a warning, here or from GCC", () => {
  const sources = new Map();
  for (const { name, starter, answer } of steps) {
    for (const files of [starter, answer]) {
      const { error, warnings } = runProject(files, { frames: 12 }).readouts;
      assert.deepEqual({ error, warnings }, { error: null, warnings: [] }, name);
    }
    for (const [path, text] of Object.entries(answer)) {
      const isNew = text !== starter[path] || ![...sources.values()].includes(text);
      if (isNew || path.endsWith(".h")) sources.set(`${name}/${path}`, text);
    }
  }
  const flags = ["-Wall", "-Werror", "-fsyntax-only", "-I", join(paths.root, "src/runtime")];
  const files = [...sources.keys()].filter((path) => path.endsWith(".c"));
  execFileSync("arm-none-eabi-gcc", [...flags, ...files], {
    cwd: scratchFolder(Object.fromEntries(sources)),
  });
});

test("each step of the last lesson makes a turn at least twice as quick", () => {
  const cycles = ["sparks", "table", "fixed", "iwram"].map((id) => {
    const { answer } = projectsOf("fast-enough", id);
    return runProject(answer, { machine: "gba", frames: 70 }).readouts.cycles;
  });
  cycles.slice(1).forEach((after, index) => assert.ok(2 * after < cycles[index], cycles.join()));
});

test("the saved zip, built by GCC, is played to a win in native mGBA", async () => {
  const { blocksLeft, message } = await playToTheEnd(romFromMake(steps.at(-1).answer));
  assert.deepEqual({ blocksLeft, message }, { blocksLeft: 0, message: youWin });
});

test("a beginner's first slips with gba.h are named", () => {
  const reportOn = (body: string) => {
    const source = `#include <gba.h>\nint main(void) {\n${body}\n}`;
    const { error, warnings } = runProject({ "main.c": source }).readouts;
    return [error, ...warnings].map((each) => each && `${each.line} ${each.message}`).join();
  };
  assert.match(reportOn("REG_DISPCNT = MODE_3 | BG2_ENABLE\nVRAM[0] = 1;"), /^3 A ; is missing/);
  assert.match(reportOn("VRAM[0] = RGB15(1, 2, 3)\nVRAM[1] = 1;"), /^3 A ; is missing/);
  assert.match(reportOn("dma_fill(VRAM[0], 1, 2);"), /Is an & missing/);
  assert.match(reportOn("if (keys_held() && KEY_A) vsync();"), /write a single &/);
});
