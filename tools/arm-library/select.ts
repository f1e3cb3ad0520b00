// Takes from the archives the sections that some routines need, as a linker would.

import {
  type ElfRelocation,
  type ElfSection,
  type ElfSymbol,
  itemOf,
  type ObjectFile,
} from "./elf.ts";
import { ofRunTime, renamed } from "./wanted.ts";

/** In the order of the enumerations in src/cc/arm/section.hpp. */
export const symbolKinds = ["data", "thumb", "arm"] as const;
export const relocationKinds = ["word", "thumbCall", "armBranch"] as const;

export interface Section {
  isWritable: boolean;
  alignment: number;
  bytes: Buffer;
  zeros: number;
  symbols: { name: string; offset: number; kind: (typeof symbolKinds)[number] }[];
  relocations: { kind: (typeof relocationKinds)[number]; offset: number; symbol: string }[];
}

/** By the numbers of ARM's ELF standard. */
const relocationTypes = new Map<number, (typeof relocationKinds)[number]>([
  [2, "word"],
  [10, "thumbCall"],
  [28, "armBranch"],
  [29, "armBranch"],
]);
/** It only marks a BX, for processors that have none. */
const bxMarker = 40;

interface Definition {
  file: ObjectFile;
  symbol: ElfSymbol;
}

function definitionsIn(files: ObjectFile[]): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const file of files) {
    for (const symbol of file.sections.flatMap((section) => section.symbols)) {
      const earlier = definitions.get(symbol.name)?.symbol;
      const isBetter = !earlier || (earlier.binding === "weak" && symbol.binding === "global");
      if (symbol.binding !== "local" && isBetter) definitions.set(symbol.name, { file, symbol });
    }
  }
  return definitions;
}

/** The linker takes a branch to go to its symbol, with nothing added. */
function goesStraightToSymbol(bytes: Buffer, { offset, type }: ElfRelocation): boolean {
  const instruction = bytes.readUInt32LE(offset);
  return type === 10 ? instruction === 0xfffef7ff : (instruction & 0xffffff) === 0xfffffe;
}

/** A name that is private to a file becomes a number, after `privatePrefix`. */
export function select(files: ObjectFile[], wanted: string[], privatePrefix: string): Section[] {
  const definitions = definitionsIn(files);
  const taken = new Map<ElfSection, Section>();
  const names = new Map<ElfSymbol, string>();
  let privateCount = 0;

  function takeNamed(name: string): string {
    if (ofRunTime.has(name)) return renamed.get(name) ?? name;
    const definition = definitions.get(name);
    if (definition === undefined) throw new Error(`${name} is in none of the libraries`);
    return take(definition);
  }

  function take({ file, symbol }: Definition): string {
    const known = names.get(symbol);
    if (known !== undefined) return known;
    const name =
      symbol.binding === "local"
        ? `${privatePrefix}${privateCount++}`
        : (renamed.get(symbol.name) ?? symbol.name);
    names.set(symbol, name);

    const source = itemOf(file.sections, symbol.section);
    const isNew = !taken.has(source);
    const section: Section = taken.get(source) ?? { ...source, symbols: [], relocations: [] };
    taken.set(source, section);
    const isThumb = symbol.isFunction && symbol.value % 2 === 1;
    const kind = isThumb ? "thumb" : symbol.isFunction ? "arm" : "data";
    section.symbols.push({ name, offset: symbol.value - Number(isThumb), kind });
    if (isNew) follow(file, source, section);
    return name;
  }

  function follow(file: ObjectFile, source: ElfSection, section: Section): void {
    for (const relocation of source.relocations.filter(({ type }) => type !== bxMarker)) {
      const { offset, type, symbol } = relocation;
      const kind = relocationTypes.get(type);
      if (!kind || (kind !== "word" && !goesStraightToSymbol(source.bytes, relocation))) {
        throw new Error(`${file.name} has a relocation of type ${type} that cannot be packed`);
      }
      const name = symbol.binding === "local" ? take({ file, symbol }) : takeNamed(symbol.name);
      section.relocations.push({ kind, offset, symbol: name });
    }
  }

  wanted.forEach(takeNamed);
  return [...taken.values()];
}
