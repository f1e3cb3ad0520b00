#include "gba.h"

#include "box.h"
#include "digits.til"
#include "game.h"

static enum phase phase;
static int score;
static int held, tapped;

enum phase game_phase(void) {
  return phase;
}

void game_enter(enum phase next) {
  phase = next;
}

int game_tapped(int button) {
  return tapped & button;
}

static void draw(int digit, int x) {
  int i;

  for (i = 0; i < 15; i++) {
    struct box dot = {x + i % 3 * 2, 2 + i / 3 * 2, 2, 2};
    box_paint(&dot, digits[digit] & 040000 >> i ? COLOR(31, 31, 31) : 0);
  }
}

// 得点を1つ増やして表示する
void game_score(void) {
  score++;
  draw(score / 10, 4);
  draw(score % 10, 12);
}

void game_step(void) {
  int now = ~io(BUTTONS);

  tapped = now & ~held;
  held = now;
  if (phase == AIMING && game_tapped(BUTTON_A))
    phase = FLYING;
}
