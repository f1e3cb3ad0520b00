// The one place where the bytes of a user's file become text.

import Encoding from "encoding-japanese";

const escape = 0x1b;

/** UTF-8, UTF-16, Shift_JIS or EUC-JP, with or without a byte order mark. Others read as Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  // Left to itself, the library misreads UTF-8 that has a NUL or a terminal's colour codes in it.
  const evidence = bytes.includes(escape) ? bytes.filter((byte) => byte !== escape) : bytes;
  const from = Encoding.detect(evidence, ["UTF8", "UTF16", "EUCJP", "SJIS"]) || "UNICODE";
  return Encoding.convert(bytes, { from, to: "UNICODE", type: "string" }).replace(/^\uFEFF/, "");
}
