// Prints the cycles of our ARM back end's code, and how long a ROM takes to build, beside GCC's.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { romOfProject, runsInMgba, sourcesIn } from "../tests/c/gcc.ts";
import { runRom } from "../tools/gba/rom.ts";
import type { RomPlacement } from "../web/core/bridge/shapes.ts";
import { paths } from "../web/node/paths.ts";
import { headlessEmulators } from "../web/node/site/headless-engine.ts";
import { largeProject } from "./large-project.ts";

const limits = { meanRatio: 1.5, worstRatio: 2.5, buildRatio: 0.2 };
const placements: RomPlacement[] = ["rom", "iwram"];

/** Each returns a sum of what it has worked out. */
const games = sourcesIn(join(import.meta.dirname, "workloads"));
const kernels = sourcesIn(join(paths.root, "tests/c/workloads"));

const emulator = await (await headlessEmulators(paths.engine, "en"))();

function ourRom(files: Record<string, string>, placement: RomPlacement): Uint8Array {
  const { error } = emulator.buildProgram(new Map(Object.entries(files)), placement);
  if (error) throw new Error(`${error.file}:${error.line}: ${error.message}`);
  return emulator.builtRom();
}

function printLimited(name: string, figure: number, limit: number): void {
  console.log(`${name.padEnd(60)}${figure.toFixed(2).padStart(8)} (at most ${limit})`);
  if (!(figure <= limit)) process.exitCode = 1;
}

/** With timers 0 and 1, as tests/c/runner.c times GCC's build. */
function ourRun(source: string, placement: RomPlacement): number[] {
  const timer = `int workload(void);
    #define TIMER(n) (*(volatile unsigned*)(0x04000100 + 4 * (n)))
    int (*volatile run)(void) = workload;
    int main(void) {
      TIMER(1) = 0x840000;
      TIMER(0) = 0x800000;
      int result = run();
      TIMER(0) = 0;
      volatile unsigned* report = (unsigned*)0x0203FF00;
      report[1] = TIMER(1) << 16 | (TIMER(0) & 0xFFFF);
      report[2] = result;
      report[0] = 1;
    }`;
  const files = { "main.c": timer, "workload.c": `#define main workload\n${source}` };
  const rom = ourRom(files, placement);
  const [report = Buffer.alloc(8)] = runRom(rom, "run 1 until 0x0203FF00 1 dump 0x0203FF04 8");
  return [report.readUInt32LE(0), report.readUInt32LE(4)];
}

function compareCycles(placement: RomPlacement): void {
  console.log(`\n${`Cycles from ${placement}`.padEnd(32)}  Subpixel   GCC -O2   ratio`);
  const ratios = [];
  for (const [name, source] of [...games, ...kernels]) {
    const [cycles = NaN, result] = ourRun(source, placement);
    const [gcc] = runsInMgba([source], placement);
    if (!gcc || (games.has(name) && result !== gcc.result))
      throw new Error(`${name} gives another result than GCC's build.`);
    ratios.push(cycles / gcc.cycles);
    const figures = [cycles, gcc.cycles].map((figure) => String(figure).padStart(10)).join("");
    console.log(`${name.padEnd(32)}${figures}${(cycles / gcc.cycles).toFixed(2).padStart(8)}`);
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  printLimited(`The geometric mean of ${ratios.length} ratios`, mean, limits.meanRatio);
  printLimited("The largest", Math.max(...ratios), limits.worstRatio);
}

function medianMs(work: (round: number) => unknown): number {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    work(round);
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other)[2] ?? NaN;
}

function compareBuilding(): void {
  const files = largeProject(17, 1000);
  const lines = Object.values(files).join("\n").split("\n").length;
  // Every file is new each time, so that nothing comes from the compiler's cache.
  const changed = (round: number): Record<string, string> =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, `${text}\n// ${round}`]));
  const ours = medianMs((round) => ourRom(changed(round), "rom"));

  const folder = mkdtempSync(join(tmpdir(), "subpixel-bench-"));
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  const gcc = medianMs(() => romOfProject(folder, "-mthumb -O2", false));
  rmSync(folder, { recursive: true });
  console.log(
    `\nA ROM of ${lines} lines takes ${ours.toFixed(0)} ms, and ${gcc.toFixed(0)} ms by GCC.`,
  );
  printLimited("The ratio", ours / gcc, limits.buildRatio);
}

console.log(execFileSync("arm-none-eabi-gcc", ["--version"], { encoding: "utf8" }).split("\n")[0]);
for (const placement of placements) compareCycles(placement);
compareBuilding();
