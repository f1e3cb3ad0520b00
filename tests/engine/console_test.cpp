#include "engine/console.hpp"

#include "support/lab_session.hpp"

using namespace subpixel;
using testing::LabSession;

namespace {

void run_for(Console& console, double seconds, double hertz = 60, InputFrame input = {}) {
  for (long tick = 0; tick < std::lround(seconds * hertz); tick++) {
    console.tick(1000 / hertz, input);
  }
}

// Shorter than one GBA frame, as on a 240 Hz display.
void tap(Console& console, uint16_t keys) {
  console.tick(4, {.keys = keys});
  run_for(console, 0.05);
}

} // namespace

TEST_CASE("a lab runs at 59.7275 frames a second on any display") {
  CHECK(FrameClock::frames_per_second == Catch::Approx(59.7275).margin(0.00005));
  for (const double hertz : {30, 60, 120, 144}) {
    LabSession session("motion");
    Console console(session);
    session.set_playing(true);
    run_for(console, 100, hertz);
    CHECK(session.frame() == 5972);
  }
}

TEST_CASE("the rate scales time, and a long stall is not made up") {
  LabSession session("motion");
  Console console(session);
  session.set_playing(true);
  REQUIRE_FALSE(session.set_rate("1/4"));
  run_for(console, 10);
  CHECK(session.frame() == 597 / 4);

  console.tick(60'000, {});
  CHECK(session.frame() <= 597 / 4 + 2);
}

TEST_CASE("a lab told to pause at a frame stops on it exactly") {
  LabSession session("motion");
  Console console(session);
  session.set_playing(true);
  REQUIRE_FALSE(session.set_rate("8"));
  REQUIRE_FALSE(session.pause_at("101"));
  run_for(console, 2);
  CHECK(session.frame() == 101);
  CHECK_FALSE(console.is_busy());
}

TEST_CASE("a finished run rests, then starts again") {
  LabSession session("line", {{"x0", "0"}, {"y0", "0"}, {"x1", "0"}, {"y1", "50"}});
  Console console(session);
  session.set_playing(true);
  run_for(console, 2);
  CHECK(session.frame() == 50);
  run_for(console, 0.6);
  CHECK(session.frame() < 20);
}

TEST_CASE("Start, Select, L, R, A and B work, however short the tap") {
  LabSession session("motion");
  Console console(session);
  tap(console, key::r);
  tap(console, key::r);
  tap(console, key::l);
  CHECK(session.frame() == 1);

  tap(console, key::a);
  CHECK(session.values().text("number") == "dda");
  tap(console, key::b);
  tap(console, key::b);
  CHECK(session.values().text("number") == "fixed");

  tap(console, key::select);
  CHECK(session.frame() == 0);
  CHECK_FALSE(console.is_busy());
  tap(console, key::start);
  CHECK(session.is_playing());
}

TEST_CASE("the stick is a knob in a paused lab, but never at the cost of a recording") {
  LabSession session("motion", {{"dx", "1"}});
  Console console(session);
  tap(console, key::right);
  CHECK(session.values().text("dx") == "1.04");

  session.step(5, {.keys = key::right});
  const std::string steered = testing::status_json(session);
  tap(console, key::right);
  CHECK(testing::status_json(session) == steered);
}
