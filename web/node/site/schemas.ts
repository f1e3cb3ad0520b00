import { z } from "zod";
import { type Language, sourceLanguage, type Translated } from "../../core/text/language.ts";
import { languages } from "../locales/catalogue.ts";

/** Each language gets its own content, or else that of the first language that has any. */
export function inEveryLanguage<Content>(
  contentOf: (language: Language) => Content | undefined,
): Translated<Content> | undefined {
  const own = languages.map(contentOf);
  const standIn = own.find((content) => content !== undefined);
  if (standIn === undefined) return undefined;
  const entries = languages.map((language, index) => [language, own[index] ?? standIn]);
  return Object.fromEntries(entries) as Translated<Content>;
}

const optionalTexts = Object.fromEntries(languages.map((each) => [each, z.string().optional()]));

/** One language is enough, with its key or without. It then stands for all. */
export const translated = z.preprocess(
  (value) => (typeof value === "string" ? { [sourceLanguage]: value } : value),
  z.strictObject(optionalTexts).transform((texts, report) => {
    const all = inEveryLanguage((language) => texts[language]);
    if (!all) report.addIssue(`give at least one of: ${languages.join(", ")}`);
    return all ?? z.NEVER;
  }),
);

/** Also with full-width digits, a decimal comma or a typographic minus. */
export const typedNumber = z.string().transform((text, report) => {
  const plain = text.normalize("NFKC").trim().replace("−", "-");
  // 1,000 could be either a thousand or one.
  const value =
    plain === "" || /^-?[1-9]\d{0,2},\d{3}$/.test(plain) ? NaN : Number(plain.replace(",", "."));
  if (!Number.isFinite(value))
    report.addIssue({
      code: "custom",
      message: `“${text}” is not a plain number, such as 1000 or 1.5`,
    });
  return value;
});

/** For names that end up in addresses and in stored progress. */
export const plainName = z
  .string()
  .regex(/^[a-z0-9-]{1,40}$/, "use up to 40 lower-case letters, digits and hyphens");
