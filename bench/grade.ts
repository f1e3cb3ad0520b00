// Times the whole of `subpixel grade`, from its start to its last page, on two courses and two sizes of class.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { paths } from "../web/node/paths.ts";
import { everyKind, type Exercise, onlyPrograms, writeClass, writeCourse } from "./marked-class.ts";

const limits = { seconds: 60, growth: 12 };

function secondsFor(exercises: Exercise[], size: number): number {
  const folder = mkdtempSync(join(tmpdir(), "subpixel-grade-"));
  const [handIns, csv] = [join(folder, "class"), join(folder, "marks.csv")];
  writeCourse(folder, exercises);
  writeClass(handIns, exercises, size);
  const command = [join(paths.web, "node/cli/main.ts"), "grade", folder, handIns, "--csv", csv];
  const start = performance.now();
  execFileSync(process.execPath, ["--import", "tsx", ...command]);
  const seconds = (performance.now() - start) / 1000;

  const rows = parse<Record<string, string>>(readFileSync(csv), { bom: true, columns: true });
  rmSync(folder, { recursive: true });
  // Each task is right in three hand-ins of every four.
  const shares = rows.map(({ total, possible }) => Number(total) / Number(possible));
  if (Math.abs(shares.reduce((sum, share) => sum + share, 0) / size - 0.75) > 1e-9)
    throw new Error("The marks are not those of the class.");
  return seconds;
}

console.log("\nMarking hand-ins of 20 tasks\n");
const small = secondsFor(everyKind, 60);
console.log(`60: ${small.toFixed(1)} s (limit ${limits.seconds} s)`);
const programs = secondsFor(onlyPrograms, 60);
console.log(`60, all programs: ${programs.toFixed(1)} s (limit ${limits.seconds} s)`);
const large = secondsFor(everyKind, 600);
console.log(
  `600: ${large.toFixed(1)} s, which is ${(large / small).toFixed(1)} times as long as 60 (limit ${limits.growth})`,
);
if (Math.max(small, programs) > limits.seconds || large / small > limits.growth)
  process.exitCode = 1;
