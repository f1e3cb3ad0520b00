import { z } from "zod";

export const translated = z.strictObject({ en: z.string(), ja: z.string() });

/** For names that end up in addresses and in stored progress. */
export const plainName = z
  .string()
  .regex(/^[a-z0-9-]{1,40}$/, "use up to 40 lower-case letters, digits and hyphens");
