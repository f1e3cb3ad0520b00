// The little of WebAssembly's binary format that it takes to list a module's functions and name them.

const sectionIds = { custom: 0, code: 10 };
const headerLength = 8;

class Reader {
  private at = 0;

  constructor(private readonly bytes: Buffer) {}

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  /** LEB128: seven bits a byte, lowest first. The top bit says that more follow. */
  number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes.readUInt8(this.at++);
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  /** Bytes that follow their own count. */
  block(): Buffer {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

function encodedNumber(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encodedNumber(value >> 7)];
}

function encodedBlock(bytes: number[]): number[] {
  return [...encodedNumber(bytes.length), ...bytes];
}

function encodedText(text: string): number[] {
  return encodedBlock([...Buffer.from(text)]);
}

/** The code of each function that the module defines. */
export function functionBodies(module: Buffer): Buffer[] {
  const sections = new Reader(module.subarray(headerLength));
  while (!sections.isAtEnd) {
    const id = sections.number();
    const content = new Reader(sections.block());
    if (id === sectionIds.code)
      return Array.from({ length: content.number() }, () => content.block());
  }
  return [];
}

/** `names` go with `functionBodies`. The module must have no names yet. */
export function withFunctionNames(module: Buffer, names: string[]): Buffer {
  // Imported functions have the first indices.
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(module)));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const entries = names.flatMap((name, at) => [...encodedNumber(first + at), ...encodedText(name)]);
  const functionNames = [1, ...encodedBlock([...encodedNumber(names.length), ...entries])];
  const section = [sectionIds.custom, ...encodedBlock([...encodedText("name"), ...functionNames])];
  return Buffer.concat([module, Buffer.from(section)]);
}
