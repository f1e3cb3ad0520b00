import {
  keyOf,
  type PadModel,
  type Profile,
  profileVersion,
  readProfile,
  targets,
  toEngine,
} from "../../core/pads/profile.ts";
import {
  LocalRecords,
  type StorageProblem,
  type StoredFormat,
} from "../../core/stored/local-records.ts";
import type { EnginePads } from "./engine-pads.ts";

export const storedProfiles: StoredFormat<Profile> = {
  keyPrefix: "subpixel.profile:",
  version: profileVersion,
  read(stored) {
    const profile = readProfile(stored);
    return typeof profile === "string" ? undefined : profile;
  },
};

/** The stored profiles, each kept in force on the pads that it is for. */
export class Profiles {
  private readonly records = new LocalRecords(() => localStorage, storedProfiles);

  constructor(private readonly engine: EnginePads) {
    window.addEventListener("storage", this.apply.bind(this));
  }

  all(): Profile[] {
    return this.records.names().flatMap((key) => this.records.get(key) ?? []);
  }

  problem(pad?: PadModel): StorageProblem | undefined {
    return this.records.problem(pad && keyOf(pad));
  }

  save(profiles: readonly Profile[]): void {
    for (const profile of profiles) this.records.set(keyOf(profile), profile);
    this.apply();
  }

  forget(pad: PadModel): void {
    this.records.remove(keyOf(pad));
    this.apply();
  }

  apply(): void {
    for (const pad of this.engine.list().pads) {
      const bindings = this.records.get(keyOf(pad))?.bindings;
      const inOrder = targets.map((target) => bindings?.[target] && toEngine(bindings[target]));
      this.engine.setProfile(pad.player - 1, bindings && inOrder);
    }
  }
}
