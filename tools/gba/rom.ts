// Runs the ROM in mGBA, and reads its report (src/rom/memory.hpp) and its screen.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { paths } from "../../web/node/paths.ts";

const runner = join(paths.root, "build/gba/gba-runner");
const reportAddress = 0x02000000;
const screenPixels = 240 * 160;

export const measureScene = 3;

export const commands = {
  /** Memory holds anything at all until the ROM has started. */
  untilFrame: (frame: number): string => `run 1 until ${reportAddress} ${frame}`,
  report: `dump ${reportAddress} 1140`,
  screen: `dump 0x06000000 ${2 * screenPixels}`,
};

/** Returns what each command printed. */
export function runRom(rom: Uint8Array, ...script: string[]): Buffer[] {
  const folder = mkdtempSync(join(tmpdir(), "subpixel-gba-"));
  try {
    const file = join(folder, "test.gba");
    writeFileSync(file, rom);
    const output = execFileSync(runner, [file, ...script.join(" ").split(" ")], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    return output
      .split("\n")
      .slice(0, -1)
      .map((line) => Buffer.from(line, "hex"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gives commands of which only the last prints, and returns what that printed. */
export type Ask = (...script: string[]) => Promise<Buffer>;

/** For a player who looks at the game before choosing the next keys. */
export async function playRom<Result>(
  rom: Uint8Array,
  play: (ask: Ask) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "subpixel-gba-"));
  const file = join(folder, "test.gba");
  writeFileSync(file, rom);
  const child = spawn(runner, [file, "listen"], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  try {
    return await play(async (...script) => {
      child.stdin.write(`${script.join(" ")}\n`);
      const line = await lines.next();
      if (line.done) throw new Error("mGBA has stopped.");
      return Buffer.from(line.value, "hex");
    });
  } finally {
    child.kill();
    rmSync(folder, { recursive: true });
  }
}

/** A copy, with the two words after the mark changed (src/engine/rom_settings.hpp). */
export function withTestSettings(rom: Uint8Array, lastFrame: number, scene?: number): Buffer {
  const copy = Buffer.from(rom);
  const start = copy.indexOf("SUBPIXEL-PARAMS") + 16;
  copy.writeInt32LE(lastFrame, start);
  if (scene !== undefined) copy.writeInt32LE(scene, start + 4);
  return copy;
}

export interface Report {
  frames: number;
  /** The scene, the number type, the placement and the count of balls. */
  settings: number[];
  /** The one ball's x and y in each number type, as the motion lab reports them. */
  positions: Record<string, number[]>;
  measured: number[];
}

export function readReport(bytes: Buffer = Buffer.alloc(0)): Report {
  const word = (index: number): number => bytes.readInt32LE(4 * index);
  const exact = (q: number): number => (word(q) * word(q + 3) + word(q + 1)) / word(q + 3);
  return {
    frames: word(0),
    settings: [1, 2, 3, 4].map(word),
    positions: {
      int: [5, 7].map(word),
      fixed: [9, 11].map((index) => word(index) / 2 ** word(25)),
      float: [13, 15].map((index) => bytes.readFloatLE(4 * index)),
      dda: [17, 21].map(exact),
    },
    measured: Array.from({ length: Math.min(word(28), 256) }, (_, index) => word(29 + index) / 100),
  };
}

export function readScreen(bytes: Buffer = Buffer.alloc(0)): Uint16Array {
  return new Uint16Array(new Uint8Array(bytes).buffer);
}
