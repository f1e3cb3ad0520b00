// Packs the routines of libgcc and newlib that programs can need, for src/cc/arm/linker/library.cpp.
// Usage: pack.ts OUTPUT THUMB_LIBM THUMB_LIBC THUMB_LIBGCC ARM_LIBM ARM_LIBC ARM_LIBGCC

import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type ObjectFile, objectFilesIn } from "./elf.ts";
import { relocationKinds, select, symbolKinds, type Section } from "./select.ts";
import { quickRoutines, routines } from "./wanted.ts";

const signature = "Subpixel ARM library 1\n";
const flag = { writable: 1, usual: 2, quick: 4 };

/** Seven bits a byte, the lowest first. */
function number(value: number): Buffer {
  return value < 128
    ? Buffer.of(value)
    : Buffer.concat([Buffer.of(128 + (value % 128)), number(value >>> 7)]);
}

function list<Item>(items: Item[], write: (item: Item, index: number) => Buffer[]): Buffer {
  return Buffer.concat([number(items.length), ...items.flatMap(write)]);
}

/** The tables come before all of the code, since like compresses best beside like. */
function packed(sections: Map<Section, number>): Buffer {
  const names: string[] = [];
  const name = (text: string): Buffer =>
    number(names.includes(text) ? names.indexOf(text) : names.push(text) - 1);
  const tables = list([...sections], ([section, flags]) => [
    number(flags | (section.isWritable ? flag.writable : 0)),
    ...[section.alignment, section.bytes.length, section.zeros].map(number),
    list(section.symbols, (symbol) => [
      name(symbol.name),
      number(symbol.offset),
      number(symbolKinds.indexOf(symbol.kind)),
    ]),
    list(
      section.relocations.sort((a, b) => a.offset - b.offset),
      ({ kind, offset, symbol }, index) => [
        number(relocationKinds.indexOf(kind)),
        number(offset - (section.relocations[index - 1]?.offset ?? 0)),
        name(symbol),
      ],
    ),
  ]);
  return Buffer.concat([
    Buffer.from(signature),
    list(names, (text) => [number(text.length), Buffer.from(text)]),
    tables,
    ...[...sections.keys()].map((section) => section.bytes),
  ]);
}

function pack(archives: string[]): Buffer {
  const filesOf = (paths: string[]): ObjectFile[] =>
    paths.flatMap((path) => objectFilesIn(readFileSync(path)));
  const usual = select(filesOf(archives.slice(0, 3)), routines, ".t");
  const quick = select(filesOf(archives.slice(3)), quickRoutines, ".a");
  const sections = new Map(usual.map((section) => [section, flag.usual]));
  for (const section of quick) {
    // libgcc's assembly is the same ARM code in both.
    const twin = usual.find((other) => isDeepStrictEqual(other, section));
    sections.set(twin ?? section, flag.quick | (twin ? flag.usual : 0));
  }
  return packed(sections);
}

const [output = "", ...archives] = process.argv.slice(2);
try {
  writeFileSync(output, pack(archives));
} catch (error) {
  console.error(`The ARM libraries could not be packed: ${(error as Error).message}.`);
  process.exitCode = 1;
}
