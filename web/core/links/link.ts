// The link format: `lab=motion&dx=1/3`. docs/teachers/links-and-api.md describes it.

import type { Edit } from "../engine/session.ts";
import { decoded, decodedValue, pairsOf } from "./link-repair.ts";

export const linkVersion = 1;

export const reservedKeys = [
  "v",
  "lab",
  "lang",
  "theme",
  "paused",
  "frame",
  "until",
  "rate",
  "input",
  "controls",
  "figures",
  "captions",
  "unfold",
  "write",
  "code",
  "project",
  "task",
  "section",
  "whole",
] as const;
export type ReservedKey = (typeof reservedKeys)[number];

export interface Link {
  reserved: Partial<Record<ReservedKey, string>>;
  parameters: Edit[];
}

function isReserved(key: string): key is ReservedKey {
  return (reservedKeys as readonly string[]).includes(key);
}

/** Never fails: what the values mean is checked when they are applied. The last of a key wins. */
export function parseLink(text: string): Link {
  const reserved: Link["reserved"] = {};
  const parameters = new Map<string, string>();
  for (const pair of pairsOf(text)) {
    const [rawKey = "", ...rest] = pair.split("=");
    const key = decoded(rawKey).trim();
    const value = decodedValue(rest.join("="));
    if (isReserved(key)) {
      reserved[key] = key === "code" ? value : value.trim();
    } else if (pair.trim() !== "") {
      parameters.set(key, value);
    }
  }
  return { reserved, parameters: [...parameters] };
}

/** `/` and `,` are legal in a fragment, and `dx=1/3` is easier to read than `dx=1%2F3`. */
function encoded(text: string): string {
  return encodeURIComponent(text).replaceAll("%2F", "/").replaceAll("%2C", ",");
}

export function formatLink({ reserved, parameters }: Link): string {
  const { v, lab, ...rest } = reserved;
  const pairs: (readonly [string, string | undefined])[] = [
    ["v", v],
    ["lab", lab],
    ...parameters,
    ...Object.entries(rest),
  ];
  return pairs
    .flatMap(([key, value]) => (value === undefined ? [] : [`${encoded(key)}=${encoded(value)}`]))
    .join("&");
}

/** For a link that will be passed on. If its end is lost, its last `whole` is the 0 near its start. */
export function formatWholeLink({ reserved, parameters }: Link): string {
  const marked: Edit[] = [["whole", "0"], ...parameters];
  return `${formatLink({ reserved: { ...reserved, whole: undefined }, parameters: marked })}&whole=1`;
}

export function isCutOff({ reserved: { whole } }: Link): boolean {
  // A sentence's full stop or bracket may have been taken as part of the link.
  return whole !== undefined && !whole.startsWith("1");
}

/** `changes` on top of `base`. A change of lab leaves the base's parameters behind. */
export function mergeLinks(base: Link, changes: Link): Link {
  const lab = changes.reserved.lab ?? base.reserved.lab;
  if (lab !== base.reserved.lab) return changes;
  return {
    reserved: { lab, ...changes.reserved },
    parameters: [...new Map([...base.parameters, ...changes.parameters])],
  };
}
