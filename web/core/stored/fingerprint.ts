export const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** FNV-1a, as a signed number. The engine knows its messages' keys by it too. */
export function fnvHash(content: string | Uint8Array): number {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash;
}

/** Five base64url digits. They are stored, so this may never change. */
export function fingerprint(content: string | Uint8Array): string {
  const hash = fnvHash(content);
  return [2, 8, 14, 20, 26].map((shift) => base64Digits.charAt((hash >>> shift) & 63)).join("");
}
