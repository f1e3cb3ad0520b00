// The exported file: {"format": "subpixel-profiles", "version": 1, "profiles": […]}.

import { readJsonFile, writeJsonFile } from "../stored/json-file.ts";
import type { Translate } from "../text/messages.ts";
import type { TextFile } from "../text/text-file.ts";
import { keyOf, type Profile, profileVersion, readProfile } from "./profile.ts";

const format = "subpixel-profiles";
const mostProfiles = 200;

/** Why a file cannot be imported, in words for the user. */
export class BadProfileFile extends Error {}

export function writeProfileFile(profiles: readonly Profile[]): string {
  return writeJsonFile(format, profileVersion, { profiles });
}

/** All or nothing. */
export async function readProfileFile(file: TextFile, t: Translate): Promise<Profile[]> {
  const refusal = (reason: string): Error =>
    new BadProfileFile(t("pads.notImported", { name: file.name, reason }));
  const { profiles } = await readJsonFile(file, format, profileVersion, (fault) =>
    refusal(
      fault.kind === "newer"
        ? t("pads.fileNewer", { version: fault.version })
        : t(`pads.fileFaults.${fault.kind}`),
    ),
  );
  if (!Array.isArray(profiles)) throw refusal(t("pads.fileFaults.damaged"));
  if (profiles.length > mostProfiles) throw refusal(t("pads.fileFaults.too-large"));

  const keys = new Set<string>();
  return profiles.map((value, index) => {
    const profile = readProfile(value);
    if (typeof profile === "string")
      throw refusal(t("pads.fieldDamaged", { place: index + 1, field: profile }));
    if (keys.has(keyOf(profile))) throw refusal(t("pads.profileTwice", { place: index + 1 }));
    keys.add(keyOf(profile));
    return profile;
  });
}
