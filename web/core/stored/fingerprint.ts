export const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Five base64url digits from FNV-1a. They are stored, so this may never change. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return [2, 8, 14, 20, 26].map((shift) => base64Digits.charAt((hash >>> shift) & 63)).join("");
}
