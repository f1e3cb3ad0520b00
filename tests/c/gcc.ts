// The reference: programs built by arm-none-eabi-gcc with newlib, and run in mGBA.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { runRom } from "../../tools/gba/rom.ts";
import { paths } from "../../web/node/paths.ts";
import { filesIn } from "./project-files.ts";

const here = import.meta.dirname;
const flags =
  "-mcpu=arm7tdmi -mthumb-interwork -mfloat-abi=soft -std=gnu17 -ffp-contract=off -w".split(" ");
const romScript = join(paths.source, "rom/rom.ld");
const reportBytes = { head: 8, cycles: 1024, text: 100_000 };

export function sourcesIn(folder: string): Map<string, string> {
  const names = readdirSync(folder).filter((name) => name.endsWith(".c"));
  return new Map(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** The text of one file, or of each of a project's by its path. */
export type Source = string | Record<string, string>;

class Build {
  private readonly folder = mkdtempSync(join(tmpdir(), "subpixel-gcc-"));

  tool(name: string, ...words: string[]) {
    execFileSync(`arm-none-eabi-${name}`, name === "gcc" ? [...flags, ...words] : words, {
      cwd: this.folder,
    });
  }

  /** Each keeps all of its names to itself, but for main. Returns the names that those are given. */
  compile(sources: Source[], ...options: string[]): string[] {
    const names = sources.map((_, index) => `program${index}`);
    const singles: string[] = [];
    sources.forEach((source, index) => {
      if (typeof source !== "string")
        return this.compileProject(`program${index}`, source, options);
      writeFileSync(join(this.folder, `${names[index]}.c`), source);
      singles.push(`${names[index]}.c`);
    });
    writeFileSync(
      join(this.folder, "programs.inc"),
      names.map((name) => `PROGRAM(${name})\n`).join(""),
    );
    if (singles.length > 0) this.tool("gcc", ...options, "-c", ...singles);
    for (const name of names) {
      this.tool(
        "objcopy",
        "--redefine-sym",
        `main=${name}`,
        "--keep-global-symbol",
        name,
        `${name}.o`,
      );
    }
    return names;
  }

  /** Into one object file, in which the common symbols have been given their places. */
  private compileProject(name: string, files: Record<string, string>, options: string[]) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name, path)), { recursive: true });
      writeFileSync(join(this.folder, name, path), text);
    }
    const units = Object.keys(files).filter((path) => path.endsWith(".c"));
    const joined = [
      "-fcommon",
      `-I${name}/include`,
      "-nostdlib",
      "-r",
      "-Wl,-d",
      "-o",
      `${name}.o`,
    ];
    const quiet = ["-Wno-psabi", "-Wno-packed-bitfield-compat"];
    this.tool("gcc", ...options, ...quiet, ...joined, ...units.map((path) => join(name, path)));
  }

  link(script: string, ...words: string[]): Buffer {
    const start = join(paths.source, "rom/start.s");
    this.tool(
      "gcc",
      "-mthumb",
      "-O2",
      "-I.",
      "-nostartfiles",
      "--specs=nosys.specs",
      "-T",
      script,
      start,
      ...words,
      "-lm",
      "-Wl,--gc-sections,--no-warn-rwx-segments",
      "-o",
      "rom.elf",
    );
    this.tool("objcopy", "--output-target", "binary", "rom.elf", "rom.gba");
    return readFileSync(join(this.folder, "rom.gba"));
  }

  static with<Result>(use: (build: Build) => Result): Result {
    const build = new Build();
    try {
      return use(build);
    } finally {
      rmSync(build.folder, { recursive: true });
    }
  }
}

function reportOf(rom: Buffer): Buffer {
  const { head, cycles, text } = reportBytes;
  const script = `run 1 until 0x02000000 1 dump 0x02000000 ${head + cycles + text}`;
  return Buffer.concat(runRom(rom, script));
}

export function printedByGcc(sources: Source[]): string[] {
  const report = Build.with((build) => {
    const objects = build.compile(sources, "-mthumb", "-O0").map((name) => `${name}.o`);
    return reportOf(
      build.link(
        join(here, "roomy.ld"),
        "-DPRINTS",
        "-Wl,--wrap=exit",
        join(here, "runner.c"),
        ...objects,
      ),
    );
  });
  const start = reportBytes.head + reportBytes.cycles;
  return report.toString("utf8", start, start + report.readUInt32LE(4)).split("\f");
}

/** How long each main takes, and what it returns. */
export function runsInMgba(sources: string[], placement: string, level = "-O2") {
  const report = Build.with((build) => {
    const instructions = placement === "iwram" ? "-marm" : "-mthumb";
    const names = build.compile(sources, instructions, level);
    // The link script knows this name. The library's routines go with the programs.
    const whole = placement === "iwram" ? "in_iwram.o" : "in_rom.o";
    const kept = names.map((name) => `-Wl,--undefined=${name}`);
    build.tool(
      "gcc",
      instructions,
      "-r",
      "-nostdlib",
      "-Wl,--gc-sections",
      ...kept,
      ...names.map((name) => `${name}.o`),
      "-lm",
      "-lc",
      "-lgcc",
      "-o",
      whole,
    );
    return reportOf(
      build.link(
        romScript,
        // newlib's sprintf names the heap, though it takes nothing from it.
        "-Wl,--defsym=end=0x02030000",
        `-DWAIT_STATES=${placement === "rom-fast" ? 0x4317 : 0}`,
        join(here, "runner.c"),
        whole,
      ),
    );
  });
  return sources.map((_, index) => ({
    cycles: report.readUInt32LE(reportBytes.head + 8 * index),
    result: report.readUInt32LE(reportBytes.head + 8 * index + 4),
  }));
}

export function cyclesInMgba(sources: string[], placement: string, level = "-O2"): number[] {
  return runsInMgba(sources, placement, level).map(({ cycles }) => cycles);
}

/** One bare-metal program, as it is. */
export function romOf(file: string): Buffer {
  return Build.with((build) => build.link(romScript, file));
}

/** Each C file is compiled, unless another includes it. */
export function romOfProject(folder: string, options: string, isMultiboot: boolean): Buffer {
  const files = filesIn(folder);
  const isIncluded = (path: string) =>
    Object.values(files).some((text) => text.includes(`#include "${path}"`));
  const units = Object.keys(files).filter((path) => path.endsWith(".c") && !isIncluded(path));
  const headers = [folder, join(folder, "include"), join(paths.source, "runtime")];
  return Build.with((build) =>
    build.link(
      join(here, isMultiboot ? "link/multiboot.ld" : "link/cartridge.ld"),
      ...options.split(" "),
      ...headers.map((path) => `-I${path}`),
      "-Wl,--wrap=main",
      join(here, "link/start.c"),
      ...units.map((path) => join(folder, path)),
    ),
  );
}
