/** The name of a folder in locales/. tools/generate.ts declares them. */
export type Language = SubpixelLanguage;

export type Translated<Content> = Record<Language, Content>;

/** The language that links and pages have unless they name another. */
export const sourceLanguage = "en";

/** The known language that a tag such as `ja`, `ja-JP` or `pt_BR` means, if any. */
export function matchLanguage(tag: string, known: readonly Language[]): Language | undefined {
  const wanted = tag.normalize("NFKC").toLowerCase().replaceAll("_", "-");
  const named = (name?: string): Language | undefined =>
    known.find((language) => language.toLowerCase() === name);
  return named(wanted) ?? named(wanted.split("-")[0]);
}
