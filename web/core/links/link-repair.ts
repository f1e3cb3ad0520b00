// Undoes what mail programs and course sites do to a link.

// Added to an address by whoever passes it on. No lab has a parameter of such a name.
const foreignKey = /^(utm_\w+|\w*clid|mc_\w+|forcedownload|embed|page)$/;

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Left as it is, the broken escape is then refused by name like any other bad value.
    return text;
  }
}

/** A value that was encoded twice still looks encoded after the first decoding. No program does. */
export function decodedValue(text: string): string {
  const once = decoded(text);
  return /^(?:[\w.~!*'(),/-]|%[0-9A-F]{2})*$/i.test(once) ? decoded(once) : once;
}

/** The `key=value` parts of a link, still encoded. */
export function pairsOf(text: string): string[] {
  const bare = text.replace(/^[#?]/, "");
  const unwrapped = bare.includes("=") ? bare : decoded(bare);
  return unwrapped
    .split(/&(?:amp;|amp%3B|#0*38;|#x0*26;)*/i)
    .filter((pair) => !foreignKey.test(pair.split("=")[0] ?? ""));
}

/** The fragment, or the query if the link has been moved there. Empty for a heading's address. */
export function linkTextIn({ hash, search }: { hash: string; search: string }): string {
  const isLink = (text: string): boolean => pairsOf(text).some((pair) => pair.includes("="));
  return [hash, search].find(isLink) ?? "";
}
