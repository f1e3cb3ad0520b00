/** Points have at most three decimals, and so has their sum: 0.1 and 0.2 make 0.3. */
export function sumOf(points: readonly number[]): number {
  return points.reduce((sum, each) => sum + Math.round(each * 1000), 0) / 1000;
}
