#include "game.h"
#include <stdlib.h>

// A velocity for one spark, of at most SPARK_SPEED. // ja: 火花 1 個の速度を選びます。速さは SPARK_SPEED までです。
struct Velocity pick_velocity(void) {
  int angle = rand() % 64;
  fix speed = rand() % SPARK_SPEED;
  fix dx = speed * sine(angle + 16) >> 8;
  fix dy = speed * sine(angle) >> 8;
  struct Velocity velocity = {dx, dy};
  return velocity;
}
