// Bullets and ships in small structs, with fields of bytes, shorts and bits.
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  int16_t x, y;
} Vector;

typedef struct {
  Vector corner;
  uint8_t width, height;
} Box;

typedef struct {
  Vector place;
  int8_t dx, dy;
  uint8_t age;
  unsigned is_alive : 1, bounces : 2, power : 4;
} Bullet;

typedef struct {
  Box box;
  int16_t health;
  uint8_t flash;
} Ship;

static Bullet bullets[48];
static Ship ships[6];
volatile int input = 13;

static Vector moved(Vector place, int dx, int dy) {
  return (Vector){place.x + dx, place.y + dy};
}

static bool overlap(Box a, Box b) {
  return a.corner.x < b.corner.x + b.width && b.corner.x < a.corner.x + a.width &&
         a.corner.y < b.corner.y + b.height && b.corner.y < a.corner.y + a.height;
}

static void fire(int angle) {
  for (int i = 0; i < 48; i++) {
    if (!bullets[i].is_alive) {
      bullets[i] = (Bullet){{120, 150}, (angle & 15) - 8, -2 - (angle & 3), 0, 1, 2, angle >> 2};
      return;
    }
  }
}

static void update(Bullet* bullet) {
  bullet->place = moved(bullet->place, bullet->dx, bullet->dy);
  if (bullet->place.x < 0 || bullet->place.x >= 240) {
    bullet->dx = -bullet->dx;
    bullet->is_alive = bullet->bounces-- > 0;
  }
  if (++bullet->age > 60 || bullet->place.y < 0) {
    bullet->is_alive = false;
  }
  for (int i = 0; i < 6; i++) {
    if (overlap((Box){bullet->place, 4, 4}, ships[i].box)) {
      ships[i].health -= bullet->power;
      ships[i].flash = 8;
      bullet->is_alive = false;
    }
  }
}

int main(void) {
  for (int i = 0; i < 6; i++) {
    ships[i] = (Ship){{{10 + 38 * i, 10 + 7 * i}, 16, 12}, 500, 0};
  }
  int sum = 0;
  for (int frame = 0; frame < 70; frame++) {
    fire(frame * input);
    for (int i = 0; i < 48; i++) {
      if (bullets[i].is_alive) {
        update(&bullets[i]);
      }
    }
    for (int i = 0; i < 6; i++) {
      ships[i].box.corner = moved(ships[i].box.corner, frame & 8 ? 1 : -1, 0);
      ships[i].flash -= ships[i].flash > 0;
      sum += ships[i].health + ships[i].flash;
    }
  }
  return sum;
}
