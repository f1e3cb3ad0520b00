// The cost table's text, from a new measurement. Its shape is Costs in src/engine/costs.hpp.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../web/node/paths.ts";
import { commands, measureScene, readReport, runRom, withTestSettings } from "./rom.ts";

export const costTablePath = join(paths.source, "engine/cost_table.inc");

const placements = ["Thumb in ROM", "Thumb in ROM, with fast wait states", "ARM in IWRAM"];
const lineLengths = 11;

export function measureCosts(): string {
  const rom = withTestSettings(readFileSync(paths.rom), 0, measureScene);
  const { measured } = readReport(runRom(rom, commands.untilFrame(1), commands.report)[0]);
  const row = (length: number): string => {
    const figures = measured.splice(0, length).map((cycles) => cycles.toFixed(1));
    return `{${figures.join(", ")}}`;
  };
  const rows = (count: number, length: number): string =>
    `{${Array.from({ length: count }, () => row(length)).join(",\n   ")}}`;

  const tables = placements.map(
    (name) =>
      `// ${name}\n{.ball_step = ${row(4)},\n .swarm =\n  ${rows(4, 3)},\n .lines =\n  ${rows(3, lineLengths)},\n .operations = ${row(8)},\n .further_operations = ${row(13)}},\n`,
  );
  if (measured.length > 0) throw new Error("The ROM measured more than the table has room for.");
  return `// Cycles, measured in mGBA. Written by \`make costs\`: do not edit.\n${tables.join("")}`;
}
