// Reads as much of ar archives and 32-bit ELF object files as linking needs.

export interface ElfSymbol {
  name: string;
  /** With bit 0 set for a Thumb function. */
  value: number;
  /** The number of its section, or 0 if another file defines it. */
  section: number;
  isFunction: boolean;
  binding: "local" | "global" | "weak";
}

export interface ElfRelocation {
  offset: number;
  type: number;
  symbol: ElfSymbol;
}

export interface ElfSection {
  isWritable: boolean;
  alignment: number;
  bytes: Buffer;
  zeros: number;
  symbols: ElfSymbol[];
  relocations: ElfRelocation[];
}

export interface ObjectFile {
  name: string;
  /** By their numbers. */
  sections: ElfSection[];
}

const sectionType = { symbols: 2, zeros: 8, relocations: 9 };
const bindings = ["local", "global", "weak"] as const;

export function itemOf<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new Error("an object file refers to something that it lacks");
  return item;
}

function records(bytes: Buffer, size: number): Buffer[] {
  return Array.from({ length: bytes.length / size }, (_, i) =>
    bytes.subarray(i * size, (i + 1) * size),
  );
}

function textAt(bytes: Buffer, start: number, end: string): string {
  return bytes.toString("latin1", start, bytes.indexOf(end, start));
}

function sectionsOf(file: Buffer): ElfSection[] {
  const start = file.readUInt32LE(32);
  const headers = records(file.subarray(start, start + 40 * file.readUInt16LE(48)), 40).map(
    (header) => {
      const word = (index: number): number => header.readUInt32LE(4 * index);
      const [type, offset, size] = [word(1), word(4), word(5)];
      const bytes = file.subarray(offset, type === sectionType.zeros ? offset : offset + size);
      return {
        type,
        flags: word(2),
        size,
        link: word(6),
        info: word(7),
        alignment: word(8),
        bytes,
      };
    },
  );
  const table = headers.find((header) => header.type === sectionType.symbols);
  if (table === undefined) return [];
  const symbols = records(table.bytes, 16).map((entry) => ({
    name: textAt(itemOf(headers, table.link).bytes, entry.readUInt32LE(0), "\0"),
    value: entry.readUInt32LE(4),
    section: entry.readUInt16LE(14),
    isFunction: (entry.readUInt8(12) & 15) === 2,
    binding: itemOf(bindings, entry.readUInt8(12) >> 4),
  }));
  return headers.map((header, number) => ({
    isWritable: (header.flags & 1) !== 0,
    alignment: Math.max(1, header.alignment),
    bytes: header.bytes,
    zeros: header.size - header.bytes.length,
    symbols: number === 0 ? [] : symbols.filter((symbol) => symbol.section === number),
    relocations: headers
      .filter((other) => other.type === sectionType.relocations && other.info === number)
      .flatMap((other) => records(other.bytes, 8))
      .map((entry) => ({
        offset: entry.readUInt32LE(0),
        type: entry.readUInt8(4),
        symbol: itemOf(symbols, entry.readUInt32LE(4) >>> 8),
      })),
  }));
}

export function objectFilesIn(archive: Buffer): ObjectFile[] {
  const signature = "!<arch>\n";
  if (archive.toString("latin1", 0, signature.length) !== signature) {
    throw new Error("it is not an archive of object files");
  }
  const files: ObjectFile[] = [];
  let longNames = archive;
  for (let at = signature.length; at < archive.length;) {
    const name = archive.toString("latin1", at, at + 16).trim();
    const size = Number(archive.toString("latin1", at + 48, at + 58));
    const bytes = archive.subarray(at + 60, at + 60 + size);
    at += 60 + size + (size % 2);
    if (name === "//") longNames = bytes;
    if (bytes.toString("latin1", 0, 4) !== "\x7fELF") continue;
    files.push({
      name: name.startsWith("/") ? textAt(longNames, Number(name.slice(1)), "/") : name,
      sections: sectionsOf(bytes),
    });
  }
  return files;
}
