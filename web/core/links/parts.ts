// The parts of a lab that a link or a lesson can leave out.

import type { LabDescription } from "../bridge/shapes.ts";

export const partKinds = ["controls", "figures", "captions"] as const;
export type PartKind = (typeof partKinds)[number];

/** By name, and for one option of a choice as in `number:int`. A kind with no list is all shown. */
export type Parts = Partial<Record<PartKind, string[]>>;

export function knownParts(lab: LabDescription, kind: PartKind): string[] {
  if (kind === "captions") return lab.captions;
  return (kind === "figures" ? lab.figures : lab.parameters).map(({ name }) => name);
}

export function knownOptions(lab: LabDescription): string[] {
  return lab.parameters.flatMap((parameter) =>
    parameter.type === "choice"
      ? parameter.options.map(({ name }) => `${parameter.name}:${name}`)
      : [],
  );
}

export function hasControl({ controls }: Parts, name: string): boolean {
  return controls?.some((entry) => entry.split(":")[0] === name) ?? true;
}

/** The id by which the engine knows a part, such as `figure:ring`. */
export function partId(kind: PartKind, name: string): string {
  return `${kind.slice(0, -1)}:${name}`;
}

export function partIds(parts: Parts): string[] {
  return partKinds.flatMap((kind) => (parts[kind] ?? ["*"]).map((name) => partId(kind, name)));
}

/** As a link writes it. */
export function listText(names: string[] | undefined): string | undefined {
  return names?.length === 0 ? "none" : names?.join(",");
}
