// A function takes only so many arguments.
const pieceLength = 8192;

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += pieceLength)
    binary += String.fromCharCode(...bytes.subarray(start, start + pieceLength));
  return btoa(binary);
}

/** For an address. */
export function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Takes either form. Undefined if it is neither. */
export function fromBase64(text: string): Uint8Array | undefined {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    return undefined;
  }
}
