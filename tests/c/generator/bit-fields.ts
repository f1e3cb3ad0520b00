import type { Random } from "./random.ts";

export const fieldCount = 6;
/** With the widest bit-field of each. GCC has arithmetic of its own for those past 32 bits. */
const fieldTypes: [string, number][] = [
  ["bool", 1],
  ["int8_t", 8],
  ["uint8_t", 8],
  ["short", 16],
  ["uint16_t", 16],
  ["int", 32],
  ["unsigned", 32],
  ["int64_t", 32],
  ["uint64_t", 32],
];

/** A struct of bit-fields and whole members, laid out in one of GCC's ways. */
export function fieldsStruct(random: Random): string {
  const members = random.times(fieldCount, (i) => {
    const [type, widest] = random.pick(fieldTypes);
    const width = random.below(4) === 0 ? "" : ` : ${1 + random.below(widest)}`;
    const attribute = random.pick(["packed", "aligned(2)", "aligned(8)", "", "", "", "", "", ""]);
    const gap =
      random.below(6) === 0 ? ` ${type} : ${random.pick([0, random.below(widest)])};` : "";
    return `${random.pick(["volatile ", "", ""])}${type} b${i}${width} __attribute__((${attribute}));${gap}`;
  });
  const attribute = random.pick(["packed", "packed, aligned(4)", "", "", ""]);
  const packing = random.pick(["1", "2", "4", "", "", "", "", ""]);
  const definition = `struct __attribute__((${attribute})) Fields { ${members.join(" ")} };`;
  return `#pragma pack(${packing})\n${definition}\n#pragma pack()`;
}
