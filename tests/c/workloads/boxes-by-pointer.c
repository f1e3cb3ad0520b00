#include <stdint.h>

#define SCREEN ((volatile uint16_t*)0x06000000)

volatile int input = 7;

uint16_t* page = (uint16_t*)0x06000000;

struct Box {
  int x, y, width, height;
};

void draw_box(const struct Box* box, uint16_t color) {
  for (int row = 0; row < box->height; row++) {
    for (int column = 0; column < box->width; column++) {
      page[(box->y + row) * 240 + box->x + column] = color;
    }
  }
}

int main(void) {
  for (int i = 0; i < 20; i++) {
    struct Box box = {i * input, 3 * i, input * 4, input};
    draw_box(&box, i);
  }
}
