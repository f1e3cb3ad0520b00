// What a lesson that unfolds shows of its lab at one place in the text.

import type { Status } from "../bridge/shapes.ts";
import { hasControl, partId, partKinds, type Parts } from "./parts.ts";

export interface Scene extends Parts {
  lab: string;
}

/** The options that would bring out those of its controls that the lab's settings now hold back. */
export function waysIn(scene: Scene, { waitsFor }: Status): string[] {
  return Object.entries(waitsFor).flatMap(([name, option]) =>
    scene.controls && hasControl(scene, name) ? [option] : [],
  );
}

function covers(scene: Scene, id: string): boolean {
  return partKinds.some((kind) =>
    (scene[kind] ?? [""]).some((name) => `${id}:`.startsWith(partId(kind, name && `${name}:`))),
  );
}

/** The ids of the parts that it is the first to show. A control that is new as a whole is one part. */
export function newParts(scene: Scene, earlier: readonly Scene[]): string[] {
  const before = earlier.filter(({ lab }) => lab === scene.lab);
  // Where all is new, nothing stands out.
  if (before.length === 0) return [];
  const ids = partKinds.flatMap((kind) =>
    (scene[kind] ?? []).map((entry) => {
      const [name = ""] = entry.split(":");
      const isKnown = kind === "controls" && before.some((each) => hasControl(each, name));
      return partId(kind, isKnown ? entry : name);
    }),
  );
  return [...new Set(ids)].filter((id) => !before.some((each) => covers(each, id)));
}

/** How much of an upright phone the lab needs. */
export function labSize({ controls, figures }: Parts): "short" | "tall" {
  const names = new Set(controls?.map((entry) => entry.split(":")[0]));
  return controls && names.size <= 2 && figures?.length === 0 ? "short" : "tall";
}
