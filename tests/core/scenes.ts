// Programs that fill the video memory with noise and then set some registers, for mGBA to draw.

import { Video } from "../../web/core/machine/video.ts";
import { runFor, session, workbench } from "../c/interpreter.ts";

/** `writes` are pairs of an address and a 16-bit value. A quarter of the noise is transparent. */
export function showScene(writes: number[][]) {
  const source = `
    #define AT(address) (*(volatile unsigned short*)(address))
    unsigned seed = 1;
    unsigned noise(void) { return (seed = seed * 1664525u + 1013904223u) >> 16; }
    int main(void) {
      for (int at = 0; at < 0x400; at += 2) AT(0x05000000 + at) = noise();
      for (int at = 0; at < 0x400; at += 2) AT(0x07000000 + at) = 0x0200;
      for (int at = 0; at < 0x18000; at += 2) AT(0x06000000 + at) = noise() % 4 ? noise() : 0;
      ${writes.map(([address, value]) => `AT(${address}) = ${value & 0xffff};`).join("\n")}
      while (1) {}
    }`;
  const { error } = runFor(3, source);
  if (error) throw new Error(JSON.stringify(error));
  return { video: new Video(workbench.peek), screen: session.pixels() };
}

/** The first few pixels of the screen that are not as expected. */
export function differences(screen: Uint16Array, expected: (x: number, y: number) => number) {
  const found = [];
  for (let at = 0; at < screen.length && found.length < 3; at++) {
    const [x, y] = [at % 240, Math.floor(at / 240)];
    if (screen[at] !== expected(x, y)) found.push({ x, y, shown: screen[at], not: expected(x, y) });
  }
  return found;
}
