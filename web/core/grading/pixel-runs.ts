// A drawing, as src/judge/pixels.cpp writes it. A place counts along rows that go past the screen.

const reach = 10_000;
const rowLength = 2 * reach + 1;

export const placeOf = (x: number, y: number): number => (y + reach) * rowLength + x + reach;
export const columnOf = (place: number): number => (place % rowLength) - reach;
export const rowOf = (place: number): number => Math.floor(place / rowLength) - reach;

export function colorsByPlace(runs: string): Map<number, number> {
  const numbers = runs.trim().split(" ").map(Number);
  const colors = new Map<number, number>();
  let place = 0;
  for (let index = 0; index + 2 < numbers.length; index += 3) {
    const [gap = 0, length = 0, color = 0] = numbers.slice(index, index + 3);
    place += gap;
    for (let left = length; left > 0; left--) colors.set(place++, color);
  }
  return colors;
}
