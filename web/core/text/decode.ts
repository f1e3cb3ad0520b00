// The one place where the bytes of a user's file become text.

import Encoding from "encoding-japanese";

const escape = 0x1b;

/** From the library's names to TextDecoder's. */
const labels: Record<string, string> = {
  UTF8: "utf-8",
  UTF16LE: "utf-16le",
  UTF16BE: "utf-16be",
  EUCJP: "euc-jp",
  SJIS: "shift_jis",
};

/** UTF-8, UTF-16, Shift_JIS or EUC-JP, with or without a byte order mark. Others read as Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  // Left to itself, the library misreads UTF-8 that has a NUL or a terminal's colour codes in it.
  const evidence = bytes.includes(escape) ? bytes.filter((byte) => byte !== escape) : bytes;
  const found = Encoding.detect(evidence, Object.keys(labels));
  return found ? new TextDecoder(labels[found]).decode(bytes) : Encoding.codeToString(bytes);
}
