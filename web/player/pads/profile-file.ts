// The exported file: {"format": "subpixel-profiles", "version": 1, "profiles": […]}.

import { readJsonFile, writeJsonFile } from "../../shared/json-file.ts";
import { keyOf, type Profile, profileVersion, readProfile } from "./profile.ts";
import type { PadStrings } from "./strings.ts";

const format = "subpixel-profiles";
const mostProfiles = 200;

/** Why a file cannot be imported, in words for the user. */
export class BadProfileFile extends Error {}

export function writeProfileFile(profiles: readonly Profile[]): string {
  return writeJsonFile(format, profileVersion, { profiles });
}

/** All or nothing. */
export async function readProfileFile(file: File, say: PadStrings): Promise<Profile[]> {
  const refusal = (reason: string): Error => new BadProfileFile(say.notImported(file.name, reason));
  const { profiles } = await readJsonFile(file, format, profileVersion, (fault) =>
    refusal(fault.kind === "newer" ? say.fileNewer(fault.version) : say.fileFaults[fault.kind]),
  );
  if (!Array.isArray(profiles)) throw refusal(say.fileFaults.damaged);
  if (profiles.length > mostProfiles) throw refusal(say.fileFaults["too-large"]);

  const keys = new Set<string>();
  return profiles.map((value, index) => {
    const profile = readProfile(value);
    if (typeof profile === "string") throw refusal(say.fieldDamaged(index + 1, profile));
    if (keys.has(keyOf(profile))) throw refusal(say.profileTwice(index + 1));
    keys.add(keyOf(profile));
    return profile;
  });
}
