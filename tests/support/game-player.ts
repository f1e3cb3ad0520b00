// Plays the finished block breaker in native mGBA, knowing only what is on its screen.

import { type Ask, playRom, readScreen } from "../../tools/gba/rom.ts";

const [keyA, keyRight, keyLeft] = [0x01, 0x10, 0x20];
const hidden = 0x0200;
const lettersColor = 24 | (28 << 5) | (31 << 10);
// Five minutes.
const mostFrames = 18_000;

async function rowsOf(ask: Ask, top: number, count: number) {
  return readScreen(await ask(`dump ${0x06000000 + 480 * top} ${480 * count}`));
}

/** As five lines of dots, of which each is 2 × 2 pixels. */
async function messageOf(ask: Ask): Promise<string[]> {
  const pixels = await rowsOf(ask, 116, 10);
  const lines = [0, 2, 4, 6, 8].map((y) =>
    Array.from({ length: 120 }, (_, x) =>
      pixels[240 * y + 2 * x + 1] === lettersColor ? "#" : " ",
    ),
  );
  const left = Math.min(...lines.map((line) => line.indexOf("#")));
  return lines.map((line) => line.slice(left).join("").trimEnd());
}

export const youWin = [
  "#   #  ###  #   #       #   #  ###  #   #",
  " # #  #   # #   #       #   #   #   ##  #",
  "  #   #   # #   #       # # #   #   # # #",
  "  #   #   # #   #       ## ##   #   #  ##",
  "  #    ###   ###        #   #  ###  #   #",
];

/** Uses only A, Left and Right, and stops when the game first does. */
export function playToTheEnd(rom: Uint8Array) {
  return playRom(rom, async (ask) => {
    await ask("run 30", `keys ${keyA}`, "run 3", "dump 0 1");
    let [keys, frames, bounces, wasLow] = [0, 0, 0, true];
    for (; frames < mostFrames; frames++) {
      const sprites = await ask(`keys ${keys}`, "run 1", "dump 0x07000000 16");
      // The mascot is back.
      if (!(sprites.readUInt16LE(8) & hidden)) break;
      const [y, x] = [sprites.readUInt8(0), sprites.readUInt16LE(2) & 0x1ff];
      const racket = (await rowsOf(ask, 151, 1)).indexOf(0x7fff);
      if (y > 130 && !wasLow) bounces++;
      wasLow = y > 130;
      // Each return comes off another part of the racket, so that the ball gets everywhere.
      const gap = x - [16, 4, 28, 10, 22, 1, 31][bounces % 7] - racket;
      keys = gap > 1 ? keyRight : gap < -1 ? keyLeft : 0;
    }
    await ask("keys 0", "run 3", "dump 0 1");
    const field = await rowsOf(ask, 24, 34);
    const middleOf = (block) =>
      field[240 * (5 + 12 * Math.floor(block / 9)) + 16 + 26 * (block % 9)];
    const spark = 31 | (27 << 5) | (13 << 10);
    const blocks = Array.from({ length: 27 }, (_, block) => middleOf(block));
    const blocksLeft = blocks.filter((color) => color !== 0 && color !== spark).length;
    return { frames, blocksLeft, message: await messageOf(ask) };
  });
}
