/** Seeded. It gives a whole number below `limit`. */
export function dice(seed: number) {
  let state = seed;
  return (limit: number) => (state = (state * 48271) % 0x7fffffff) % limit;
}
