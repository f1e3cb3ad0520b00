// A range that is written in some other way than LOW..HIGH. C would take 0-120 for a subtraction.

import { masked, plainC } from "./c-text.ts";

const end = String.raw`-?(?:\d+\.\d+|\w+)`;
const between = String.raw` ?(?:[-‐–—ー:]|\.\.[.<=]|から) ?| to `;
const range = new RegExp(`^(${end})(${between})(${end})(?:まで)?$`);

/** Nobody writes 0-120 for -120. They do write 240-16, or n-1. */
function isSubtraction(low: string, sign: string, high: string): boolean {
  if (sign.trim() !== "-") return false;
  const [from, to] = [Number(low), Number(high)];
  if (Number.isNaN(from)) return low !== `-${high}`;
  return Number.isNaN(to) ? from > 1 || (from !== 0 && sign !== "-") : from > to;
}

/** What to tell the author, if a value or a member of one is such a range. */
export function mistakenRangeIn(text: string): string | undefined {
  for (const value of masked(plainC(text)).split(/[{},]|(?<!\.)=/)) {
    const [found, low = "", sign = "", high = ""] = range.exec(value.trim()) ?? [];
    // A number such as 1e-3 has a minus of its own.
    if (found === undefined || !Number.isNaN(Number(found.replace(/f$/i, "")))) continue;
    if (isSubtraction(low, sign, high)) continue;
    const otherwise = sign.trim() === "-" ? ` For a subtraction, write (${found}).` : "";
    return `“${found}” is not a range. Write ${low}..${high}, which includes both ends.${otherwise}`;
  }
  return undefined;
}
