#include "labs/bounce/model.hpp"
#include "support/lab_session.hpp"

using namespace subpixel;
using testing::LabSession;

namespace {

const bounce::GameState& state_of(const LabSession& session) {
  return static_cast<const bounce::Model&>(session.timeline().lab()).game().state();
}

} // namespace

TEST_CASE("with no bug on, the ball keeps its speed, stays out of the walls and is never lost") {
  for (const double speed : {0.5, 2.0, 4.25, 7.0, 12.0}) {
    CAPTURE(speed);
    LabSession session("bounce", {number_edit("speed", speed)});
    const bounce::GameState& state = state_of(session);
    for (int frame = 0; frame < 3000; frame++) {
      session.step(1);
      const bool is_between_walls =
          state.x.position >= state.walls &&
          state.x.position <= fix_from_int(240 - bounce::ball_size) - state.walls;
      REQUIRE(is_between_walls);
      REQUIRE(std::hypot(state.x.velocity, state.y.velocity) ==
              Catch::Approx(256 * speed).epsilon(0.01));
    }
    CHECK(state.lives == 3);
    CHECK(state.score > 5);
    CHECK_FALSE(state.faults.latest_frame.has_value());
  }
}

TEST_CASE("where the ball meets the bar sets its angle") {
  for (const int offset : {-16, -8, 0, 5, 12}) {
    // Straight up and straight back down, onto a bar that has been moved aside.
    LabSession session("bounce", {{"offset", "0"}, {"pilot", "off"}});
    session.step(60);
    session.step(90, {.touch = static_cast<uint8_t>(120 - offset)});
    const int zone = offset / 2;
    CHECK(session.readout("returns") == 1);
    CHECK(session.readout("lean") == Catch::Approx(7.5 * zone).margin(0.2));
  }
}

TEST_CASE("the sticking bug leaves the ball in a wall, flipping every frame") {
  LabSession session("bounce", {{"sticking", "on"}});
  session.step(565);
  session.seek(static_cast<int>(session.readout("faultFrame")));
  // The lesson shows these frames.
  CHECK(session.frame() == 536);
  while (session.frame() < 565) {
    const double dx = session.readout("dx");
    session.step(1);
    REQUIRE(session.readout("dx") == -dx);
    REQUIRE(std::abs(session.readout("x") - 118) > 118 - session.readout("wallX"));
  }
}

TEST_CASE("the tunnelling bug needs a step as long as the ball and the bar together") {
  const auto tunnels_at = [](const char* speed) {
    LabSession session("bounce", {{"tunnelling", "on"}, {"speed", speed}});
    session.step(5000);
    return session.readout("tunnels");
  };
  CHECK(tunnels_at("6.99") == 0);
  CHECK(tunnels_at("7") > 0);
  CHECK(tunnels_at("12") > 0);
}

TEST_CASE("three misses end the game, and a new one follows") {
  LabSession session("bounce");
  while (session.readout_text("phase") != "\"over\"" && session.frame() < 5000) {
    session.step(1, {.keys = key::left});
  }
  CHECK(session.readout("lives") == 0);
  session.step(180);
  CHECK(session.readout("lives") == 3);
  CHECK(session.readout("score") == 0);
}

TEST_CASE("a cleared field fills again, and the pilot's bricks are not the player's") {
  LabSession session("bounce", {{"speed", "6"}});
  session.step(8000);
  CHECK(session.readout("score") > bounce::Bricks::count);
  CHECK(session.readout("playerScore") == 0);
}
