// The one place where the bytes of a user's file become text.

import Encoding from "encoding-japanese";

/** UTF-8, UTF-16, Shift_JIS or EUC-JP, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return Encoding.convert(bytes, { to: "UNICODE", type: "string" }).replace(/^\uFEFF/, "");
}
