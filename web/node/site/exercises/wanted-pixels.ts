// From what the reference answer has drawn, what a student's code must draw.

import type { ObservedCase } from "../../../core/bridge/shapes.ts";
import { colorsByPlace, columnOf, placeOf, rowOf } from "../../../core/grading/pixel-runs.ts";
import { ExerciseError } from "./schema.ts";

// Pixel::unsure in src/judge/pixels.hpp: black, whether it is painted or not.
const unsure = 0x8000;
const [width, height] = [240, 160];

const isLit = (color = 0): boolean => color !== 0 && color !== unsure;

function runsOf(colors: Map<number, number>): string {
  const runs: [gap: number, length: number, color: number][] = [];
  let end = 0;
  for (const [place, color] of [...colors].sort(([one], [other]) => one - other)) {
    const last = runs.at(-1);
    if (place === end && last?.[2] === color) last[1]++;
    else runs.push([place - end, 1, color]);
    end = place + 1;
  }
  return runs.flat().join(" ");
}

export function hasDrawn({ pixels }: ObservedCase): boolean {
  return [...colorsByPlace(pixels).values()].some((color) => color !== unsure);
}

/** Where only one of two right answers paints black, a student's may or may not. */
export function wantedPixels(seen: ObservedCase, other: ObservedCase | undefined): string {
  if (!other) return seen.pixels;
  const [first, second] = [colorsByPlace(seen.pixels), colorsByPlace(other.pixels)];
  for (const place of new Set([...first.keys(), ...second.keys()])) {
    const [own, others] = [first.get(place), second.get(place)];
    if (own !== others && !isLit(own) && !isLit(others)) first.set(place, unsure);
  }
  return runsOf(first);
}

export function withAnyBlack({ pixels }: ObservedCase): string {
  const colors = colorsByPlace(pixels);
  for (let index = 0; index < width * height; index++) {
    const place = placeOf(index % width, Math.floor(index / width));
    if (!isLit(colors.get(place))) colors.set(place, unsure);
  }
  return runsOf(colors);
}

/** Each pixel that only the answer draws, with the nearest that only the other one does. */
export function pairedPixels(seen: ObservedCase, other: ObservedCase): string | undefined {
  const [first, second] = [colorsByPlace(seen.pixels), colorsByPlace(other.pixels)];
  const litOnlyIn = (one: Map<number, number>, another: Map<number, number>): number[] =>
    [...one.keys()].filter((place) => isLit(one.get(place)) && !isLit(another.get(place)));
  const [own, unpaired] = [litOnlyIn(first, second), litOnlyIn(second, first)];
  if (own.length !== unpaired.length) {
    const problem = `either must draw as many pixels as answer, and in ${seen.call} it does not.`;
    throw new ExerciseError("either:", problem);
  }
  const pairs = own.flatMap((place) => {
    const distances = unpaired.map((each) =>
      Math.hypot(columnOf(each) - columnOf(place), rowOf(each) - rowOf(place)),
    );
    return [place, ...unpaired.splice(distances.indexOf(Math.min(...distances)), 1)];
  });
  return pairs.length > 0 ? pairs.join(" ") : undefined;
}

/** The paths of the values that the reference draws with. A name tells them from equal numbers. */
export function colorPaths(cases: readonly ObservedCase[]): string[] {
  const paths = cases.flatMap(({ before, pixels }) => {
    const drawn = new Set(colorsByPlace(pixels).values());
    return before
      .flatMap(({ values }) => values)
      .filter(({ path }) => /(colou?r\d?|iro|ink|\b[fb]g|\bc(ol)?)$/i.test(path))
      .filter(({ value }) => isLit(Number(value)) && drawn.has(Number(value)));
  });
  return [...new Set(paths.map(({ path }) => path))];
}
