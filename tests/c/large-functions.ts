// Programs that take the ARM back end past what one instruction can reach.

const times = (count: number, text: (index: number) => string, between = "\n") =>
  Array.from({ length: count }, (_, index) => text(index)).join(between);

const program = (top: string, body: string) => `#include <stdio.h>
volatile unsigned input = 7;
${top}
int main(void) {
  unsigned sum = input;
  ${body}
  printf("%u\\n", sum);
}`;

const parameters = times(12, (i) => `${i % 3 === 1 ? "long long" : "short"} p${i}`, ", ");

export const largeFunctions = new Map(
  Object.entries({
    "a long loop, with many constants": program(
      "",
      `for (int turn = 0; turn < 3; turn++) {
        if (sum % 5 == 0) continue;
        ${times(400, (i) => `sum = sum * 33 ^ ${(0x9e3779b1 * (i + 1)) % 2 ** 32}u;`)}
      }`,
    ),
    "more live values than the stack's short offsets reach": program(
      "",
      `${times(300, (i) => `unsigned v${i} = input * ${2 * i + 3} + sum;`)}
      for (unsigned turn = 0; turn < input; turn++) {
        ${times(300, (i) => `v${i} += v${(i * 7 + 1) % 300} >> turn;`)}
      }
      ${times(300, (i) => `sum = sum * 31 + v${i};`)}`,
    ),
    "a large frame, below which there are arguments": program(
      `__attribute__((noinline)) unsigned mix(${parameters}) {
        volatile short halves[1500];
        volatile unsigned char bytes[2000];
        volatile int words[1200];
        halves[1499] = p0; bytes[1999] = p2; words[1199] = p11; words[3] = p3;
        return halves[1499] + bytes[1999] + words[1199] + words[3] + ${times(12, (i) => `p${i} * ${i}`, " + ")};
      }`,
      `sum = mix(${times(12, (i) => `sum * ${i * 1000 - 5001}LL`, ", ")});`,
    ),
    "a switch with many cases": program(
      "",
      `for (int i = -20; i < 920; i++) switch (i) {
        ${times(300, (i) => `case ${3 * i - 9}: sum = sum * 3 + ${i}; ${i % 4 ? "break;" : ""}`)}
        default: sum ^= i;
      }`,
    ),
    "values that change places in a loop": program(
      "",
      `unsigned a = sum, b = 2, c = 3;
      for (unsigned i = 0; i < input; i++) { unsigned old = a; a = b; b = c; c = old; }
      sum = a * 100 + b * 10 + c;`,
    ),
    "a distance in one array that is an index into another": program(
      `char text[] = "abcd", copy[4];
      __attribute__((noinline)) char* chosen(char* one) { return input ? one : 0; }`,
      `char *from = chosen(text), *to = chosen(copy);
      copy[2] = 1;
      to[text + 2 - from] = 5;
      sum = copy[2];`,
    ),
    "division by each kind of constant": program(
      "volatile int edges[] = {0, 1, -1, 6, 7, -7, 239, 32767, 32768, -32769, 2147483647, -2147483647};",
      `for (int i = 0; i < 12; i++) {
        int x = edges[i];
        ${[1, -1, 2, -2, 3, 7, -7, 10, 240, 256, 641, 32767, 65536, 2147483647]
          .map(
            (by) =>
              `sum = sum * 31 + x / ${by} + 3u * (x % ${by}) + x / ${by}u + 5 * (x % ${by}u) + (x & 32767) / ${by};`,
          )
          .join("\n")}
      }`,
    ),
  }),
);
