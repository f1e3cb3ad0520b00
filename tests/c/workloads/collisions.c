#include <stdint.h>

#define SCREEN ((volatile uint16_t*)0x06000000)

volatile int input = 7;

struct Thing {
  int x, y, size, is_alive;
} things[30];
int hits;

int touches(const struct Thing* a, const struct Thing* b) {
  return a->x < b->x + b->size && b->x < a->x + a->size && a->y < b->y + b->size &&
         b->y < a->y + a->size;
}

int main(void) {
  for (int i = 0; i < 30; i++) {
    things[i] = (struct Thing){i * input * 13 & 127, i * 29 & 63, 16, i & 7};
  }
  for (int i = 0; i < 30; i++) {
    for (int j = 0; j < 30; j++) {
      if (i != j && things[j].is_alive && touches(&things[i], &things[j])) {
        hits++;
      }
    }
  }
  SCREEN[0] = hits;
}
