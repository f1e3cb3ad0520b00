// When the sparks go off. B sets them off too. // ja: 火花を出すタイミングを決めます。B でも出せます。
#include "game.h"

#define LIFE 100

static struct Velocity velocities[SPARK_COUNT];
static int age = LIFE;

// The tasks' checks read these. // ja: 課題のチェックが読む値です。
static fix sine_of_8, sine_of_48, sine_of_645;
static int too_fast, slower_than_half, in_quarter[4];

static void count(struct Velocity v) {
  int square = v.dx * v.dx + v.dy * v.dy;
  int most = SPARK_SPEED + 4;
  if (square > most * most) too_fast++;
  if (4 * square < most * most) slower_than_half++;
  in_quarter[(v.dx < 0) + 2 * (v.dy < 0)]++;
}

void start_sparks(void) {
  start_sine();
  sine_of_8 = sine(8);
  sine_of_48 = sine(48);
  sine_of_645 = sine(645);
  for (int i = 0; i < SPARK_COUNT; i++) {
    velocities[i] = pick_velocity();
    count(velocities[i]);
  }
}

void burst_sparks(int x, int y) {
  for (int i = 0; i < SPARK_COUNT; i++)
    place_spark(i, x, y, velocities[i].dx, velocities[i].dy);
  age = 0;
}

void step_sparks(void) {
  int is_idle = state == SERVE || state == WON;
  if (keys_held() & KEY_B || (is_idle && age == LIFE))
    burst_sparks(120, 66);
  if (age < LIFE) move_sparks(age++);
}
