#include "engine/input_mixer.hpp"

#include "support/lab_session.hpp"
#include "support/readings.hpp"

using namespace subpixel;
using testing::LabSession;

namespace {

struct Rig {
  explicit Rig(std::string_view lab, const Edits& edits = {}) : session(lab, edits) {
    session.controllers().connect(0, identify("Pad", true), 0);
  }

  InputFrame poll(std::initializer_list<double> axes, std::initializer_list<int> held = {}) {
    session.controllers().update(0, browser.read(axes, held));
    return mixer.mix({});
  }

  LabSession session;
  InputMixer mixer{session};
  testing::BrowserPad browser;
};

} // namespace

TEST_CASE("a real stick sets sx and sy, and gives way to typed values while it rests") {
  Rig rig("stick");
  rig.poll({0.06, 0.1});
  rig.poll({0.02, 0.08});
  CHECK(rig.session.readout("valueX") == 100);
  CHECK_FALSE(rig.mixer.slot_in_use().has_value());

  rig.poll({1, -0.5});
  CHECK(rig.session.readout("valueX") == 127);
  CHECK(rig.session.readout("valueY") == 64);
  rig.poll({0.1, 0});
  rig.poll({0.11, 0});
  CHECK(rig.session.readout("valueX") == 14);
  CHECK(rig.mixer.slot_in_use() == 0);

  rig.session.change({{"sx", "24"}});
  rig.poll({0.1, 0});
  CHECK(rig.session.readout("valueX") == 24);

  rig.poll({-1, 0});
  rig.session.controllers().disconnect(0, 0);
  CHECK(rig.mixer.mix({}).is_neutral());
  CHECK(rig.session.readout("valueX") == 0);
}

TEST_CASE("the pad lab takes every button as it is, and no button works its transport") {
  const InputFrame input = Rig("pad").poll({0.004, 0}, {0, 9, 13});
  CHECK(input == InputFrame{.raw = {RawInput::Source::pad, Down, 40, 0, 0b1000'0001}});
  CHECK(Rig("deadzone").poll({1, 0}, {9, 13}).keys == key::start);
  CHECK(Rig("deadzone").poll({0, 0}, {13}) == InputFrame{.keys = key::down});
  CHECK(Rig("pad", {{"source", "virtual"}}).poll({1, 1}, {0}).is_neutral());
}

TEST_CASE("no pad works a lab while one is being mapped") {
  Rig rig("bounce");
  CHECK(rig.poll({1, 0}, {9}).keys == (key::start | key::right));
  rig.session.controllers().is_mapping = true;
  CHECK(rig.poll({1, 0}, {9}).is_neutral());
}

TEST_CASE("a drifting pad does not record over the future, but a pushed one does") {
  Rig rig("deadzone", {{"method", "none"}});
  rig.session.step(20, rig.poll({1, 0}));
  const std::string pushed = readouts_json(rig.session);
  rig.session.step(-10);
  rig.session.step(10, rig.poll({0.1, 0}));
  CHECK(readouts_json(rig.session) == pushed);

  rig.session.step(1, rig.poll({0.1, 0}));
  CHECK(rig.session.readout("x") == 0.55);
  rig.session.step(-10);
  rig.session.step(1, rig.poll({-1, 0}));
  CHECK(rig.session.readout("x") == 0);
}

TEST_CASE("pausing keeps a real stick's values until it is let go and moved again") {
  Rig rig("launch");
  rig.session.set_playing(true);
  rig.poll({1, 0});
  rig.session.set_playing(false);
  for (const double x : {1.0, 0.5, 0.12, 0.01, 0.01, 0.02}) {
    rig.poll({x, 0});
  }
  CHECK(rig.session.readout("inputX") == 1);
  rig.poll({-1, 0});
  CHECK(rig.session.readout("inputX") == -1);
}

TEST_CASE("an unknown device's pedals steer nothing") {
  Rig rig("motion");
  rig.session.controllers().connect(0, identify("Pedals", false), 0);
  CHECK(rig.poll({-1, -1}).is_neutral());
}
