// src/hardware/processor/step.hpp chooses mGBA's function for an instruction in a way of its own.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { runRom } from "../../tools/gba/rom.ts";
import { romOfProject } from "./gcc.ts";
import { gba, session, workbench } from "./interpreter.ts";

const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);

/** A constant, and r2 shifted in each way by 0, by 7 and by r3. */
const lastOperands = [
  0x020000ff,
  0x020002f1,
  ...numbers(4).flatMap((kind) => [0x002, 0x382, 0x312].map((count) => count | (kind << 5))),
];
const isComparison = (operation: number) => operation >> 2 === 2;

/** Each sets r0 from r1 and its last operand. */
const arithmetic = numbers(16).flatMap((operation) =>
  (isComparison(operation) ? [1] : [0, 1]).flatMap((setsFlags) =>
    lastOperands.map((last) => 0xe0010000 + (operation << 21) + (setsFlags << 20) + last),
  ),
);
const conditionalAdds = numbers(16).map((condition) => condition * 2 ** 28 + 0x02810001);

// After each instruction, r4 takes in r0 and the flags.
const lines = [...arithmetic, ...conditionalAdds].map(
  (opcode) =>
    `"msr cpsr_f, %1; .word ${opcode}; mrs r5, cpsr; add r4, r0, r4, ror #5; eor r4, r4, r5;"`,
);

const sumsAddress = 0x02030000;
const source = `int main(void) {
    volatile unsigned* sums = (unsigned*)${sumsAddress};
    for (unsigned flags = 0; flags < 16; flags++) {
      register unsigned sum asm("r4") = 0;
      register unsigned a asm("r1") = flags * 0x2468ACE1, b asm("r2") = flags * 0x9E3779B9;
      register unsigned count asm("r3") = 4 * flags;
      asm volatile("mov r0, #0;" ${lines.join("\n")}
                   : "+r"(sum) : "r"(flags << 28), "r"(a), "r"(b), "r"(count) : "r0", "r5", "cc");
      sums[flags] = sum;
    }
  }`;

test("every form of arithmetic and every condition gives what it gives in native mGBA", () => {
  const folder = mkdtempSync(join(tmpdir(), "subpixel-arm-"));
  writeFileSync(join(folder, "main.c"), source);
  const rom = romOfProject(folder, "-marm -O", false);
  rmSync(folder, { recursive: true });
  const native = runRom(rom, `run 10 dump ${sumsAddress} 64`)[0];
  assert.equal(new Set(numbers(16).map((flags) => native.readUInt32LE(4 * flags))).size, 16);

  session.open("code", [["machine", "gba"]]);
  gba.runGuest(rom, "guest.gba");
  session.reset();
  session.step("10");
  while (session.catchUp());
  assert.deepEqual(Buffer.from(workbench.peek(sumsAddress, 64)), native);
});
