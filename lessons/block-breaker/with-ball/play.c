// The ball's flight among the racket and the blocks. // ja: ラケットとブロックの間を飛ぶボールの処理です。
#include "game.h"

struct Ball ball;

int overlaps(struct Box a, struct Box b) {
  return a.x < b.x + b.width && b.x < a.x + a.width &&
         a.y < b.y + b.height && b.y < a.y + a.height;
}

struct Box ball_box(void) {
  int x = ball.x.position >> 8, y = ball.y.position >> 8;
  struct Box box = {x, y, 8, 8};
  return box;
}

int ball_is_lost(void) {
  return ball_box().y > 152;
}

// On the racket, aimed 30 degrees to the right. // ja: ラケットの上に載せ、右へ 30 度の向きにします。
void hold_ball(void) {
  ball.x.position = (racket_x + 16) << 8;
  ball.y.position = 142 << 8;
  ball.x.velocity = 128;
  ball.y.velocity = -222;
}

// The racket has six zones. Its ends send the ball wide. // ja: ラケットには 6 つの区画があり、端ほど横へ飛びます。
static void bounce_off_racket(void) {
  static const fix across[6] = {-210, -147, -66, 66, 147, 210};
  static const fix up[6] = {147, 210, 247, 247, 210, 147};
  struct Box racket = {racket_x, 150, 40, 4};
  if (!overlaps(ball_box(), racket)) return;
  int zone = (ball_box().x + 7 - racket_x) / 8;
  ball.x.velocity = across[zone];
  ball.y.velocity = -up[zone];
  ball.y.position = 142 << 8;
}

// One axis at a time, so we know which side was hit. // ja: 1 軸ずつ動かすので、どの面に当たったかが分かります。
static void step_along(struct Axis* axis, int low, int high) {
  fix before = axis->position;
  move_axis(axis, low << 8, high << 8);
  if (ball_box().y < 70 && break_block(ball_box())) {
    axis->position = before;
    axis->velocity = -axis->velocity;
  }
}

void fly_ball(void) {
  int steps = 2;
  for (; steps > 0 && !ball_is_lost(); steps--) {
    step_along(&ball.x, 0, 232);
    step_along(&ball.y, 10, 200);
    bounce_off_racket();
  }
  // For testing: Select breaks a block in each frame. // ja: テスト用：Select で毎フレーム 1 個ブロックを壊します。
  struct Box screen = {0, 0, 240, 160};
  if (keys_held() & KEY_SELECT) break_block(screen);
}
