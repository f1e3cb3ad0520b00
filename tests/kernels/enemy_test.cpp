#include "kernels/enemy.hpp"

#include "support/testing.hpp"

using namespace subpixel;

TEST_CASE("an enemy's velocity is its place over the frames, rounded toward zero") {
  const Enemy enemy = spawn_enemy({0.6F, -0.8F, 0}, 600);
  CHECK(enemy.place[0] == 144 * 256);
  CHECK(enemy.velocity[0] == -61);
  CHECK(enemy.velocity[1] == 81);
}

TEST_CASE("from every direction an enemy arrives, a twelfth of its frames early") {
  for (uint32_t i = 0; i < 500; i++) {
    Enemy enemy = spawn_enemy(fibonacci_point(i, 500), 600);
    int frames = 0;
    for (; !has_arrived(enemy) && frames < 1000; frames++) {
      move_enemy(&enemy);
    }
    CAPTURE(i);
    REQUIRE(frames >= 548);
    REQUIRE(frames <= 561);
  }
}
