// A project of a given size, for timing the compiler. All of its code runs.

const functionsInFile = 10;

function numbers(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function step(name: string, speed: number): string {
  return `static int ${name}(struct Ball* ball, int wall) {
  for (int i = 0; i < 3; i++) {
    ball->x += ball->dx * ${speed} >> SHIFT;
    if (ball->x < 0 || ball->x > wall) {
      ball->dx = -ball->dx;
    }
  }
  return (ball->x + 0x80) >> 8;
}
`;
}

function part(index: number): string {
  const steps = numbers(functionsInFile).map((at) => step(`step${at}`, at + index + 1));
  const calls = numbers(functionsInFile).map((at) => `  sum += step${at}(ball, 60000);`);
  return `#include <stdlib.h>
#include "game.h"

${steps.join("\n")}
int part${index}(struct Ball* ball) {
  int sum = abs(picture[${index}]);
${calls.join("\n")}
  return sum;
}
`;
}

/** As converters write it: a row of eight hexadecimal numbers takes 58 bytes. */
function picture(bytes: number): string {
  const pixel = (at: number): string =>
    `0x${((at * 40503) % 0x8000).toString(16).padStart(4, "0")},`;
  const rows = numbers(Math.ceil(bytes / 58)).map((row) =>
    numbers(8)
      .map((column) => pixel(8 * row + column))
      .join(""),
  );
  return `const unsigned short picture[] = {\n\t${rows.join("\n\t")}\n};\n`;
}

/**
 * Besides the parts, of 118 lines each, it has main.c, a header and the picture. main.c ends in a
 * number that is printed.
 */
export function largeProject(partCount: number, pictureBytes: number): Record<string, string> {
  const parts = numbers(partCount);
  return {
    "main.c": `#include <stdio.h>
#include "game.h"
${parts.map((index) => `int part${index}(struct Ball* ball);`).join("\n")}
int typed(void);
int main(void) {
  struct Ball ball = {2560, 300};
  int sum = 0;
${parts.map((index) => `  sum += part${index}(&ball);`).join("\n")}
  printf("%d %d", sum, typed());
  return 0;
}
int typed(void) { return 1; }`,
    "game.h": `#define SHIFT 2
struct Ball { int x, dx; };
extern const unsigned short picture[];
`,
    "picture.c": picture(pictureBytes),
    ...Object.fromEntries(parts.map((index) => [`part${index}.c`, part(index)])),
  };
}
