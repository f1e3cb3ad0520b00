#include <math.h>
#include <stdint.h>
#include <stdlib.h>

#define DISPCNT (*(volatile uint16_t*)0x04000000)
#define VCOUNT (*(volatile uint16_t*)0x04000006)
#define SCREEN ((volatile uint16_t*)0x06000000)

float uniform(void) {
  return rand() / (RAND_MAX + 1.0f);
}

void plot_polar(int middle, float r, float turns, int color) {
  float angle = 2 * (float)M_PI * turns;
  int x = middle + 56 * r * cosf(angle);
  int y = 80 + 56 * r * sinf(angle);
  SCREEN[y * 240 + x] = color;
}

int main(void) {
  DISPCNT = 0x0403;
  for (int frame = 0; frame < 600; frame++) {
    for (int i = 0; i < 4; i++) {
      float u = uniform();
      float turns = uniform();
      plot_polar(60, u, turns, 0x16BF);
      plot_polar(180, sqrtf(u), turns, 0x7EEB);
    }
    while (VCOUNT >= 160) {}
    while (VCOUNT < 160) {}
  }
  return 0;
}
