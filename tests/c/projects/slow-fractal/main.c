// Mode 5, where one picture is many frames of work.
#include <stdint.h>

#define IO(offset) (*(volatile uint16_t*)(0x04000000 + (offset)))

enum { WIDTH = 160, HEIGHT = 128, ONE = 1 << 12, MOST_TURNS = 12 };

static int turns_to_escape(int real, int imaginary) {
  int x = 0, y = 0, turns = 0;
  while (turns < MOST_TURNS && x * x + y * y < 4 * ONE * ONE) {
    int next = ((x * x - y * y) >> 12) + real;
    y = (x * y >> 11) + imaginary;
    x = next;
    turns++;
  }
  return turns;
}

// In blocks of 4 by 4.
static void draw(uint32_t* page, int left, int step) {
  for (int y = 0; y < HEIGHT / 4; y++) {
    for (int x = 0; x < WIDTH / 4; x++) {
      int turns = turns_to_escape(left + x * step, (y - HEIGHT / 8) * step);
      uint32_t pair = (turns == MOST_TURNS ? 0 : turns * 0x0862u) * 0x10001;
      for (int i = 0; i < 8; i++) {
        page[(4 * y + i / 2) * WIDTH / 2 + 2 * x + i % 2] = pair;
      }
    }
  }
}

int main(void) {
  int left = -2 * ONE, step = 300;
  IO(0x00) = 0x0405;
  // The small picture is stretched over the screen.
  IO(0x20) = 256 * WIDTH / 240;
  IO(0x26) = 256 * HEIGHT / 160;

  for (;;) {
    draw((uint32_t*)(IO(0) & 0x10 ? 0x06000000 : 0x0600A000), left, step);
    while (IO(6) != 160) {
    }
    IO(0) ^= 0x10;
    int keys;
    while ((keys = ~IO(0x130) & 0x3FF) == 0) {
    }
    left += keys & 0x10 ? 8 * step : 0;
    step -= keys & 1 ? step / 3 : 0;
  }
}
