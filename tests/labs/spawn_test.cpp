#include "support/lab_session.hpp"

using namespace subpixel;
using Catch::Approx;
using testing::LabSession;

namespace {

InputFrame stick(double right, double down) {
  return {.raw = RawInput::of(RawInput::Source::pad, {right, down})};
}

// Turns toward the nearest enemy, as the readouts describe it.
void chase(LabSession& session, int frames, uint16_t keys_when_close) {
  for (int frame = 0; frame < frames; frame++) {
    const bool has_target = session.readout_text("turnUp") != "null";
    const auto tilt = [&](const char* name) {
      return has_target ? std::clamp(session.readout(name) / 8, -0.7, 0.7) : 0;
    };
    InputFrame input = stick(tilt("turnRight"), -tilt("turnUp"));
    const bool is_close = has_target && std::hypot(tilt("turnRight"), tilt("turnUp")) < 0.6;
    input.keys = is_close && frame % 2 == 0 ? keys_when_close : 0;
    session.step(1, input);
  }
}

} // namespace

TEST_CASE("over many rounds, polar sends a third from the caps, and hurts the pilot more") {
  const auto totals = [](const char* method) {
    std::array<double, 3> sums{};
    for (int seed = 0; seed < 20; seed++) {
      LabSession session("spawn", {{"method", method}, number_edit("seed", seed)});
      session.step(7200);
      sums = {sums[0] + session.readout("enemies"), sums[1] + session.readout("capEnemies"),
              sums[2] + session.readout("hits")};
    }
    return std::pair{sums[1] / sums[0], sums[2]};
  };
  const auto [polar_share, polar_hits] = totals("polar");
  const auto [fair_share, fair_hits] = totals("arcsin");
  CHECK(polar_share == Approx(1.0 / 3).margin(0.03));
  CHECK(fair_share == Approx(0.134).margin(0.025));
  CHECK(polar_hits > 2 * fair_hits);
}

TEST_CASE("the aim goes through the chosen deadzone") {
  const auto turned = [](const char* deadzone, const char* readout) {
    LabSession session("spawn", {{"deadzone", deadzone}, {"inner", "0.1"}});
    session.step(11, stick(0.48, -0.12));
    return session.readout(readout);
  };
  CHECK(turned("none", "yaw") == Approx(10 * 2.6 * 0.5));
  CHECK(turned("radial", "pitch") == Approx(10 * 2.6 * 0.125));
  CHECK(turned("axial", "pitch") == 0);
  CHECK(turned("scaled", "yaw") < turned("radial", "yaw"));
}

TEST_CASE("left alone the player is hit; aiming shoots, and A shoots sooner") {
  LabSession idle("spawn", {{"pilot", "off"}, {"seed", "3"}});
  idle.step(600);
  CHECK(idle.readout("hits") == 1);
  CHECK(idle.readout("score") == 0);

  LabSession locking("spawn");
  LabSession firing("spawn");
  chase(locking, 1200, 0);
  chase(firing, 1200, key::a);
  CHECK(locking.readout("playerShot") >= 9);
  CHECK(locking.readout("hits") == 0);
  CHECK(firing.readout("playerScore") > locking.readout("playerScore"));
}

TEST_CASE("taking over starts a whole round, whose map stays until the player asks for more") {
  LabSession session("spawn", {{"seconds", "10"}});
  session.step(400, stick(0.05, 0));
  CHECK(session.readout("shot") > 0);
  CHECK(session.readout("playerShot") == 0);

  session.step(1, {.keys = key::left});
  CHECK(session.readout("secondsLeft") == 10);
  // A finger that was still aiming is not asking.
  session.step(2000, {.raw = RawInput::of(RawInput::Source::pointer, {1, 0})});
  CHECK(session.readout_text("phase") == "\"over\"");
  session.step(1, {.keys = key::a});
  CHECK(session.readout_text("phase") == "\"playing\"");
}
