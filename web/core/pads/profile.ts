// A controller's profile, as it is stored and exported. docs/students/controllers.md has the format.

import type { EngineBinding } from "../bridge/shapes.ts";
import { isObject } from "../stored/json-file.ts";

export const profileVersion = 1;

/** Of a pad's buttons, and of its axes. */
export const mostInputs = 128;
export const longestName = 1000;

/** In the order of Profile::bindings in src/engine/pads/profile.hpp. */
export const targets = [
  "a",
  "b",
  "select",
  "start",
  "right",
  "left",
  "up",
  "down",
  "r",
  "l",
  "stickRight",
  "stickLeft",
  "stickUp",
  "stickDown",
] as const;
export type Target = (typeof targets)[number];

// A side's Position is twice its place here, plus one.
const sides = ["up", "right", "down", "left"] as const;
type Side = (typeof sides)[number];

/** The numbers are the browser's. */
export type Binding =
  { button: number } | { axis: number; from: number; to: number } | { hat: number; toward: Side };

export interface PadModel {
  name: string;
  vendorId: number | null;
  productId: number | null;
}

export interface Profile extends PadModel {
  bindings: Partial<Record<Target, Binding>>;
}

export function hexId(id: number): string {
  return id.toString(16).padStart(4, "0");
}

/** Pads that have the same key have their inputs in the same order. */
export function keyOf({ name, vendorId, productId }: PadModel): string {
  const hasIds = vendorId !== null && productId !== null;
  return hasIds ? `${hexId(vendorId)}:${hexId(productId)}` : `name:${name}`;
}

export function toEngine(binding: Binding): EngineBinding {
  if ("button" in binding) return { kind: 1, number: binding.button, from: 0, to: 0 };
  if ("axis" in binding)
    return { kind: 2, number: binding.axis, from: binding.from, to: binding.to };
  return { kind: 3, number: binding.hat, from: 0, to: 2 * sides.indexOf(binding.toward) + 1 };
}

export function fromEngine({ kind, number, from, to }: EngineBinding): Binding | undefined {
  const toward = sides[(to - 1) / 2] ?? "up";
  return [undefined, { button: number }, { axis: number, from, to }, { hat: number, toward }][kind];
}

function isWholeBelow(value: unknown, limit: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < limit;
}

function bindingOf(value: unknown): Binding | undefined {
  if (!isObject(value)) return undefined;
  const { button, axis, from, to, hat } = value;
  const toward = sides.find((side) => side === value.toward);
  if (isWholeBelow(button, mostInputs)) return { button };
  if (isWholeBelow(hat, mostInputs) && toward) return { hat, toward };
  if (!isWholeBelow(axis, mostInputs) || (to !== 1 && to !== -1)) return undefined;
  return from === 0 || from === -to ? { axis, from, to } : undefined;
}

/** The profile, or the name of the field that is damaged. */
export function readProfile(value: unknown): Profile | string {
  if (!isObject(value)) return "profile";
  const { name, vendorId, productId } = value;
  const isId = (id: unknown): id is number | null => id === null || isWholeBelow(id, 0x10000);
  if (typeof name !== "string" || name.length > longestName) return "name";
  if (!isId(vendorId)) return "vendorId";
  if (!isId(productId) || (productId === null) !== (vendorId === null)) return "productId";
  if (!isObject(value.bindings)) return "bindings";

  const bindings: Profile["bindings"] = {};
  for (const [key, stored] of Object.entries(value.bindings)) {
    const target = targets.find((known) => known === key);
    const binding = bindingOf(stored);
    if (!target || !binding) return `bindings.${key.slice(0, 40)}`;
    bindings[target] = binding;
  }
  return { name, vendorId, productId, bindings };
}

/** An input works one key at most, and one direction of the stick. */
export function rebound(profile: Profile, target: Target, binding: Binding | undefined): Profile {
  const isOfStick = (each: string): boolean => each.startsWith("stick");
  const kept = Object.entries(profile.bindings).filter(([other, bound]) => {
    const isSameInput = JSON.stringify(bound) === JSON.stringify(binding);
    return other !== target && !(isSameInput && isOfStick(other) === isOfStick(target));
  });
  const bindings = Object.fromEntries(binding ? [...kept, [target, binding] as const] : kept);
  return { ...profile, bindings };
}
