#include "support/lab_session.hpp"

using namespace subpixel;
using Catch::Approx;
using testing::LabSession;

TEST_CASE("a radius of 0.1 is a fifth of the travel") {
  CHECK(LabSession("deadzone", {{"inner", "0.1"}}).readout("lost") == Approx(0.2));
  CHECK(LabSession("deadzone", {{"method", "radial"}}).readout("jump") == Approx(0.2));
  CHECK(LabSession("deadzone", {{"method", "scaled"}}).readout("jump") == 0);
}

TEST_CASE("drift rolls the ball, unless a sound deadzone covers it") {
  const auto distance = [](Edits edits) {
    edits.insert(edits.end(), {{"thumb", "rest"}, {"drift", "0.05"}, {"noise", "0"}});
    LabSession session("deadzone", edits);
    session.step(100);
    return session.readout("distance");
  };
  // A tenth of the travel, at 2 pixels a frame for all of it.
  CHECK(distance({{"method", "none"}}) == Approx(20));
  CHECK(distance({{"uncentred", "on"}}) == Approx(20));
  CHECK(distance({{"flipped", "on"}}) == Approx(20));
  CHECK(distance({{"uncentred", "on"}, {"flipped", "on"}}) == 0);
  for (const char* method : {"axial", "radial", "scaled", "hybrid"}) {
    CHECK(distance({{"method", method}}) == 0);
  }
}

TEST_CASE("a measurement finds the drift and the gate, and its radii work") {
  for (const auto& [gate, shortest] : {std::pair{"round", 0.42}, {"octagon", 0.388}}) {
    CAPTURE(gate);
    LabSession session("deadzone", {{"gate", gate},
                                    {"reach", "0.42"},
                                    {"drift", "0.03"},
                                    {"noise", "0.005"},
                                    {"measure", "on"}});
    CHECK(session.readout_text("restDrift") == "null");
    session.step(500);
    CHECK(session.readout("restDrift") == Approx(0.035).margin(0.001));
    const double inner = session.readout("suggestedInner");
    const double outer = session.readout("suggestedOuter");
    CHECK(inner == 0.045);
    CHECK(outer == Approx(shortest - 0.045).margin(0.012));

    session.change({number_edit("inner", inner),
                    number_edit("outer", outer),
                    {"measure", "off"},
                    {"thumb", "rest"}});
    CHECK(session.readout("distance") == 0);
    CHECK(session.readout("fullSize") == Approx(1));
  }
}

TEST_CASE("a measurement waits for a real stick to go all the way round") {
  LabSession session("deadzone", {{"measure", "on"}});
  session.step(600, {.raw = RawInput::of(RawInput::Source::pad, {1, 0})});
  session.step(600, {.raw = RawInput::of(RawInput::Source::pad, {0, 0})});
  CHECK(session.readout_text("suggestedInner") == "null");
}

TEST_CASE("a held key leans the virtual stick gradually, up to its gate") {
  LabSession session("deadzone", {{"drift", "0"}, {"noise", "0"}});
  session.step(8, {.keys = key::right});
  CHECK(session.readout("x") == Approx(0.6));
  session.step(60, {.keys = key::right | key::up});
  CHECK(session.readout("tilt") == Approx(0.5));
  CHECK(session.readout("angle") == Approx(45));
}

TEST_CASE("a digital stick can be measured, and unplugging starts the measurement again") {
  LabSession session("deadzone", {{"measure", "on"}});
  for (const Direction corner :
       {Direction{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}}) {
    session.step(30, {.raw = RawInput::of(RawInput::Source::pad, corner)});
  }
  session.step(200, {.raw = RawInput::of(RawInput::Source::pad, {})});
  CHECK(session.readout("suggestedOuter") == Approx(0.48).margin(0.006));

  session.step(-150);
  session.step(300, {.raw = RawInput::of(RawInput::Source::pointer, {})});
  CHECK(session.readout_text("suggestedOuter") == "null");
}

TEST_CASE("the inner radius has a control with every method but none") {
  const auto has_control = [](const char* method) {
    const LabSession session("deadzone", {{"method", method}});
    return session.values().unmet_need(session.values().parameter("inner")) == nullptr;
  };
  CHECK_FALSE(has_control("none"));
  for (const char* method : {"axial", "radial", "scaled", "hybrid"}) {
    CHECK(has_control(method));
  }
}
