// Animates sprites, hides those off the screen, and copies their attributes to the hardware.
#include <stdint.h>

typedef struct {
  uint16_t y, x, tile, unused;
} Attributes;

typedef struct {
  int16_t x, y;
  int8_t dx, dy;
  uint8_t picture, timer;
} Actor;

static Attributes shadow[128];
static Actor actors[96];
volatile int input = 5;

static void show(Attributes* to, const Actor* actor, int camera) {
  int x = actor->x - camera;
  if (x < -16 || x >= 240 || actor->y < -16 || actor->y >= 160) {
    to->y = 0x0200;
    return;
  }
  to->y = actor->y & 0xFF;
  to->x = (x & 0x1FF) | 0x4000 | (actor->dx < 0 ? 0x1000 : 0);
  to->tile = actor->picture * 4 | 1 << 10;
}

int main(void) {
  for (int i = 0; i < 96; i++) {
    actors[i] = (Actor){i * input, i * 2, (i & 3) - 2, (i & 1) * 2 - 1, 0, i & 7};
  }
  int sum = 0;
  for (int frame = 0; frame < 20; frame++) {
    for (int i = 0; i < 96; i++) {
      Actor* actor = &actors[i];
      actor->x += actor->dx;
      actor->y += actor->dy;
      if (++actor->timer >= 8) {
        actor->timer = 0;
        actor->picture = (actor->picture + 1) & 3;
      }
      show(&shadow[i], actor, 3 * frame);
    }
    volatile uint16_t* hardware = (volatile uint16_t*)0x07000000;
    for (int i = 0; i < 128; i++) {
      hardware[4 * i] = shadow[i].y;
      hardware[4 * i + 1] = shadow[i].x;
      hardware[4 * i + 2] = shadow[i].tile;
    }
    sum += shadow[frame].x + shadow[frame + 40].y;
  }
  return sum;
}
