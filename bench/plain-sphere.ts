// The baseline: the sphere lab's bulk work as straightforward typed-array JavaScript, with the same
// generator, formulas and picture.

const radius = 74;
const side = 2 * (radius + 1);

export interface Points {
  x: Float32Array;
  y: Float32Array;
  z: Float32Array;
}

function scramble(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function uniform(key: number, n: number): number {
  return (scramble(scramble((n + key) | 0) ^ key) >>> 8) / 2 ** 24;
}

export function sampleArcsin({ x, y, z }: Points, seed: number): void {
  const key = scramble((seed + 0x9e3779b9) | 0);
  for (let i = 0; i < x.length; i++) {
    const latitude = Math.asin(2 * uniform(key, 3 * i) - 1);
    const longitude = 2 * Math.PI * uniform(key, 3 * i + 1);
    const ring = Math.cos(latitude);
    x[i] = ring * Math.cos(longitude);
    y[i] = Math.sin(latitude);
    z[i] = ring * Math.sin(longitude);
  }
}

/** Rotates the points, counts the near ones in each pixel, and shades the counts. */
export function drawDensity({ x, y, z }: Points, yaw: number, pitch: number): Uint16Array {
  const [cosYaw, sinYaw] = [Math.cos(yaw), Math.sin(yaw)];
  const [cosPitch, sinPitch] = [Math.cos(pitch), Math.sin(pitch)];
  const counts = new Int32Array(side * side);
  for (let i = 0; i < x.length; i++) {
    const pointX = x[i] ?? 0;
    const pointY = y[i] ?? 0;
    const pointZ = z[i] ?? 0;
    const forward = pointZ * cosYaw - pointX * sinYaw;
    if (forward * cosPitch + pointY * sinPitch <= 0) continue;
    const column = (side / 2 + (pointX * cosYaw + pointZ * sinYaw) * radius) | 0;
    const row = (side / 2 - (pointY * cosPitch - forward * sinPitch) * radius) | 0;
    const cell = row * side + column;
    counts[cell] = (counts[cell] ?? 0) + 1;
  }

  const pixels = new Uint16Array(240 * 160);
  const evenCount = x.length / (4 * Math.PI * radius * radius);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const right = (column + 0.5 - side / 2) / radius;
      const down = (row + 0.5 - side / 2) / radius;
      const nearness = Math.sqrt(Math.max(0, 1 - right * right - down * down));
      const density = ((counts[row * side + column] ?? 0) * nearness) / evenCount;
      pixels[(row + 5) * 240 + column + 45] = Math.min(31, density * 16) << 10;
    }
  }
  return pixels;
}
